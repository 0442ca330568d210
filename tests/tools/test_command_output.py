"""What holds for the output of every command, whatever the language and however odd the ruleset."""

import io
import json
import re
import shlex
import sys

import pytest

import outplay
from outplay.messages import speaking
from support.bracketed import Bracketed

# It has no name of two letters in a row, so that any such word in the output is the command's own.
TINY = """
    name: g
    deck: {ranks: 3 4 5 6, copies: 2}
    combinations: {s: {same: 1}, p: {same: 2}}
    play: {players: 2, deal: {each: 4}}
    score: {total: 1}
"""
FAULTY = """
    extends: g.yaml
    options: {o: {default: 1}}
    combinations: {t: {same: 3}, q: {same: 2}, w: {same: 1, ranks: 3, wilds: none}}
    variables: {v: {}}
    ladders: {a: [s, p], b: [p, s], c: [s]}
    play: {deal: {each: 3}, forbid: {f: 0}}
    score: {terms: {u: 1}, total: 0}
    examples: [{hand: 3, is: p}, {hand: 3, beats: 4}]
"""
NO_PLAYS = """
    deck: {ranks: 3 4 5}
    combinations: {pair: {same: 2}}
    play: {players: 2, deal: {each: 1, aside: rest}}
    score: {total: won}
"""
ESCAPES = r"""
    extends: g.yaml
    title: "t\e[2J\nforged"
    options:
      o: {default: "a\e[2J", values: ["a\e[2J", "b\nforged: 5"], drawn: true, note: "n\e[2J"}
    combinations: {s: {title: "s\e[2J\nforged"}}
    examples: [{hand: 3, is: p, why: "w\e[2J\nforged"}]
"""
# What a person types, and the names of files and of terms, are the same in every language.
UNTRANSLATED = {
    "outplay",
    "play",
    "resume",
    "seat",
    "txt",
    "yaml",
    "total",
    "pass",
    "hint",
    "moves",
    "undo",
    "quit",
}


@pytest.fixture
def command(run, save, monkeypatch):
    """Runs a command line with some typed input, and gives its exit status and all that it printed."""
    save(TINY, "g.yaml")
    save(FAULTY, "f.yaml")

    def command(line, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed.encode()))))
        status, output, errors = run(*shlex.split(line))
        return status, output + errors

    return command


def words_in(text):
    return set(re.findall("[A-Za-z]{2,}", text))


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("eval g.yaml 34", ""),
        ("eval g.yaml 3 --set x", ""),
        ("beats g.yaml 3 4", ""),
        ("moves g.yaml 3 --over 4", ""),
        ("judge g.yaml", "3 4 5 6"),
        ("judge g.yaml", "3 Z"),
        ("solve g.yaml 34 5 --all --by score", ""),
        ("solve g.yaml 3", ""),
        ("diff g.yaml g.yaml", ""),
        ("new h --from g.yaml", ""),
        ("play g.yaml --seed 1", "undo\nhint\nmoves\nZ\n"),
    ],
)
def test_all_that_a_command_says_can_be_translated(command, line, typed):
    with speaking(Bracketed()):
        _, said = command(line, typed)
    assert "⟦" in said
    assert words_in(said) <= UNTRANSLATED


def test_a_whole_match_and_its_report_can_be_translated(command):
    with speaking(Bracketed()):
        _, played = command("play g.yaml --seed 1 --match --deals 2", "3\n4\n5\n6\npass\n" * 20)
        _, report = command("referee g-1.txt")
    assert outplay.load_match("g-1.txt").is_over
    assert words_in(played + report) <= UNTRANSLATED


def test_findings_can_be_translated_and_their_json_stays_english(command):
    _, english = command("lint f.yaml --json")
    with speaking(Bracketed()):
        _, said = command("lint f.yaml")
        _, fields = command("lint f.yaml --json")
    problems = json.loads(english.splitlines()[0])["problems"]
    assert json.loads(fields.splitlines()[0])["problems"] == problems
    codes = {problem["code"] for problem in problems}
    assert codes >= {"mutual-beat", "never-applies", "failed-example", "unused-ladder", "unused-term"}
    assert words_in(said) <= words_in(" ".join([FAULTY, *codes])) | {"null", "cycle", "circle", "as"}


@pytest.mark.parametrize("name", ["", "beats", "lint", "play", "simulate", "solve"])
def test_help_is_worded_when_it_is_asked_for(command, name):
    with speaking(Bracketed()):
        _, said = command(f"{name} --help")
    rows = re.findall(r"^ +\S.*\S {2,}(\S.*)$", said, re.M)
    assert {row for row in rows if not row.startswith("show ")} == {"⟦⟧"}  # Argparse words --help itself.


@pytest.mark.parametrize(
    "line",
    [
        "lint e.yaml",
        "lint e.yaml --format github",
        "eval e.yaml 3 --set o=c",
        "beats e.yaml 4 3",
        "eval e.yaml 34",
        "diff g.yaml e.yaml",
        "sheet e.yaml",
        "play e.yaml --seed 1 --match --deals 2",
        "play e.yaml --seed 2 --seat 1",
    ],
)
def test_text_from_a_ruleset_can_neither_drive_the_terminal_nor_add_a_line(command, save, line):
    save(ESCAPES, "e.yaml")
    outplay.load("e.yaml")
    _, said = command(line, "hint\n3\n4\n5\n6\npass\n" * 20)
    assert all(row.isprintable() and not row.startswith("forged") for row in said.split("\n"))


@pytest.mark.parametrize("more", ["", "    variables: {rev: {reverses: 3..5}}\n"])
@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("lint n.yaml", 1, "[no-legal-move]"),
        ("play n.yaml", 2, "no legal move"),
        ("solve n.yaml 3 4", 2, "no legal move"),
        ("eval n.yaml 3", 1, "3 is no combination"),
        ("moves n.yaml 34", 0, "no legal move"),
        ("diff n.yaml g.yaml", 1, "Plays gained"),
        ("sheet n.yaml", 0, "# n"),
    ],
)
def test_rules_whose_deck_can_make_no_play(command, save, more, line, status, words):
    save(NO_PLAYS + more, "n.yaml")
    found, said = command(line)
    assert (found, words in said) == (status, True), said
