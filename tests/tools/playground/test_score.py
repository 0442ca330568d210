"""The score keeper's jobs: its questions, the scores, the match and the evening's table."""

import csv
import io
import random
import re

import pytest
from outplay.tools.scoring.examples import items_of
from outplay.tools.scoring.needs import needs_of
from outplay.tools.words.figures import figure

import outplay
from outplay import inner
from support.jobs import ask, refusal


def tapped(field, items):
    """The answer to a field, which must be one that its control can give."""
    items = (
        [""] * (field["control"] == "cards") if items == ["none"] and field["control"] != "choice" else items
    )
    if field["choices"]:
        assert set(items) <= {choice["value"] for choice in field["choices"]}
    if field["control"] == "number":
        assert all(field["least"] <= int(n) <= field["most"] and not int(n) % field["step"] for n in items)
    assert field["control"] != "seat" or len(items) <= 1
    return items


def enter(rules, played, carry):
    """Answers the form with the facts of a deal, but for those that the page does not ask."""
    game, form = inner.deal_of(played).compiled_game, ask("score/form", **rules, carry=carry)
    facts = {f"{need.kind}:{need.name}".rstrip(":"): items_of(played, need) for need in needs_of(game, True)}
    answers = {field["key"]: tapped(field, facts[field["key"]]) for field in form["fields"]}
    for field in form["fields"]:
        for seat in map(int, answers[field["unless_in"]][: game.players - 1] if field["unless_in"] else ()):
            answers[field["key"]][seat] = field["start"][seat]
    return ask("score", **rules, carry=carry, answers=answers)


def check_match(rules, match, seed):
    """Enters each deal of a random match. Returns the last reply."""
    rng, before = random.Random(seed), {"carry": None, "winners": []}
    while not match.is_over:
        moves = match.legal_moves()
        match.play(moves[-1] if rng.random() < 0.3 else rng.choice(moves))
    sums = [0] * len(match.scores)
    for played in match.games:
        assert not before["winners"]
        reply = enter(rules, played, before["carry"])
        assert reply["scores"] == list(map(figure, played.scores)), reply["fault"]
        before = reply["match"] or before
        sums = [sum(scores) for scores in zip(sums, played.scores, strict=True)]
        assert not before["carry"] or before["carry"]["sums"] == list(map(figure, sums))
    return reply


@pytest.mark.parametrize("name", outplay.bundled())
def test_the_facts_of_real_deals_give_their_scores(name, seeds):
    for seed in seeds(10, quick=1):
        check_match({"rules": name}, outplay.load(name).match(seed, deals=3), seed)


BY_THE_LAST_DEAL = """
extends: big-two
variables: {points: {lasts: match}, fours: {lasts: match}}
play: {triggers: {four: {if: holds(4), set: {fours: fours + mover}}}}
score: {total: won * (deals + 1) + previous-place + fours / 3 + (points > 9), zero-sum: false}
match: {set: {points: points + cards}, deals: 4}
"""
TO_FIFTY = "extends: big-two\nvariables: {points: {lasts: match}}\nmatch: {set: {points: points + total}, "
TO_FIFTY += "ends: points + total <= -50, winners: standing(points + total) = 1}"


@pytest.mark.parametrize(
    "text",
    [
        "extends: guandan",
        "extends: haggis",
        "extends: zheng-shangyou",
        "extends: bao-huang",
        BY_THE_LAST_DEAL,
        TO_FIFTY,
    ],
)
def test_a_match_is_carried_to_the_same_end_as_one_that_is_played(text, seeds):
    for seed in seeds(3, quick=1):
        match = outplay.loads(text).match(seed)
        last = check_match({"text": text}, match, seed)["match"]
        assert last == {"carry": None, "winners": list(match.winners)}


def test_the_levels_are_shown_as_ranks_and_only_the_order_out_is_asked():
    carry = None
    for _ in range(3):  # Each finish of first and second goes up by three.
        carry = ask("score", rules="guandan", carry=carry, answers={"out": ["1", "3"]})["match"]["carry"]
    form = ask("score/form", rules="guandan", carry=carry)
    assert [field["key"] for field in form["fields"]] == ["out"]
    assert (form["standings"][0]["values"], form["options"]) == (["2", "J", "2", "J"], ["Level: J"])


def test_a_match_with_other_players_begins_anew():
    before = ask("score", text=TO_FIFTY, answers={"out": ["0"], "cards": ["0", "1", "2", "3"]})["match"]
    reply = ask(
        "score",
        text=TO_FIFTY,
        options={"players": 3},
        carry=before["carry"],
        answers={"out": ["0"], "cards": ["0", "1", "2"]},
    )
    carry = reply["match"]["carry"]
    assert (carry["played"], carry["sums"]) == (1, ["3", "-1", "-2"])


