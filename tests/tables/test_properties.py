"""What a server relies on, in every bundled game and in random mixes of triggers."""

import json
import os
import pickle
import random
from collections import Counter
from functools import cache, partial
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

import outplay
from support.client import Client
from support.random_flows import random_flow
from support.sampling import sampled_games


@pytest.fixture(params=[*sampled_games(), "random triggers"])
def games(request, house, seeds):
    """Yields rules, each with a source of random numbers and its seed."""

    def games(count):
        is_random = request.param == "random triggers"
        for seed in seeds(60 * count, quick=12) if is_random else seeds(count, quick=1):
            rng = random.Random(seed)
            print(seed, text := random_flow(rng) if is_random else request.param)
            yield house(text) if is_random else outplay.load(text), rng, seed

    return games


@cache
def validator(part):
    schema = json.loads(files("outplay").joinpath("values.schema.json").read_text("utf-8"))
    return Draft202012Validator({"$ref": f"#/$defs/{part}", "$defs": schema["$defs"]})


def as_sent(value, part, rng):
    """Validation is slow, so a share of the values is validated."""
    data = json.loads(json.dumps(value.to_dict()))
    assert data == value.to_dict()
    if rng.random() < 0.05 or data.get("kind") not in (None, "turn", "play", "pass", "state"):
        validator(part).validate(data)
    return data


def offered(match, rng):
    """A seat and a move that its view offers."""
    views = [view for view in map(match.view, range(len(match.game.hands))) if view.legal_moves()]
    view = rng.choice(views)
    return view.seat, rng.choice(view.legal_moves())


def physical(match, seat, move, rng):
    """Some of the seat's cards that make a play, or that are the card of an answer. None for any other move."""
    texts = list(move.cards) if isinstance(move, outplay.Move) else move.split()[1:]
    if isinstance(move, str) and not move.startswith(("give ", "discard ", "show ")):
        return None
    left = rng.sample(match.cards(seat), len(match.cards(seat)))
    return [
        left.pop(next(n for n, card in enumerate(left) if text in (str(card), card.rank))) for text in texts
    ]


def test_ids_are_conserved_events_rebuild_each_view_and_a_record_keeps_it_all(games, monkeypatch):
    for rules, rng, seed in games(2):
        monkeypatch.setattr(random, "SystemRandom", partial(random.Random, seed))
        monkeypatch.setattr(os, "urandom", rng.randbytes)
        match = rules.match(seed if seed % 2 else None, deals=2)
        clients, everything = [Client(seat) for seat in range(rules.players)], []
        while True:
            for client in clients:
                client.take(
                    [as_sent(event, "event", rng) for event in match.events(client.seat, client.read)]
                )
                client.agrees_with(match.view(client.seat))
                assert match.view(client.seat).cards == match.cards(client.seat)
            as_sent(match.view(0), "view", rng)
            everything += match.events(since=len(everything))
            held = [card for client in clients for card in client.cards]
            assert max(Counter(card["id"] for card in [*held, *clients[0].gone]).values(), default=1) == 1
            assert all(rules.deck[card["id"]].to_dict() == card for card in held)
            if match.is_over:
                break
            seat, move = offered(match, rng)
            cards = physical(match, seat, move, rng) if rng.random() < 0.5 else None
            game, turns = match.game, len(match.game.events())
            match.play(move, seat, cards=cards)
            moved = [e.cards for e in game.events(since=turns) if e.kind in ("play", "give", "discard")]
            assert not cards or str(move).startswith("show") or set(moved[0]) == set(cards)
        again = outplay.replay_match(match.record())
        assert again.events() == pickle.loads(pickle.dumps(match)).events() == everything
        assert again.events(0) == match.events(0)


