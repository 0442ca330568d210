"""No English of ours remains in what `simulate` shows in another language."""

import json
import pty
import re
from xml.etree import ElementTree

from outplay.tools.simulate.progress import ProgressBar

from outplay.messages import speaking
from support.bracketed import Bracketed

# It has no name of two letters in a row, so that any such word in the output is the command's own.
TINY = """
    name: g
    deck: {ranks: 3 4 5 6, copies: 2}
    combinations: {s: {same: 1}, p: {same: 2}}
    play: {players: 2, deal: {each: 4}}
    score: {total: won}
"""
OTHER = "extends: g.yaml\nname: h\ndeck: {copies: 3}\ncombinations: {p: null}\nplay: {players: 3}"


def words_in(text):
    return set(re.findall("[A-Za-z]{2,}", text))


def test_the_report_and_the_chart_are_translated_and_the_json_is_not(run, save):
    arguments = ["simulate", save(TINY, "g.yaml"), save(OTHER, "h.yaml"), "--games=5", "--workers=1"]
    with speaking(Bracketed()):
        status, output, _ = run(*arguments, "--plot=chart.svg")
        [comparison] = json.loads(run(*arguments, "--json")[1])["comparisons"]
    labels = ElementTree.parse("chart.svg").iterfind(".//{*}text")
    assert (status, words_in(output)) == (0, {"greedy"})
    assert words_in(" ".join(label.text for label in labels)) == {"greedy"}
    assert comparison["notes"][0].startswith("The decks differ: 0 of 5 deals began")


def test_an_error_from_a_worker_is_worded_by_the_command(run, save, own_bots):
    save(TINY, "g.yaml")
    with speaking(Bracketed()):
        status, _, errors = run("simulate", "g.yaml", "--bot=own:misspells", "--workers=1")
    assert (status, words_in(errors)) == (2, {"outplay", "own", "misspells"})


def test_the_progress_bar_is_translated():
    outer, inner = pty.openpty()
    with open(outer, "rb", buffering=0) as screen, open(inner, "w", encoding="utf-8") as terminal:
        with speaking(Bracketed()):
            ProgressBar(10**15, terminal).show(1)
        line = screen.read(200).decode()
    assert "⟦" in line
    assert words_in(line) == set()
