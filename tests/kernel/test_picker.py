"""Playouts count moves by formula. Each move that the search finds must be drawn by exactly one number."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest

import outplay
from outplay import inner
from outplay.kernel import is_compiled
from outplay.kernel.core import without
from outplay.kernel.moves.picker import picked_moves
from support.random_comparisons import seeded_comparisons
from support.random_flows import random_flow
from support.random_shapes import with_shapes


def compare(rules, rng, most_cards):
    """Plays out one hand. The picker follows it by removing cards, and the search sees each rest anew."""
    compiled = inner.compiled(rules)
    kernel, deck = compiled.kernel, compiled.kinds.faces(compiled.deck.cards())
    dealt = kernel.hand(
        bytes(sorted(rng.sample(deck, min(most_cards, rng.randint(len(deck) // 2, len(deck))))))
    )
    tables, plays, rest, compared = kernel.moves(dealt, None, False, True), [], dealt, 0
    while leads := kernel.moves(rest, None, False, True):
        for table in (None, *rng.sample(tables, min(2, len(tables)))):
            searched = kernel.moves(rest, table, False, True)
            picked = Counter(picked_moves(kernel, dealt, plays, table))
            assert picked == Counter(searched), (
                rest,
                table,
                picked - Counter(searched),
                Counter(searched) - picked,
            )
            compared += len(searched)
        plays.append(min(rng.choices(leads, k=2), key=lambda move: len(move.cards)))
        if not (cards := without(inner.cards_of(rest), inner.cards_of(plays[-1]))):
            break
        rest = kernel.hand(cards)
    return compared


@pytest.mark.parametrize("name", outplay.bundled())
def test_the_picker_equals_the_search_in_a_bundled_game(name, seeds):
    rules = outplay.load(name)
    assert sum(compare(rules, random.Random(seed), 20) for seed in seeds(10, quick=2)) > 20


@pytest.mark.parametrize("make", [seeded_comparisons, with_shapes])
def test_the_picker_equals_the_search_in_random_rulesets(make, seeds):
    compared = 0
    for seed in seeds(600, quick=60):
        rng = random.Random(seed)
        print(seed, text := json.dumps(make(rng)))
        with suppress(outplay.RulesetError):
            rules = outplay.loads(text)
            compared += compare(rules, rng, 12) + compare(rules, rng, 12)
    assert compared > 1000


def test_playouts_follow_hands_that_draws_and_gifts_change(house, seeds):
    """The mean of many playouts is that of as many random games, within five standard errors."""
    for seed in seeds(40, quick=6):
        rng = random.Random(seed)
        print(seed, text := random_flow(rng))
        start, scores = house(text).deal(seed), []
        for _ in range(400):
            game = start.copy()
            while not game.is_over:
                game.play(rng.choice(game.legal_moves()))
            scores.append(float(game.scores[0]))
        mean = sum(scores) / len(scores)
        error = (sum((score - mean) ** 2 for score in scores) ** 0.5 + 1) / len(scores)
        if "redeal" not in text:  # A game deals again from its own seed, and a playout at random.
            assert start.playouts(4000, seed)[0] == pytest.approx(mean, abs=5 * error)


def moments(game, known):
    """The exact mean of the first seat's score over random games from here, and the mean of its square."""
    if game.is_over:
        return float(game.scores[0]), float(game.scores[0]) ** 2
    key = (game.hands, game.turn, game.table)
    if key not in known:
        after = []
        for move in game.legal_moves():
            (other := game.copy()).play(move)
            after.append(moments(other, known))
        known[key] = tuple(sum(values) / len(after) for values in zip(*after, strict=True))
    return known[key]


@pytest.mark.parametrize(
    ("points", "hands"),
    [
        ("{4: 1, 5: 3, 6: 7, 9: 20}", ["3333 44 5 6", "777 8 99"]),
        ("{4H: 1, 5: 3, 9S: 20}", ["3D 3C 3H 4D 4H 4S 5C", "7D 7C 7H 9D 9H 9S"]),
    ],
)
def test_playouts_are_uniform_as_kickers_leave_and_score_the_cards_that_are_left(points, hands):
    """The counts that a playout draws by grow old here, and only the score reads the hands."""
    rules = outplay.loads(f"""
        format: 1
        name: leftovers
        extends: landlords
        play: {{players: 2, deal: {{each: [8, 8]}}, points: {points}}}
        score: {{total: held(opponents) - held, zero-sum: false}}
    """)
    game, games = rules.position(hands), 40_000 if is_compiled() else 2_000
    mean, square = moments(game, {})
    assert game.playouts(games, seed=1)[0] == pytest.approx(mean, abs=4 * ((square - mean**2) / games) ** 0.5)
