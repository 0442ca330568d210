"""Diff refuses by a lower bound on the plays, which must never be above their true number."""

import random

import pytest
from outplay.tools.analysis.deck_moves import DeckMoves
from outplay.tools.diff import compare
from outplay.tools.diff.estimate import fewest_moves

import outplay
from outplay import inner
from support.random_rulesets import random_ruleset, write


def overcounted(rules):
    deck = rules.hand(DeckMoves(rules).by_rank)
    return [
        (rules.patterns[core].combination.name, least)
        for core, least in enumerate(fewest_moves(rules))
        if least and len(rules.kernel.first_moves(deck, core, least)) < least
    ]


@pytest.mark.parametrize("name", ["doudizhu-laizi", "guandan", "daifugo", "dandong-510k"])
def test_a_bundled_game_has_at_least_so_many_moves(name):
    assert overcounted(inner.compiled(outplay.load(name))) == []


def test_a_random_ruleset_has_at_least_so_many_moves(seeds, tmp_path):
    for seed in seeds(60, quick=20):
        data = random_ruleset(random.Random(seed), rich=True)
        assert overcounted(inner.compiled(outplay.load(write(data, tmp_path / "random.yaml")))) == [], data


def test_wild_cards_count_in_the_body_and_among_the_kickers(house):
    rules = house("""
        deck: {ranks: 3 4 5, copies: 2, jokers: X}
        wilds: {cards: X}
        combinations: {two-pairs: {same: 2, ranks: 3, kickers: {count: 1, same: 2}}}
    """)
    # 33 takes 44, 55, 4X, 5X or XX. 3X takes 44, 55, 4X or 5X. XX takes 44 or 55.
    assert list(fewest_moves(inner.compiled(rules))) == [5 + 4 + 2]


@pytest.mark.parametrize(
    ("parent", "deck"), [("doudizhu", "deck: {copies: 2}"), ("doudizhu-four-player", "")]
)
def test_two_packs_with_a_wild_rank_are_refused_before_any_play_is_listed(
    run, save, monkeypatch, parent, deck
):
    monkeypatch.delattr(compare, "Groups")
    status, _, errors = run("diff", parent, save(f"extends: {parent}\nwilds: {{cards: 2}}\n{deck}"))
    assert (status, "too large to compare" in errors) == (2, True)
