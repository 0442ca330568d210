"""Ruleset files as people save and type them."""

import re

import pytest

CLEAN = """\
# 家规
deck:
  ranks: 3 4 5 T K
  suits: H S
  jokers: X Y
orders:
  run: 3 4 5 T
combinations:
  three: {cards: 3 3 4}
  points: {cards: 5 T KS}
  run: {same: 1, length: 3.., compare: [rank]}
ladders:
  all: [run, three]
"""


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *(CLEAN.replace("\n", ending).encode() for ending in ("\r\n", "\r", "  \n", "\t\n", "\n\n")),
        "---\n" + CLEAN + "examples:\n",
        CLEAN.replace(" T", " 10"),
        CLEAN.lower(),
        CLEAN.replace("H S", "♥ ♠").replace("X Y", "小王、大王").replace("KS", "黑桃K"),
        CLEAN.replace("3 4 5 T K", "[3, 4, 5, 10, K]").replace("3 3 4", "[3, 3, 4]"),
        CLEAN.replace("3 4 5 T K", "345TK").replace("H S", "HS").replace("X Y", "XY").replace("3 3 4", "334"),
        CLEAN.replace("3 3 4", "3-3-4").replace("run: 3 4 5 T", "run: 3 .. 10"),
        CLEAN.replace("[rank]", "rank").replace("[run, three]", "run three").replace("same: 1", 'same: "1"'),
    ],
)
def test_the_result_is_the_same(house, saved):
    assert house(saved) == house(CLEAN)


def test_yaml_does_not_turn_cards_into_numbers_or_dates(house):
    rules = house(
        "{deck: {ranks: 0 3 4 10, copies: 4}, combinations: {a: {cards: 033}, b: {cards: 4444-10-10}}}"
    )
    assert [str(move) for move in rules.moves("0 33 4444 TT")] == ["033", "4444TT"]


@pytest.mark.parametrize(
    ("saved", "line", "column", "words"),
    [
        (CLEAN.encode("gbk"), 1, 3, "an encoding other than UTF-8"),
        (b"\xef\xbb\xbfname: a\rnote: caf\xe9", 2, 10, "an encoding other than UTF-8"),
        (CLEAN.replace("  suits", "\tsuits"), 4, 1, "indented with a tab"),
        (CLEAN.replace("  suits", "\xa0\xa0suits"), 4, 1, "no-break spaces"),
        (CLEAN.replace("  suits", "\u3000suits"), 4, 1, "full-width space"),
        (CLEAN.replace("suits: ", "suits："), 4, 8, "full-width colon"),
        (CLEAN.replace("same: ", "same："), 11, 13, "full-width colon"),
        (CLEAN.replace("1, length", "1，length"), 11, 16, "full-width comma"),
        ("extends：landlords", 1, 8, "full-width colon"),
        (CLEAN.replace("same: 1", "same:1"), 11, 13, "no space after it"),
        (CLEAN.replace("3 3 4}", "3 3 4"), 9, 10, 'the "{" here is never closed'),
        (CLEAN.replace("  suits", "   suits"), 4, 9, "check the indentation"),
        (CLEAN.replace("  points", " points"), 10, 2, "does not fit under the lines above"),
        (CLEAN + 'title: "open', 14, 8, "quotation here is not closed"),
        (CLEAN + "---\nname: b", 14, 1, "a second YAML document"),
        (CLEAN + "\0", 14, 1, "control character"),
        (CLEAN.replace("suits: ", "suits:\xa0"), 4, 9, "no-break spaces"),
        (f"```yaml\n{CLEAN}```", 1, 1, "fence of a Markdown"),
        ("extends: ｄｏｕｄｉｚｈｕ", 1, 10, 'did you mean "doudizhu"?'),
        ("# nothing", 1, 1, "holds no rules"),
        ("- a list", 1, 1, '"key: value" lines'),
        ("a: &a [x, x]\nb: [*a, *a]", 1, 4, "aliases"),
        ("name: !!python/object/apply:os.system [ls]", 1, 7, "tags"),
        ("name: " + "[" * 300, 1, 23, "nested deeper than the limit"),
        ("#" * 200_000, 1, 1, "larger than the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_where_it_cannot_be_the_message_names_the_cause(refusal, saved, line, column, words):
    error = refusal(saved)
    assert words in str(error)
    assert (error.file, error.line, error.column) == ("house.yaml", line, column)


@pytest.mark.parametrize(
    ("section", "lines"),
    [
        ("ladders", "bombs: {bomb: {above: nuke}}"),
        ("options", "show-kitty: true"),
        ("beats", "# a comment\nbombs-win: null"),
        ("combinations", "nuke: null\n顺子: {length: 4..}"),
        ("play", "players: 3"),
    ],
)
def test_lines_that_lack_their_indent_are_sent_under_the_key_above(refusal, section, lines):
    problems = refusal(f"extends: doudizhu\n{section}:\n{lines}\n")._problems
    remedies = [str(problem.remedy) for problem in problems if problem.code == "unknown-key"]
    assert remedies == [f'indent it, so that it stands under "{section}:"'] * len(
        re.findall("(?m)^[^#]", lines)
    )


def test_a_misspelt_key_after_an_empty_section_is_still_taken_for_a_misspelling(refusal):
    assert 'did you mean "ladders"?' in str(refusal("extends: doudizhu\noptions:\nladers: {}\n"))
