"""Laizi's moves are those of plain Dou Dizhu over all substitutions, but for bombs and for wild cards alone."""

import random
from collections import Counter
from itertools import combinations_with_replacement

import pytest

import outplay

RANKS = "3456789TJQKA2"


def reading(move, bomb):
    """What it is and how strong, which does not depend on the rules that it came from."""
    pattern = move._owner.patterns[move._core]
    return bomb if move.combination.endswith("bomb") else move.combination, len(move.cards), pattern.core.top


def union_over_substitutions(plain, others, wild, count):
    found = {(str(move.cards), *reading(move, "bomb")) for move in plain.moves(others)}
    for used in range(1, count + 1):
        [alone] = plain.readings(wild * used)
        found.add((wild * used, *reading(alone, "wild-bomb")))
        for values in combinations_with_replacement(RANKS, used):
            hand = Counter(others) + Counter(values)
            for move in plain.moves([*hand.elements()]):
                rest = Counter(move.cards)
                rest.subtract(values)
                if min(rest.values()) >= 0 and rest.total():
                    cards = sorted([*rest.elements(), *wild * used], key=(RANKS + "XY").index)
                    found.add(("".join(cards), *reading(move, "soft-bomb")))
    return found


@pytest.mark.parametrize(
    ("count", "size", "hands"), [(0, 20, 10), (1, 16, 10), (2, 12, 6), (3, 9, 2), (4, 6, 1)]
)
def test_moves_equal_the_union_over_all_substitutions(house, seeds, count, size, hands):
    # Wild cards may stand for a card of which the pack has no more, so the plain game has a second pack.
    plain = house("""
        extends: doudizhu
        deck: {copies: 2}
        play: null
    """)
    for seed in seeds(hands, quick=min(hands, 2)):
        rng = random.Random(seed)
        wild, start = rng.choice(RANKS), rng.randrange(8)
        ranks = RANKS[start : start + size // 2].replace(wild, "")
        others = rng.sample([*ranks * 4, "X", "Y"], size)
        moves = outplay.load("doudizhu-laizi", wild=wild).moves([*others, *wild * count])
        found = Counter((str(move.cards), *reading(move, move.combination)) for move in moves)
        assert found == Counter(union_over_substitutions(plain, others, wild, count))


@pytest.mark.parametrize(
    ("cards", "readings"),
    [
        ("3339", ["333 9=3 as soft-bomb", "333 + 9"]),
        ("45679", ["4567 9=3", "4567 9=8"]),
        ("JQKA9", ["JQKA 9=T"]),
        ("334499", ["3344 9=3 9=4", "3344 9=5 9=5", "33 9=3 9=3 + 44", "44 9=4 9=4 + 33"]),
        ("99", ["99"]),
        ("X9", []),
    ],
)
def test_every_reading_with_nines_wild(cards, readings):
    rules = outplay.load("doudizhu-laizi", wild=9)
    assert Counter(rules.readings(cards)) == Counter(map(rules.move, readings))
