"""Replays the stored moves of each bundled game, and holds all that can be seen of it to the stored text."""

import re

import pytest

import outplay
from support import transcribing
from support.stored import assert_as_stored, read_lines
from support.transcribing import FOLDER, Scene, lines_of, scenes_in


@pytest.mark.parametrize("name", outplay.bundled())
def test_a_game_goes_as_its_transcript_says(name):
    path = FOLDER / f"{name}.txt"
    scenes = scenes_in(read_lines(path))
    assert scenes[0].moves
    assert_as_stored(path, lines_of(name, scenes))


DETAILS = r"(?:  .*\n)*"
"""The indented lines between two moves."""

ALL_PASS = rf"-- deal 1\n{DETAILS}(?:> \d: pass\n{DETAILS})+"
REDEAL = ALL_PASS + r"  view .*history = nothing"
SECOND_DEAL = rf"-- deal 2\n{DETAILS}"
OUT_OF_TURN = rf"  view (\d): turn = \1\n{DETAILS}  legal: pair-run: .*\n"

FEATURES = {
    "a redeal": ("doudizhu", REDEAL),
    "a redeal before grabs": ("doudizhu-tencent", REDEAL),
    "a redeal with a drawn option": ("doudizhu-laizi", REDEAL),
    "a declarer who did not bid": ("doudizhu-jj", ALL_PASS + r"  view all: .*declarer = \d"),
    "a grab": ("doudizhu-tencent", r"> \d: grab"),
    "a hidden kitty": ("doudizhu", r"  view \d: .*kitty = [^N]"),
    "a shown kitty": ("doudizhu-jj", r"  view all: .*kitty = [^N]"),
    "a drawn option that is shown": ("doudizhu-laizi", r"  view all: .*declarer = \d.*variable wild = "),
    "a wild card that stands in": ("doudizhu-laizi", r"> \d: .*="),
    "a shown card": ("huangshi-510k", r"> \d: show "),
    "a secret partner": ("huangshi-510k", r"  view \d: .*teams = \d"),
    "a call to play alone": ("huangshi-510k", r"> \d: call"),
    "a play out of turn": ("tien-len", OUT_OF_TURN + r"> \1: (?:\w\w ){7}\w\w"),
    "a chance out of turn that is declined": ("tien-len", OUT_OF_TURN + r"> \1: pass"),
    "a win as the cards are dealt": ("tien-len", rf"-- deal 1\n{DETAILS}scores"),
    "a revolution": ("daifugo", "variable revolution = True"),
    "a suit lock": ("daifugo", "variable locked = True"),
    "a foul": ("daifugo", "variable fouled = [0 ]*1"),
    "a secret variable": ("pao-de-kuai", r"  game: .*variable risked"),
    "a secret exchange": ("president", SECOND_DEAL + rf"> \d: give .*\n{DETAILS}  view .*: give$"),
    "two exchanges": ("daifugo", SECOND_DEAL + rf"(?:> \d: give .*\n{DETAILS}){{6}}"),
    "an open exchange": ("guandan", SECOND_DEAL + rf"> \d: give .*\n{DETAILS}  view all: .*: give \w"),
    "a lead that the last deal decides": ("huangshi-510k", SECOND_DEAL + "> "),
}


@pytest.mark.parametrize("feature", FEATURES)
def test_the_transcripts_reach_the_rare_parts_of_a_deal(feature):
    name, pattern = FEATURES[feature]
    is_there = bool(re.search(pattern, "\n".join(read_lines(FOLDER / f"{name}.txt")), re.M))
    assert is_there, f"{name}.txt does not have {feature}"


def test_a_difference_is_reported_with_its_line(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("one\ntwo\n")
    for lines, report in [
        (["one", "too"], "game.txt:2 differs\nstored: two\n found: too"),
        (["one"], "game.txt:2 differs\nstored: two\n found: (the text has ended)"),
        (["one", "two", "three"], "game.txt:3 differs\nstored: (the text has ended)\n found: three"),
    ]:
        with pytest.raises(pytest.fail.Exception, match=re.escape(report)):
            assert_as_stored(path, lines)


def test_a_stored_transcript_is_never_overwritten(tmp_path, monkeypatch):
    monkeypatch.setattr(transcribing, "FOLDER", tmp_path)
    first = [Scene(seed=1, deals=1, moves=["bid 1"])]
    transcribing.write("doudizhu", first)
    with pytest.raises(FileExistsError):
        transcribing.write("doudizhu", [Scene(seed=2, deals=1, moves=[])])
    assert scenes_in(read_lines(tmp_path / "doudizhu.txt")) == first
