"""Advice from one seat: real deals are followed through the jobs' own questions."""

import json
import random
import re

import pytest

import outplay
from outplay import inner
from outplay.bots import GreedyBot
from support.following import Person
from support.jobs import ask, refusal
from support.sampling import sampled_games

HAND = "3 4 4 5 6 7 8 9 9 J Q Q Q K A 2 X"
DEAL = {"rules": "doudizhu", "answers": {"first": ["1"], "hand": [HAND]}}
AUCTION = ["1: bid 1", "2: pass", "0: bid 3", "seen: 3 T 2"]


def played_on(game, rng, turns):
    """Some turns after the first play, mostly as the greedy bot takes them."""
    while not game.is_over and turns:
        turns -= any(not isinstance(move, str) for _, move in game.history)
        game.play(rng.choice(game.legal_moves()) if rng.random() < 0.3 else GreedyBot()(game.view(game.turn)))
    return game


@pytest.mark.parametrize("name", sampled_games())
def test_a_real_deal_is_followed_and_its_record_gives_the_same_advice(name, seeds, run, save):
    for seed in seeds(2, quick=1):
        rng, match = random.Random(f"{name} {seed}"), outplay.load(name).match(seed, deals=2)
        while seed % 2 == 0 and len(match.games) < 2 and not match.is_over:  # A later deal has the exchanges.
            match.play(rng.choice(match.legal_moves()))
        game = played_on(match.game.copy(), rng, 12)
        person = Person(name, game, game.turn or 0)
        person.follow()
        status, out, err = run("advise", str(save(person.reply["record"], "deal.txt")), "--json")
        assert (status, err) == (0, "")
        if person.reply["view"]["turn"] == 0:
            person.check(game.view(person.seat))
            assert (
                person.reply["prompt"]["offers"][0]["entry"].partition(": ")[2]
                == json.loads(out)["moves"][0]["move"]
            )


@pytest.mark.parametrize("name", outplay.bundled())
def test_a_deal_is_joined_in_its_middle_with_the_moves_that_the_seat_really_has(name, seeds):
    forms = ask("advise/forms", rules=name)
    assert bool(forms["why_not"]) == (not forms["middle"]) == (name == "red-ten")
    for seed in seeds(4, quick=1) if forms["middle"] else ():
        game = played_on(outplay.load(name).deal(seed), random.Random(seed), 9)
        deal = inner.deal_of(game)
        if game.is_over or deal.decision != deal.compiled_game.flow.decisions[0]:
            continue
        view = game.view(game.turn)
        order = [*view.order[view.order.index(view.seat) :], *view.order[: view.order.index(view.seat)]]
        teams, declarer = deal.teams(), view.declarer
        facts = {
            "hand": [view.hand],
            "counts": [view.hand_sizes[seat] for seat in order],
            "declarer": [order.index(declarer)],
            "partner": [
                at for at, seat in enumerate(order) if seat != declarer and teams[seat] == teams[declarer]
            ],
            "stock": [view.stock_size],
            "table": [view.table or ""],
            "played-by": [order.index(view.played_by or 0)],
        }
        for key, value in view.variables.items():
            facts[f"option:{key}"] = facts[f"variable:{key}"] = [
                json.dumps(value) if isinstance(value, bool) else value or "none"
            ]
        answers = {field["key"]: list(map(str, facts[field["key"]])) for field in forms["middle"]}
        question = {"rules": name, "answers": answers, "is_under_way": True, "entries": []}
        reply = ask("advise", **question)
        assert not reply["fault"], (reply["fault"], answers)
        while declined := [each["entry"] for each in reply["prompt"]["offers"] if ": no " in each["entry"]]:
            reply = ask("advise", **question | {"entries": [*reply["entries"], *declined]})
        advised = {each["entry"].partition(": ")[2] for each in reply["prompt"]["offers"]}
        assert advised <= set(map(str, view.legal_moves())), (seed, answers)
        # A card that was shown is a choice of its own, and one who joins later does not say which it was.
        assert len(advised) >= (1 if view.shown else min(30, len(view.hints())))
        assert "count as unseen" in reply["view"]["warnings"][0]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("1: Q Q", "This is one Q too many"),
        ("1: 5 6", "56 is"),
        ("1: 3 3", "33 cannot beat 44"),
        ("2: 5 5", "By the rules, that player cannot do this now"),
        ("1: 5 5\ndialect: /nowhere", "column"),
        ("seen: 5", "No unknown card has come to your seat"),
    ],
)
def test_an_impossible_entry_is_refused_with_its_cause(entry, reason):
    question = DEAL | {"entries": [*AUCTION, "0: 44", entry]}
    reply = ask("advise", **question)
    assert (reason in reply["fault"]["reason"], reply["fault"]["key"], reply["view"]) == (True, None, None), (
        reply
    )
    assert "dialect" in entry or not re.findall(
        "[a-z]{2}", ask("advise", "zh", **question)["fault"]["reason"].split("（")[0]
    )