def test_check_agrees_with_play_and_a_refusal_changes_nothing(games):
    for rules, rng, seed in games(1):
        game = rules.deal(seed)
        while not game.is_over and len(game.history) < 60:
            seat, before = rng.randrange(rules.players), (game.hands, game.history)
            own = game.cards(seat)
            tries = ["pass", "bid 1", "what", 7, rng.sample(own, min(len(own), 2)), [rng.choice(rules.deck)]]
            for move in [*tries, rng.choice(game.legal_moves()), *game.view(seat).legal_moves()[-2:]]:
                verdict, trial = game.check(move, seat), game.copy()
                as_sent(verdict, "verdict", rng)
                if verdict:
                    trial.play(move, seat=seat)
                    continue
                assert move not in game.view(seat).legal_moves()
                with pytest.raises(outplay.OutplayError) as caught:
                    trial.play(move, seat=seat)
                assert (str(caught.value), getattr(caught.value, "cause", verdict.cause)) == (
                    str(verdict),
                    verdict.cause,
                )
                assert (trial.hands, trial.history) == before
            assert (game.hands, game.history) == before
            game.play(rng.choice(game.legal_moves()))


def test_every_sample_has_the_same_view_and_is_a_whole_game(games):
    for rules, rng, seed in games(3):
        match = rules.match(seed, deals=2)
        while not match.is_over:
            view = match.view(rng.randrange(rules.players))
            if rng.random() < 0.15 and view.turn is not None:
                sample = view.sample(seed)
                assert sample.view(view.seat) == view
                assert sample.view(view.seat).to_dict() == view.to_dict()
                assert pickle.loads(pickle.dumps(view)).sample(seed).hands == sample.hands
                assert outplay.replay(sample.record()).hands == sample.hands
                assert not view.legal_moves() or sample.legal_moves() == view.legal_moves()
            match.play(rng.choice(match.legal_moves()))


@pytest.mark.parametrize(
    "name", ["doudizhu", "pao-de-kuai", "poker-fart", "huangshi-510k", "tien-len", "daifugo"]
)
def test_a_sample_with_the_true_hands_scores_as_the_game_does(name, seeds):
    """Near the end little is hidden, so some of the samples have the true hands."""
    rules, compared = outplay.load(name), 0
    for seed in seeds(60, quick=15):
        game, rng = rules.deal(seed), random.Random(seed)
        while not game.is_over:
            game.play(max(rng.choices(game.legal_moves(), k=4), key=lambda move: move != "pass"))
        if not game.history:
            continue
        scores, (seat, move) = game.scores, game.history[-1]
        game.undo()
        most = max(range(rules.players), key=lambda other: len(game.hands[other]))
        for sample in map(game.view(most).sample, range(10)):
            if sample.hands == game.hands:
                sample.play(move, seat)
                assert sample.scores == scores
                compared += 1
    assert compared > 5


def test_a_sample_passes_over_a_gift_that_was_declined_in_secret(house):
    rules = house("""
        extends: president
        play: {triggers: {gift: {at: dealing, if: in-hand(3), give: 1, optional: true, to: others}}}
    """)
    game = rules.deal(1)
    giver = game.turn
    game.play("pass")
    recipient = game.view(giver).recipient
    game.play(game.legal_moves()[0])
    [*_, onlooker] = set(range(rules.players)) - {giver, recipient}
    assert game.view(onlooker).sample(1).view(onlooker) == game.view(onlooker)


def samples_agree(game, seats):
    return all(game.view(seat).sample(1).view(seat) == game.view(seat) for seat in seats)


def test_a_sample_ends_with_a_pass_that_only_its_consequence_shows():
    game = outplay.load("bao-huang").deal(39)
    game.play("pass")  # The holder of the marked joker keeps it, and is then asked to show a card.
    assert samples_agree(game, range(5))


def test_a_sample_is_found_where_the_lowest_card_that_was_dealt_is_high():
    game = outplay.load("qi-gui-523").deal(23)
    assert game.turn == 1
    assert str(game.hands[1]) == "TC TS 5C 5S 7S"
    for move in ["7S", "pass", "pass", "pass"]:
        game.play(move)
    assert samples_agree(game, range(4))


@pytest.mark.parametrize("action", ["give: 1, to: in-hand(3)", "lead: in-hand(3)"])
def test_a_sample_offers_the_same_seats_where_they_depend_on_hidden_cards(house, action):
    rules = house(f"{{extends: president, play: {{triggers: {{ask: {{at: deal, who: me, {action}}}}}}}}}")
    assert all(samples_agree(rules.deal(seed), range(rules.players)) for seed in range(10))
