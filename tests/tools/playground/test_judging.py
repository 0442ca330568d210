"""The jobs of the Try view: reading piles, judging, and solving."""

import random

import pytest

import outplay
from support.jobs import ask, refusal


def judged(rules, hand, table=None, **more):
    return ask("judge", rules=rules, hand=hand, table=table, **more)


def listed(judgement):
    return [move["move"] for move in judgement["answers"]["moves"]]


@pytest.mark.parametrize("name", outplay.bundled())
def test_any_tapped_cards_read_back_and_are_judged(name):
    keypad, chance = ask("outline", rules=name)["keypad"], random.Random(name)
    keys = [card for rank in keypad["ranks"] for card in filter(None, rank["suited"] or [rank["card"]])]
    deck = [card for card in keys for _ in range(keypad["copies"][card])]
    assert len(deck) == len(outplay.load(name).deck)
    piles = [chance.sample(deck, size) for size in (1, 1, 2, 5, 13)]
    piles.append([rank["card"] for rank in keypad["ranks"]])
    texts = list(map(" ".join, piles))
    assert [pile["cards"] for pile in ask("piles", rules=name, texts=texts)["piles"]] == piles
    for hand in texts[1:]:
        ruling = judged(name, hand, texts[0], limit=3)["ruling"]
        assert ruling["reason"]
        assert (ruling["decided_by"] is None) == (ruling["table"] is None or ruling["holds"] is None)


def test_typed_piles_keep_their_order_and_each_has_its_own_error():
    texts = ["对K 3", "333带4", "330", "过", "33333"]
    said, declared, *faulty = ask("piles", rules="doudizhu", texts=texts)["piles"]
    assert (said["cards"], said["says_more"]) == (["K", "K", "3"], False)
    assert (declared["cards"], declared["says_more"]) == (["3", "3", "3", "4"], True)
    for pile, words in zip(faulty, ("is not a card", "a pass is not a hand", "too many"), strict=True):
        assert pile["cards"] is None
        assert words in pile["error"]


def test_cards_that_are_not_one_play_cite_no_rule_of_beating():
    judgement = judged("doudizhu", "3 A", "K")
    ruling = judgement["ruling"]
    assert (ruling["holds"], ruling["hand"], ruling["table"], ruling["decided_by"]) == (
        False,
        "3 A",
        None,
        None,
    )
    assert listed(judgement) == ["A"]
    chosen = judged("doudizhu", "3 A", "K", hand_as="A")["ruling"]
    assert (chosen["holds"], chosen["hand"], chosen["table"]) == (True, "A", "K")


@pytest.mark.parametrize(
    ("hand", "table", "holds", "is_about_the_table"),
    [
        ("44", "33", True, False),
        ("33", "44", False, False),
        ("34567", None, True, False),
        ("3456", None, False, False),
        (None, "33", True, True),
        ("3333", "34", False, True),
        ("35", "34", False, True),
    ],
)
def test_a_ruling_is_about_the_contest_or_about_the_cards_that_are_no_play(
    hand, table, holds, is_about_the_table
):
    ruling = judged("doudizhu", hand, table)["ruling"]
    assert (ruling["holds"], ruling["is_about_the_table"]) == (holds, is_about_the_table)
    assert ruling["hand"] == (table if is_about_the_table else hand)


def test_suits_are_asked_for_only_where_they_decide_and_without_a_column():
    unclear = judged("poker-fart", "5 T K", "X Y")["ruling"]
    assert unclear["holds"] is None
    assert unclear["reason"].startswith("whether this beats small joker big joker depends on the suits")
    assert judged("poker-fart", "5 T K")["ruling"]["holds"] is True
    assert judged("poker-fart", "5 T K", "2")["ruling"]["holds"] is True
    assert judged("big-two", "3 5 7 9 J")["ruling"]["holds"] is None


def test_each_reading_can_be_judged_alone_under_the_deals_own_options():
    question = {"rules": "doudizhu-laizi", "hand": "4567Q", "table": "4567Q", "options": {"wild": "Q"}}
    judgement = judged(**question)
    high, low = judgement["hand_readings"]
    assert (high["stands_for"], low["stands_for"]) == (["", "", "", "", "8"], ["3", "", "", "", ""])
    assert [
        text for text, face in judgement["legend"]["faces"].items() if face["wild"] and len(text) == 1
    ] == ["Q"]
    for mine, theirs, holds in ((high, low, True), (low, low, False), (high, high, False)):
        assert judged(**question, hand_as=mine["move"], table_as=theirs["move"])["ruling"]["holds"] is holds


@pytest.mark.parametrize(
    ("name", "hand", "table", "winner"),
    [
        ("guandan", "4S 5S 6S 7S 2H", "9S 9S 9D 9D", "straight-flush"),
        ("doudizhu-openspiel", "555666777888", "333444555666 as trio-chain", "trio-chain"),
    ],
)
def test_a_reading_that_loses_is_not_rescued_by_another(name, hand, table, winner):
    readings = judged(name, hand, table)["hand_readings"]
    assert len({move["combination"] for move in readings}) == 2
    for move in readings:
        ruling = judged(name, hand, table, hand_as=move["move"])["ruling"]
        assert ruling["holds"] == (move["combination"] == winner)


@pytest.mark.parametrize(
    ("roles", "wins", "allies"),
    [
        ({}, False, [0]),
        ({"declarer": 1}, False, [0, 2]),
        ({"declarer": 2}, True, [0, 1]),
    ],
)
def test_the_landlord_decides_the_sides_of_an_endgame(roles, wins, allies):
    # Whatever the first hand leads, the second goes out.
    solution = ask("solve", rules="doudizhu", hands=["34", "2", "56"], **roles)
    assert (solution["wins"], solution["allies"]) == (wins, allies)


def test_who_made_the_table_decides_who_leads_after_a_pass():
    position = {"rules": "doudizhu", "hands": ["3", "4", "5"], "table": "2", "declarer": 2}
    assert [ask("solve", **position, played_by=seat)["wins"] for seat in (1, 2)] == [True, False]
    assert "whole game" in refusal("solve", rules="doudizhu", hands=["3", "4"], declarer=1)["error"]


@pytest.mark.parametrize(
    ("name", "seating", "varying"),
    [
        ("doudizhu-laizi", ([], "the landlord", ["Landlord", "Farmers"], False), ["wild"]),
        ("guandan", ([2], None, None, False), ["level"]),
        ("huangshi-510k", ([], "the declarer", None, True), []),
        ("big-two", None, []),
    ],
)
def test_the_outline_says_what_there_is_to_choose(name, seating, varying):
    outline = ask("outline", rules=name)
    assert (outline["seating"] and tuple(outline["seating"].values()), outline["varying"]) == (
        seating,
        varying,
    )