@pytest.mark.parametrize(
    ("name", "answers", "key", "reason"),
    [
        ("doudizhu", {"hand": [HAND]}, "first", "still to be filled in"),
        ("doudizhu", {"first": ["3"], "hand": [HAND]}, "first", "from 0 to 2"),
        (
            "doudizhu",
            {"first": ["0"], "hand": ["3 4"]},
            "hand",
            "These are 2 cards, and the rules deal you 17",
        ),
        ("big-two", {"first": ["0"], "hand": ["3 4 5 6 7 8 9 T J Q K A 2"]}, "hand", "suits"),
        (
            "big-two",
            {"first": ["1"], "hand": [" ".join(f"{rank}D" for rank in "3456789TJQKA2")]},
            "first",
            "the next player cannot go first",
        ),
        ("guandan", {"previous": ["0", "1"], "hand": ["3"]}, "previous", "until a whole team is out"),
        ("guandan", {"option:level": ["Z"]}, "option:level", "still to be filled in"),
    ],
)
def test_a_faulty_start_names_its_field(name, answers, key, reason):
    fault = ask("advise", rules=name, answers=answers)["fault"]
    assert (fault["key"], reason in fault["reason"]) == (key, True), fault


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (2, "You, Opponent"),
        (5, "You, Next, 2 after, 2 before, Previous"),
        (8, "You, Next, 2 after, 3 after, Opposite, 3 before, 2 before, Previous"),
    ],
)
def test_the_players_are_called_by_when_they_play(players, names):
    text = "deck: {ranks: 3 4, copies: 4}\ncombinations: {one: {same: 1}}\n"
    text += f"play: {{players: {players}, deal: {{each: 1}}}}\nscore: {{total: 0}}"
    assert ask("advise/forms", text=text)["names"] == names.split(", ")


def test_no_entry_writes_a_heading_of_the_record():
    assert "is no entry of a deal" in refusal("advise", **DEAL, entries=["dialect: /nowhere"])["error"]


def test_it_asks_for_the_kitty_and_the_wild_rank_and_then_for_a_reading():
    question = DEAL | {"rules": "doudizhu-laizi"}
    assert ask("advise", **question, entries=AUCTION[:3])["prompt"]["text"] == "Which 3 cards are the kitty?"
    offers = ask("advise", **question, entries=AUCTION)["prompt"]["offers"]
    assert [offer["label"] for offer in offers] == [*"3456789", "10", *"JQKA2"]
    reply = ask("advise", **question, entries=[*AUCTION, "drawn: wild=2", "0: 4 5 6 7 2"])
    assert sorted(value for each in reply["readings"] for value in each["play"]["stands_for"] if value) == [
        "3",
        "8",
    ]
    for each in reply["readings"]:
        table = ask("advise", **question, entries=[*AUCTION, "drawn: wild=2", each["entry"]])["view"]["table"]
        assert table == each["play"]


def test_after_all_have_passed_the_deal_is_over():
    reply = ask("advise", **DEAL, entries=["1: pass", "2: pass", "0: pass"])
    assert (reply["is_over"], reply["prompt"]["text"]) == (True, "The cards are dealt again.")


def test_the_record_carries_its_rules_and_is_the_same_in_every_language(run, save):
    question = {
        "text": "extends: doudizhu\ncombinations: {solo-chain: {length: 4..12}}",
        "answers": DEAL["answers"],
    }
    english, chinese = (
        ask("advise", code, **question, entries=[*AUCTION, "0: 4567"]) for code in ("en", "zh")
    )
    assert english["record"] == chinese["record"]
    assert (
        json.loads(run("advise", str(save(english["record"], "deal.txt")), "--json")[1])["table"]["cards"]
        == "4567"
    )
