"""Sorts every play of two rulesets into groups that each ruleset reads alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from outplay import inner, limits
from outplay.evaluate.readings import World
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import Core

from .common_deck import CommonDeck, Side
from .listing import plays_by_rank

_Worlds = tuple[World, World]
"""The cores that some cards fit, before and after."""


@dataclass(slots=True, eq=False)
class Group:
    """Plays that fit the same cores as each other, under each of the two rulesets."""

    before: World
    after: World
    """The cores of both sides are in ascending order."""
    members: dict[bytes, bytes]
    """For each choice of ranks, one set of cards with the suits that put it in this group.

    It has as few as can be of the cards that are wild apart from the rest of their rank.
    """

    @property
    def sample(self) -> bytes:
        return next(iter(self.members.values()))


class Groups:
    """All the plays that the shared cards can make, grouped by their cores under both rulesets."""

    def __init__(self, common: CommonDeck, sample: Iterable[bytes] | None = None) -> None:
        """With a `sample` of choices of ranks, in the common numbering, only those are looked at."""
        self._common = common
        self._by_plain_cards: dict[tuple[bytes, _Worlds], list[tuple[_Worlds, bytes]]] = {}
        sides = common.before, common.after
        self.unshared: tuple[list[bytes], list[bytes]] = ([], [])
        """For each side, its plays by rank that the shared cards cannot make."""
        if sample is None:
            listings = [self._shared_plays(*pair) for pair in zip(sides, self.unshared, strict=True)]
        else:
            listings = [dict.fromkeys(sample)] * 2
        old, new = listings
        found: dict[_Worlds, dict[bytes, bytes]] = defaultdict(dict)
        wild_ranks = {card | NO_SUIT for card in common.wilds}
        for ranks in sorted(sorted(old | new), key=len):
            before, after = old.get(ranks, ()), new.get(ranks, ())
            if before is None or after is None or (wild_ranks and not wild_ranks.isdisjoint(ranks)):
                for worlds, cards in self._readings(ranks):
                    found[worlds].setdefault(ranks, cards)
            else:
                found[before, after][ranks] = ranks
        self.all = [Group(*worlds, members) for worlds, members in found.items() if any(worlds)]
        """The groups, from the fewest cards to the most."""
        if common.before.rules.deck != common.after.rules.deck:
            # The shared cards may have a play's ranks and yet lack its suits.
            made = {ranks for group in self.all for ranks in group.members}
            for side, unshared, listing in zip(sides, self.unshared, listings, strict=True):
                unshared += [side.own(ranks) for ranks in listing if ranks not in made]
        self._floors: dict[Group, bytes] = {}

    def _shared_plays(self, side: Side, unshared: list[bytes]) -> dict[bytes, World | None]:
        """A side's plays in the common numbering. Those that the shared cards cannot make go to `unshared`."""
        plays = plays_by_rank(side)
        has_all = len(side.rules.deck.cards()) == sum(
            map(self._common.deck.of_rank, range(len(self._common.deck.ranks)))
        )
        if has_all and side.keeps_ranks:
            return plays
        found = {}
        for cards, cores in plays.items():
            shared = side.shared(cards)
            if has_all or self._common.holds(shared):
                found[shared] = cores
            else:
                unshared.append(cards)
        return found

    def _readings(self, ranks: bytes) -> Iterator[tuple[_Worlds, bytes]]:
        before, after = self._common.before, self._common.after
        for cards in self._common.with_wilds(ranks):
            old, new = (side.rules.readings.fits(side.own(cards)) for side in (before, after))
            candidates = tuple(map(inner.core_of, old)), tuple(map(inner.core_of, new))
            if self._common.wilds or any(map(inner.is_unsure, old + new)):
                yield from self._by_suits(cards, candidates)
            else:
                yield candidates, cards

    def _by_suits(self, cards: bytes, candidates: _Worlds) -> Iterable[tuple[_Worlds, bytes]]:
        """Each way that the cards read once they have suits, with the first suits that make it so.

        Where wild cards only fill the gaps of a body, in whatever suit is wanted, the other cards' suits alone decide
        among the candidates. So the answer is kept for plays that differ from this one only in their wild cards.
        """
        sides = self._common.before, self._common.after
        cores = [
            side.suit_demands(core) for side, world in zip(sides, candidates, strict=True) for core in world
        ]
        plain = cards.translate(None, self._common.bare_wilds)
        if not (b"" != plain != cards and all(map(_only_has_gaps, cores))):
            return self._try_suits(cards, cores).items()
        if (plain, candidates) not in self._by_plain_cards:
            self._by_plain_cards[plain, candidates] = [
                (worlds, filled.translate(None, self._common.bare_wilds))
                for worlds, filled in self._try_suits(cards, cores).items()
            ]
        wilds = cards.translate(None, plain)
        return [
            (worlds, bytes(sorted(filled + wilds)))
            for worlds, filled in self._by_plain_cards[plain, candidates]
        ]

    def _try_suits(self, cards: bytes, cores: list[Core]) -> dict[_Worlds, bytes]:
        found: dict[_Worlds, bytes] = {}
        for filled in self._common.telling_suits(cards, cores):
            found.setdefault(self._cores(filled), filled)
        return found

    def _cores(self, cards: bytes) -> _Worlds:
        before, after = self._common.before, self._common.after
        return (
            tuple(map(inner.core_of, before.rules.readings.fits(before.own(cards)))),
            tuple(map(inner.core_of, after.rules.readings.fits(after.own(cards)))),
        )

    def together(self, first: Group, second: Group) -> tuple[bytes, bytes] | None:
        """Cards of each group that one deck can hold at once.

        Past the limit of the search they are taken to exist, so that no difference goes unreported.
        """
        if not self._common.holds(self._floor(first) + self._floor(second)):
            return None
        for step, pair in enumerate(self._attempts(first, second)):
            if pair or step > limits.SEARCH_STEPS:
                return pair or (first.sample, second.sample)
        return None

    def _floor(self, group: Group) -> bytes:
        """Suitless cards that every member of the group holds."""
        if group not in self._floors:
            some = set(next(iter(group.members)))
            least = {card: min(ranks.count(card) for ranks in group.members) for card in some}
            self._floors[group] = bytes(card for card, count in least.items() for _ in range(count))
        return self._floors[group]

    def _attempts(self, first: Group, second: Group) -> Iterator[tuple[bytes, bytes] | None]:
        holds = self._common.holds
        for ranks, cards in first.members.items():
            for other_ranks, other in second.members.items() if holds(ranks + self._floor(second)) else ():
                both = cards + other
                yield (cards, other) if holds(both) else None
                has_suits = any(card & NO_SUIT != NO_SUIT for card in both)
                if has_suits and holds(ranks + other_ranks) and self._common.has_enough_wilds(both):
                    yield from self._other_suits(first, ranks, second, other_ranks)

    def _other_suits(
        self, first: Group, ranks: bytes, second: Group, other_ranks: bytes
    ) -> Iterator[tuple[bytes, bytes] | None]:
        for cards in self._common.all_suits(ranks):
            yield None
            for other in self._common.all_suits(other_ranks, cards) if self._belongs(cards, first) else ():
                yield (cards, other) if self._belongs(other, second) else None

    def _belongs(self, cards: bytes, group: Group) -> bool:
        return self._cores(cards) == (group.before, group.after)


def _only_has_gaps(core: Core) -> bool:
    """Whether a core is a fixed body, to which it is all the same which of its cards are wild."""
    return core.natural and core.wild and not (core.free or core.unless or core.only_wilds or core.mixed)
