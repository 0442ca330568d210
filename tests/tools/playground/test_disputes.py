"""The jobs behind "Not at our table"."""

from itertools import count
from types import SimpleNamespace

import pytest

import outplay
from support.jobs import ask, refusal

START = "extends: doudizhu\n"


def with_examples(*examples, start=START):
    return start + "examples:\n" + "".join(f"  - {{{example}}}\n" for example in examples)


def example_of(text, hand, table=None, **more):
    return ask("judge", text=text, hand=hand, table=table, **more)["ruling"]["example"]


@pytest.mark.parametrize(
    ("hand", "table", "holds", "written"),
    [
        ("3 3 4 4", None, True, "hand: 3 3 4 4, is: something"),
        ("3 4 5 6 7", None, False, "hand: 3 4 5 6 7, is: nothing"),
        ("3 3 3 3", "X Y", True, "hand: 3 3 3 3, beats: X Y"),
        ("2", "A", False, "hand: 2, does-not-beat: A"),
    ],
)
def test_the_opposite_of_each_verdict_is_kept_and_every_edit_makes_it_true(hand, table, holds, written):
    text = ask("example", text=START, hand=hand, table=table, holds=holds)["text"]
    assert text == with_examples(written)
    assert example_of(text, hand, table)["agrees"] is False
    found = ask("suggest", text=text, number=0)
    assert found["suggestions"]
    for suggestion in found["suggestions"]:
        rules = outplay.loads(suggestion["text"])
        assert (rules.beats(hand, table) if table else bool(rules.readings(hand))) == holds
    assert ask("example/remove", text=text, number=0)["text"] == START


def test_an_example_replaces_those_that_it_contradicts_however_they_are_spelt():
    text = with_examples("hand: 4433, is: something", "hand: 2, beats: A", "hand: 5566, beats: 对3对4")
    kept = ask("example", text=text + "# The end.\n", hand="3 3 4 4", holds=False)
    assert kept["replaced"] == ["3344 is a play", "5566 beats 3344"]
    assert kept["text"] == with_examples("hand: 2, beats: A", "hand: 3 3 4 4, is: nothing") + "# The end.\n"
    assert ask("example", text=kept["text"], hand="4343", holds=False) == kept | {"replaced": []}


def test_no_example_is_taken_out_unless_the_question_says_what_holds():
    kept = ask("example", text=with_examples("hand: 33, is: nothing"), hand="33")
    assert (kept["text"], kept["replaced"]) == (
        with_examples("hand: 33, is: nothing", "hand: 33, is: pair"),
        [],
    )


@pytest.mark.parametrize(
    ("game", "high", "low", "replaced"),
    [("doudizhu", "2", "A", ["2 beats A"]), ("big-two", "3S", "3H", [])],
)
def test_putting_one_play_over_another_withdraws_the_reverse_unless_they_may_tie(game, high, low, replaced):
    text = with_examples(f"hand: {high}, beats: {low}", start=f"extends: {game}\n")
    assert ask("example", text=text, hand=low, table=high, holds=True)["replaced"] == replaced


def test_an_example_belongs_to_the_options_of_its_deal():
    start, case = "extends: guandan\n", {"hand": "7S", "table": "AS"}
    text = ask("example", text=start, **case, options={"level": "7"})["text"]
    assert text == with_examples("hand: 7S, beats: AS, with: {level: 7}", start=start)
    assert example_of(text, **case) is None
    assert example_of(text, **case, options={"level": "7"})["agrees"]
    kept = ask("example", text=text, **case)
    assert kept["replaced"] == []
    assert ask("examples", text=kept["text"])["failing"] == []


def test_other_examples_that_fail_are_left_and_those_that_pass_are_kept_passing():
    text = with_examples(
        "hand: 33333, is: bomb",
        "hand: 3456, is: solo-chain",
        "hand: 3355, is: nothing",
        "hand: 3344, is: something",
    )
    found = ask("suggest", text=text, number=3)
    assert found["others_failing"] == 2
    assert found["suggestions"][0]["summary"] == "Let a pair chain run over 2 to 10 ranks."
    for suggestion in found["suggestions"]:
        assert ask("examples", text=suggestion["text"])["failing"] == [0, 1]


def test_an_example_that_stands_in_the_way_is_named():
    text = with_examples("hand: 33, is: pair", "hand: XY, beats: 3333", "hand: 3333, beats: XY")
    found = ask("suggest", text=text, number=2)
    assert found["suggestions"] == []
    assert [(each["number"], each["words"]) for each in found["conflicts"]] == [
        (1, "small joker big joker beats 3333")
    ]


@pytest.mark.parametrize(("seconds_a_look", "offered"), [(0, 2), (1, 1), (100, 0)])
def test_a_slow_machine_gives_the_best_that_it_has_found(monkeypatch, seconds_a_look, offered):
    clock = SimpleNamespace(monotonic=count(0, seconds_a_look).__next__)
    for module in ("drafts", "run"):
        monkeypatch.setattr(f"outplay.tools.suggest.{module}.time", clock)
    found = ask("suggest", text=with_examples("hand: 3344, is: something"), number=0)
    assert found["is_cut_short"] == (seconds_a_look > 0)
    assert len(found["suggestions"]) == offered
    assert all("pair-chain: {length: 2..10}" in best["text"] for best in found["suggestions"][:1])


def test_examples_are_listed_in_a_players_words_and_numbered_among_those_of_deals():
    deal = "hands: [3, 4, 5], turns: [3], scores: [0, 0, 0]"
    text = with_examples(deal, "hand: TT, is: pair", "hand: X, beats: Y", "hand: ZZ, is: nothing")
    listed = ask("examples", "zh", text=text)
    assert [each["words"] for each in listed["examples"][:2]] == ["10 10 算对子", "小王管得上大王"]
    assert ([each["number"] for each in listed["examples"]], listed["failing"]) == ([1, 2, 3], [2, 3])
    assert "TT" not in ask("example/remove", text=text, number=1)["text"]
    for job in ("example/remove", "suggest"):
        assert refusal(job, text=text, number=4)["error"] == "there is no example 4"


@pytest.mark.parametrize("name", outplay.bundled())
def test_a_bundled_games_own_examples_pass(name):
    listed = ask("examples", rules=name)
    assert len(listed["examples"]) == ask("outline", rules=name)["examples"]
    assert listed["failing"] == []