@pytest.mark.parametrize(("row", "start"), [([1] * 4, "true"), ([7] * 4, "false"), ([1, 0, 0, 0], "false")])
def test_a_variable_that_other_rules_have_left_is_kept_only_if_it_fits(row, start):
    text = """
        extends: big-two
        variables: {hot: {start: false, lasts: match}}
        play: {triggers: {four: {if: holds(4), set: {hot: true}}}}
        score: {total: hot, zero-sum: false}
    """
    carry = {"played": 1, "places": [1, 2, 3, 4], "variables": {"hot": row}, "pack": [], "sums": ["0"] * 4}
    fields = {field["key"]: field for field in ask("score/form", text=text, carry=carry)["fields"]}
    assert fields["variable:hot"]["start"] == [start]


@pytest.mark.parametrize(
    ("answers", "key", "reason"),
    [
        ({"cards": ["0", "1", "2", "3"]}, "out", "The deal is not over until a player is out"),
        ({"out": ["0"], "cards": ["0", "", "2", "3"]}, "cards", "This is still to be filled in"),
        ({"out": ["0"], "cards": ["0", "x", "2", "3"]}, "cards", '"x" is not a whole number'),
        (
            {"out": ["0"], "cards": ["0", "0", "2", "3"]},
            "cards",
            "bo has no cards left, and yet did not go out",
        ),
        (
            {"out": ["0"], "cards": ["0", "1", "2", "14"]},
            "cards",
            "{x} cannot have 14 cards left, since it gets only 13",
        ),
        (
            {"out": ["0", "1"], "cards": ["0", "0", "2", "3"]},
            "out",
            "The deal is over once Ann is out, so bo cannot go out",
        ),
    ],
)
def test_a_fault_names_its_field_and_the_players(answers, key, reason):
    reply = ask("score", rules="big-two", answers=answers, names=["Ann", "bo", "Cy", "{x}"])
    assert (reply["fault"]["key"], reply["fault"]["reason"].lower(), reply["scores"]) == (
        key,
        reason.lower(),
        [],
    )


@pytest.mark.parametrize("name", outplay.bundled())
def test_the_questions_have_no_english_in_chinese(name):
    fields = ask("score/form", "zh", rules=name)["fields"]
    forms = ask("advise/forms", "zh", rules=name)
    shown = [each[key] for each in fields + forms["start"] + forms["middle"] for key in ("label", "note")]
    assert not re.findall("[A-Za-z]*[a-z]{2}", " ".join(shown + forms["names"]))


def test_the_table_adds_exactly_and_its_names_stay_text():
    names = ["=1+1", '"=2"', "＠a\tb\n"]
    table = ask("score/table", names=names, scores=[["0.1", "1/3", "-2"], ["0.2", "2/3"], ["-1", "0", "3"]])
    assert (table["totals"], table["leaders"]) == (["-0.7", "1", "1"], [1, 2])
    rows = list(csv.reader(io.StringIO(table["csv"]), quoting=csv.QUOTE_NONNUMERIC))
    assert rows[1:] == [[1, 0.1, 0.333333, -2], [2, 0.2, 0.666667], [3, -1, 0, 3], ["Total", -0.7, 1, 1]]
    pasted = list(csv.reader(io.StringIO(table["text"]), delimiter="\t"))
    assert (len(pasted), [name[0] for name in pasted[0][1:]]) == (5, ["'"] * 3)
    assert [name[0] for name in rows[0][1:]] == ["'", '"', "'"]


def test_a_rank_variable_that_a_formula_has_set_past_the_ranks_names_none():
    text = """
        extends: big-two
        variables: {wish: {lasts: match}}
        play: {triggers: {wish: {at: deal, ask: wish, ranks: 3..A}}}
        score: {total: wish, zero-sum: false}
    """
    carry = {
        "played": 1,
        "places": [1, 2, 3, 4],
        "variables": {"wish": [99] * 4},
        "pack": [],
        "sums": ["0"] * 4,
    }
    [field] = (
        field for field in ask("score/form", text=text, carry=carry)["fields"] if "wish" in field["key"]
    )
    assert field["start"] == ["none"]


def test_a_large_fraction_is_rounded_in_the_table():
    assert ask("score/table", names=["A"], scores=[[f"{10**30}/3"]])["text"].endswith("3" * 30 + ".333333\n")


@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ([["1e999999999"]], "is no score"),
        ([["1/0"]], "is no score"),
        ([[f"1/{10**60 + n}"] for n in range(3)], "is no score"),
        ([["1", "2"]], "more scores than there are names"),
    ],
)
def test_what_is_no_score_is_refused(scores, words):
    assert words in refusal("score/table", names=["A"], scores=scores)["error"]
