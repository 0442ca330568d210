"""Diff on wild cards, reversals, conditions and matches."""

import json
import re

import pytest
from outplay.tools import cli
from outplay.tools.diff import games

import outplay
from support.bracketed import Bracketed

PARENT = """
    deck: {ranks: 3 4 5 6 7, suits: C H S, jokers: X}
    orders: {run: 3..7}
    combinations: {single: {same: 1}, pair: {same: 2}, trio: {same: 3, kickers: {count: 1}}}
    ladders: {sets: [[pair, trio]]}
    variables: {up: {reverses: 3..7}, n: {lasts: match}}
    play:
      players: 3
      deal: {each: 5, aside: rest}
      teams: {one: declarer, rest: others}
      ends: one-left
      forbid: {end: last and holds(X)}
      triggers:
        turn: {if: is(sets), set: {up: not up}}
        cut: {if: up and holds(7), then: end-trick}
    score: {total: 3 - place + n}
    match:
      exchanges: {tax: {from: previous-place = 3, to: previous-place = 1}}
      set: {n: n + 1}
"""


@pytest.fixture
def diff(run, save, monkeypatch):
    monkeypatch.setattr(games, "_POSITIONS", 10)
    save(PARENT, "parent.yaml")

    def diff(change, *flags, before=""):
        save(f"{{extends: parent.yaml, {before}}}", "before.yaml")
        return run("diff", "before.yaml", save(f"{{extends: parent.yaml, {change}}}"), *flags)

    return diff


@pytest.mark.parametrize(
    ("change", "output"),
    [
        ("wilds: {cards: X}", "pair: 5 choices of ranks, such as 3X"),
        ("wilds: {cards: X, stand-for: 4 5}", "pair: 2 choices of ranks, such as 4X"),
        ("wilds: {cards: 3H}", "pair: 4 choices of ranks, such as 3H 4\n"),
        ("variables: {up: {reverses: 3..6}}", "while up is on: within single, 7 now beats 3"),
        ("variables: {up: {lasts: trick}}", "It is off as each trick begins."),
        ("combinations: {pair: {only: answer}}", "pair, such as 33: only in answer (was at any time)"),
        ("combinations: {pair: {only: last-cards}}", "only as a player's last cards (was at any time)"),
        ("combinations: {trio: {kickers: {fewer-last: true}}}", "gained\n  trio: 5 choices of ranks, such as 333"),
        ("combinations: {two: {parts: [{same: 2}, {same: 2}], only: answer}}", "two: 10 choices of ranks"),
        ("combinations: {run: {same: 1, windows: [734, 345]}}", "run: 2 choices of ranks, such as 345"),
        ("play: {forbid: {end: null}}", "forbid end:"),
        ("play: {must: {beat: not pass}}", "must beat: You must play if you can, and may not pass."),
        ("play: {out-of-turn: is(pair)}", "You may beat the table out of turn"),
        ("play: {triggers: {cut: {then: skip}}}", "the next player is skipped"),
        ("play: {partner: shown-card}", "partner:"),
        ("play: {auction: {bids: 1..2, calls: grab}}", "grabs for one more"),
        ("ladders: {sets: [pair]}", "was: When you make a play that is a pair or a trio:"),
        ("match: {first: previous-place = 2}", "match first:"),
        ("match: {show-exchanges: true}", "Everyone sees the cards."),
        ("match: {exchanges: {tax: {return: 3 4}}}", "from 3 or 4 if there is any"),
        ("match: {set: {n: n + 2}}", "match set n:"),
        ("match: {deals: 5}", "A match has 5 deals"),
        ("options: {top: {default: 7, values: 6 7, drawn: true}}", 'draws "top" at random from 6 and 7'),
    ],
)  # fmt: skip
def test_each_feature_is_reported(diff, change, output):
    status, found, _ = diff(change)
    assert (status, output in found) == (1, True), found


def test_a_rule_that_reads_the_same_is_reported_when_its_plays_change(diff):
    ladder = "ladders: {sets: [[{combination: pair, ranks: %s}, trio]]}"
    assert "triggers: changed by the plays" in diff(ladder % "4..7", before=ladder % "5..7")[1]


