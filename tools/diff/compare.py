"""Finds the differences, each with a smallest example."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from outplay.evaluate.compiled import Compiled, World
from outplay.kernel.core import members

from .common_deck import CommonDeck, Side
from .games import Rescoring, game_changes
from .groups import Group, Groups
from .settings import Setting, deck_changes, other_changes


class Plays(NamedTuple):
    """Cards that are a play under one ruleset only."""

    combination: str
    choices: int
    """How many choices of ranks."""
    example: str


class Flip(NamedTuple):
    """Plays of one combination that beat plays of another under one ruleset only."""

    combination: str
    table_combination: str
    beats_after: bool
    example: str
    table_example: str


class Rereading(NamedTuple):
    """Cards that can be declared as something more, or something less, than before."""

    example: str
    before: list[str]
    after: list[str]


class Difference(NamedTuple):
    settings: list[Setting]
    gained: list[Plays]
    lost: list[Plays]
    flips: list[Flip]
    readings: list[Rereading]
    scores: list[Rescoring]


def compare(before: Compiled, after: Compiled) -> Difference:
    common = CommonDeck(before, after)
    groups = Groups(common)
    kept = [group for group in groups.all if group.before and group.after]
    old = _View(common.before, [group.before for group in kept])
    new = _View(common.after, [group.after for group in kept])
    game_settings, scores = game_changes(before, after)
    found = Difference(
        settings=deck_changes(before, after) + game_settings,
        scores=scores,
        gained=_only(
            common.after, before, [(g.after, g) for g in groups.all if not g.before], groups.unshared[1]
        ),
        lost=_only(
            common.before, after, [(g.before, g) for g in groups.all if not g.after], groups.unshared[0]
        ),
        flips=[*_flips(groups, kept, old, new, False), *_flips(groups, kept, new, old, True)],
        readings=list(_rereadings(groups, kept, old, new)),
    )
    # An order or an option that changes no answer is only wording.
    return found._replace(settings=found.settings + other_changes(before, after)) if any(found) else found


def _only(
    side: Side, other: Compiled, groups: list[tuple[World, Group]], unshared: list[bytes]
) -> list[Plays]:
    rules = side.rules
    by_name: dict[str, dict[bytes, bytes]] = defaultdict(dict)
    for world, group in groups:
        for ranks, cards in group.members.items():
            by_name[rules.patterns[world[0]].combination.name].setdefault(side.own(ranks), side.own(cards))
    for ranks in unshared:
        if not _is_a_play(other, [rules.deck.names(card)[0] for card in ranks]):
            for world, cards in rules.worlds_with_suits(ranks).items():
                if world:
                    by_name[rules.patterns[world[0]].combination.name].setdefault(ranks, cards)
    return [
        Plays(
            c.name, len(found), rules.write_cards(min(found.values(), key=lambda cards: (len(cards), cards)))
        )
        for c in rules.ruleset.combinations
        if (found := by_name.get(c.name))
    ]


def _is_a_play(rules: Compiled, ranks: list[str]) -> bool:
    deck = rules.deck
    if not all(
        rank in deck.ranks and ranks.count(rank) <= deck.supply[deck.card(rank, None)] for rank in ranks
    ):
        return False
    return any(rules.worlds(bytes(sorted(deck.card(rank, None) for rank in ranks))))


class _View:
    """How one ruleset sees the groups that are plays under both. A set of groups is one bit for each."""

    def __init__(self, side: Side, worlds: list[World]) -> None:
        self.side = side
        self.worlds = worlds
        self._having: dict[int, int] = defaultdict(int)
        for index, world in enumerate(worlds):
            for core in world:
                self._having[core] |= 1 << index
        self.answers = cache(self._answers)

    def _answers(self, table: int) -> int:
        """The groups with a reading that beats this core."""
        found = 0
        for core in members(self.side.rules.relation.answers[table]):
            found |= self._having.get(core, 0)
        return found

    def name(self, core: int) -> str:
        return self.side.rules.patterns[core].combination.name

    def write(self, cards: bytes) -> str:
        return self.side.rules.write_cards(self.side.own(cards))


def _flips(groups: Groups, kept: list[Group], wins: _View, loses: _View, after: bool) -> list[Flip]:
    """Where a play beats a table under one ruleset and not the other, in the names of the first."""
    relation = wins.side.rules.relation
    smallest: dict[tuple[str, str], tuple[bytes, bytes]] = {}
    for index, table in enumerate(kept):
        under = wins.worlds[index][0]
        for hand in members(wins.answers(under) & ~loses.answers(loses.worlds[index][0])):
            core = next(core for core in wins.worlds[hand] if relation.beats(core, under))
            names = wins.name(core), wins.name(under)
            smaller = names not in smallest or len(kept[hand].sample + table.sample) < len(
                b"".join(smallest[names])
            )
            if smaller and (pair := groups.together(kept[hand], table)):
                smallest[names] = pair
    write = (wins if after else loses).write
    order = [combination.name for combination in wins.side.rules.ruleset.combinations]
    return [
        Flip(*names, after, write(smallest[names][0]), write(smallest[names][1]))
        for names in sorted(smallest, key=lambda names: [order.index(name) for name in names])
    ]


def _rereadings(groups: Groups, kept: list[Group], old: _View, new: _View) -> Iterator[Rereading]:
    """A reading is known by what answers it, so a mere second name for the same play does not count."""
    seen = set()
    for index, group in enumerate(kept):
        names = tuple(map(old.name, group.before)), tuple(map(new.name, group.after))
        before, after = ({view.answers(core) for core in view.worlds[index]} for view in (old, new))
        if names in seen or len(before) == len(after) == 1 or before == after:
            continue
        somewhere = {hand for answers in before | after for hand in members(answers)}
        possible = sum(1 << hand for hand in somewhere if groups.together(kept[hand], group))
        before, after = ({answers & possible for answers in side} for side in (before, after))
        if before != after and len(before) + len(after) > 2:
            seen.add(names)
            written = [
                [view.side.rules.write_move(core, view.side.own(group.sample)) for core in view.worlds[index]]
                for view in (old, new)
            ]
            yield Rereading(new.write(group.sample), *written)
