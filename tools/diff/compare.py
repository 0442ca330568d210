"""Finds the differences, each with a smallest example."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from outplay import limits
from outplay.evaluate.card_phrases import cards_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.readings import World
from outplay.messages import Text

from .common_deck import CommonDeck, Side
from .contests import Contests, Flip, Rereading
from .estimate import fewest_moves
from .games import Rescoring, game_changes
from .groups import Group, Groups
from .listing import has_more_plays
from .sample import sample_of
from .settings import Setting, deck_changes, other_changes, wild_changes
from .titles import combination_title


class Plays(NamedTuple):
    """Cards that are a play under one ruleset only."""

    combination: Text
    choices: int
    """How many choices of ranks make such a play. It is 0 if only a sample was looked at."""
    example: Text


class Difference(NamedTuple):
    """All that differs between two rulesets. They play the same if every list is empty."""

    settings: list[Setting]
    gained: list[Plays]
    lost: list[Plays]
    flips: list[Flip]
    readings: list[Rereading]
    scores: list[Rescoring]


def would_list_more(before: CompiledRules, after: CompiledRules, most: int) -> bool:
    """Whether a comparison would go through more plays than this, under one of the two."""
    return _tables(before) != _tables(after) and any(has_more_plays(rules, most) for rules in (before, after))


def compare(before: CompiledRules, after: CompiledRules, by_sample: bool = False) -> Difference:
    """All that a sample shows is true, but it may miss a difference, and its examples may not be the smallest."""
    after = _with_variables_like(after, before)
    game_settings, scores, indirect = game_changes(before, after)
    settings = deck_changes(before, after) + wild_changes(before, after) + game_settings
    found = Difference(settings, [], [], [], [], scores)
    if _tables(before) != _tables(after):
        for rules in () if by_sample else (before, after):
            if any(total > limits.DIFF_PLAYS for total in accumulate(fewest_moves(rules))):
                raise rules.too_many_moves(limits.DIFF_PLAYS)
        common = CommonDeck(before, after)
        groups = Groups(common, filter(common.holds, dict.fromkeys(sample_of(common))) if by_sample else None)
        contests = Contests(common, groups)
        flips = contests.flips()
        found = found._replace(
            settings=settings + contests.restrictions(),
            gained=_only(
                common.after, before, [(g.after, g) for g in groups.all if not g.before], groups.unshared[1]
            ),
            lost=_only(
                common.before, after, [(g.before, g) for g in groups.all if not g.after], groups.unshared[0]
            ),
            flips=flips,
            # Readings that stay, and are only answered differently, are mostly what the flips have shown.
            readings=[r for r in contests.rereadings() if not (flips and r.has_the_same_readings)],
        )
    if by_sample:
        gained, lost = ([plays._replace(choices=0) for plays in some] for some in (found.gained, found.lost))
        found = found._replace(gained=gained, lost=lost)
    if not any(found):
        found = found._replace(settings=indirect)
    # An order or an option that changes no answer is only wording.
    return found._replace(settings=[*found.settings, *other_changes(before, after)]) if any(found) else found


def _with_variables_like(rules: CompiledRules, model: CompiledRules) -> CompiledRules:
    """The rules with their variables in the model's order, since a fingerprint knows a variable by its index."""
    variables, order = rules.ruleset.variables, [variable.name for variable in model.ruleset.variables]
    names = [variable.name for variable in variables]
    if names == order or set(names) != set(order):
        return rules
    alike = tuple(sorted(variables, key=lambda variable: order.index(variable.name)))
    return CompiledRules(replace(rules.ruleset, variables=alike), rules.dialect, rules.recipe)


def _tables(rules: CompiledRules) -> object:
    """The tables that decide every answer about hands. If they are equal, no play need be listed."""
    modes = [rules.in_mode(mode) for mode in rules.modes]
    return (
        (rules.deck, rules.ruleset.wilds, rules.ruleset.prefer),
        [(pattern.core, pattern.combination.name) for pattern in rules.patterns],
        [([pattern.key for pattern in mode.patterns], mode.relation.answers) for mode in modes],
    )


def _only(
    side: Side, other: CompiledRules, groups: list[tuple[World, Group]], unshared: list[bytes]
) -> list[Plays]:
    rules = side.rules
    by_name: dict[str, dict[bytes, bytes]] = defaultdict(dict)
    for world, group in groups:
        named = by_name[rules.patterns[rules.readings.preferred_first(world)[0]].combination.name]
        if side.keeps_cards:
            named |= group.members | {ranks: named[ranks] for ranks in named.keys() & group.members.keys()}
        else:
            for ranks, cards in group.members.items():
                named.setdefault(side.own(ranks), side.own(cards))
    for ranks in unshared:
        if not _is_a_play(other, [rules.deck.names(card)[0] for card in ranks]):
            for world, cards in rules.readings.worlds_with_suits(ranks).items():
                if world:
                    by_name[rules.patterns[world[0]].combination.name].setdefault(ranks, cards)
    return [
        Plays(combination_title(rules, c.name), len(found), cards_phrase(rules, _smallest(found.values())))
        for c in rules.ruleset.combinations
        if (found := by_name.get(c.name))
    ]


def _smallest(plays: Collection[bytes]) -> bytes:
    size = min(map(len, plays))
    return min(cards for cards in plays if len(cards) == size)


def _is_a_play(rules: CompiledRules, ranks: list[str]) -> bool:
    deck = rules.deck
    if not all(
        rank in deck.ranks and ranks.count(rank) <= deck.supply[deck.card(rank, None)] for rank in ranks
    ):
        return False
    return any(rules.readings.worlds(bytes(sorted(deck.card(rank, None) for rank in ranks))))