def test_no_english_is_left_in_another_language_and_json_stays_english(diff, monkeypatch):
    change = """
        deck: {without: 7S}, wilds: {cards: X}, variables: {up: {reverses: 3..6}}, score: {total: place},
        combinations: {pair: {only: answer}, two: {cards: 3 3}}, play: {triggers: {cut: {then: skip}}},
        match: {deals: 5, show-exchanges: true}, prefer: [pair]
    """
    with monkeypatch.context() as patch:
        patch.setattr(cli, "_language", lambda asked: Bracketed())
        text, data = diff(change)[1], diff(change, "--json")[1]
    own_words = {"up", "cut", "tax", "single", "pair", "trio", "two", "place"}
    notation = {"as", "pass"}
    assert {"up", "cut", "pair"} <= set(re.findall("[a-z]{2,}", text)) <= own_words | notation
    assert data == diff(change, "--json")[1]


def test_a_local_name_changes_no_rule(diff):
    rule = "play: {triggers: {cut: {then: %s}, turn: {if: is(pair)}}}"
    found = diff(
        rule % "skip" + ", combinations: {pair: {local-name: 对子}}", "--json", before=rule % "end-trick"
    )
    assert [setting["name"] for setting in json.loads(found[1])["settings"]] == ["trigger cut"]


def test_control_characters_are_spelled_out(diff):
    found = diff(r'options: {top: {default: a, values: [a, "\e[2J\nb"], drawn: true}}')[1]
    assert r"at random from a and \x1b[2J\nb, and" in found


def test_a_ladder_among_plays_that_need_wild_cards(diff):
    soft = "wilds: {cards: X}, combinations: {soft: {same: 3, wilds: needed}, hard: {same: 3, wilds: none}}"
    found = diff(
        f"{soft}, ladders: {{a: [hard, soft]}}", "--json", before=f"{soft}, ladders: {{a: [soft, hard]}}"
    )
    flips = json.loads(found[1])["flips"]
    assert {(f["combination"], f["table_combination"], f["beats_after"]) for f in flips} == {
        ("soft", "hard", True),
        ("hard", "soft", False),
    }
    for flip in flips:
        cards = flip["example"], flip["table_example"]
        assert outplay.load("house.yaml").beats(*cards) == flip["beats_after"]
        assert outplay.load("before.yaml").beats(*cards) != flip["beats_after"]


def test_names_and_the_order_of_variables_are_wording(run, save):
    first = save(PARENT, "parent.yaml")
    moved = PARENT.replace(
        "up: {reverses: 3..7}, n: {lasts: match}", "n: {lasts: match}, up: {reverses: 3..7}"
    )
    assert run("diff", first, save(moved.replace("cut:", "chop:").replace("tax:", "gift:")))[0] == 0
    assert run("diff", first, save(PARENT.replace("up", "over")))[0] == 0


def test_the_order_of_triggers_is_not(run, save):
    lines = PARENT.splitlines()
    at = next(index for index, line in enumerate(lines) if "turn:" in line)
    lines[at : at + 2] = lines[at + 1], lines[at]
    output = run("diff", save(PARENT, "parent.yaml"), save("\n".join(lines)))[1]
    assert "order of triggers: cut, turn (was turn, cut)" in output


@pytest.mark.thorough
def test_a_level_moves_the_wild_card_of_one_suit(run):
    found = json.loads(run("diff", "guandan", "guandan", "--set-after", "level=7", "--json")[1])
    # The wild card pairs with each of the twelve other ranks, and not with a joker.
    assert [found[side][0]["choices"] for side in ("gained", "lost")] == [12, 12]
    before, after = outplay.load("guandan"), outplay.load("guandan", level=7)
    for plays in found["gained"]:
        assert (before.readings(plays["example"]), bool(after.readings(plays["example"]))) == ([], True)
    for flip in found["flips"]:
        cards = flip["example"], flip["table_example"]
        assert (before.beats(*cards), after.beats(*cards)) == (not flip["beats_after"], flip["beats_after"])


def test_plays_that_need_more_wild_cards_together_than_the_deck_has(run, save):
    shorter = save("{extends: guandan, combinations: {straight-flush: {length: 4}}}")
    found = json.loads(run("diff", "guandan", shorter, "--json")[1])
    # A straight flush of five could start at the ace, or at any rank from 2 to 10.
    assert [(plays["combination"], plays["choices"]) for plays in found["lost"]] == [("straight-flush", 10)]
    # Four cards of a suit and a wild card are now only a straight. No other cards have other readings than they had.
    [reading] = found["readings"]
    assert (reading["example"], len(reading["before"]), len(reading["after"])) == ("3D 4D 5D 6D 2H", 4, 2)
