"""Sorts every play of two rulesets into groups that each ruleset reads alike."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from outplay import limits
from outplay.evaluate.compiled import World
from outplay.kernel.core import NO_SUIT

from ..analysis.stock import Stock
from .common_deck import CommonDeck, Side


@dataclass(slots=True, eq=False)
class Group:
    before: World
    after: World
    members: dict[bytes, bytes] = field(default_factory=dict)
    """For each choice of ranks, one set of cards with the suits that put it in this group."""

    @property
    def sample(self) -> bytes:
        return next(iter(self.members.values()))


def plays_by_rank(side: Side) -> Iterator[bytes]:
    """In the side's own numbering, each choice of ranks that is a play or, with the right suits, may be."""
    rules = side.rules
    moves = rules.kernel.moves(rules.hand(Stock(rules).by_rank), None, True, True) or []
    return iter(dict.fromkeys(move._cards for move in moves))


class Groups:
    def __init__(self, common: CommonDeck) -> None:
        self._common = common
        self.unshared: tuple[list[bytes], list[bytes]] = ([], [])
        """For each side, its plays by rank that the shared cards cannot make."""
        candidates = set()
        own: tuple[list[bytes], list[bytes]] = ([], [])
        for side, unshared, shareable in zip((common.before, common.after), self.unshared, own, strict=True):
            for cards in plays_by_rank(side):
                shared = side.shared(cards)
                if shared in candidates or common.holds(shared):
                    candidates.add(shared)
                    shareable.append(cards)
                else:
                    unshared.append(cards)
        found: dict[tuple[World, World], Group] = {}
        for ranks in sorted(candidates, key=lambda cards: (len(cards), cards)):
            for worlds, cards in self._readings(ranks):
                if worlds not in found:
                    before, after = common.before.rules, common.after.rules
                    found[worlds] = Group(before.preferred_first(worlds[0]), after.preferred_first(worlds[1]))
                found[worlds].members.setdefault(ranks, cards)
        self.all = [group for group in found.values() if group.before or group.after]
        """From the fewest cards to the most."""
        if common.before.rules.deck != common.after.rules.deck:
            # The shared cards may have a play's ranks and yet lack its suits.
            made = {ranks for group in self.all for ranks in group.members}
            for side, unshared, shareable in zip(
                (common.before, common.after), self.unshared, own, strict=True
            ):
                unshared += [cards for cards in shareable if side.shared(cards) not in made]
        self._floors: dict[Group, bytes] = {}

    def _readings(self, ranks: bytes) -> Iterator[tuple[tuple[World, World], bytes]]:
        sides = self._common.before, self._common.after
        found = [side.rules.fits(side.own(ranks)) for side in sides]
        if not any(move._unsure for moves in found for move in moves):
            yield (tuple([move._core for move in found[0]]), tuple([move._core for move in found[1]])), ranks
            return
        cores = [
            side.suit_demands(side.rules.patterns[move._core].core)
            for side, moves in zip(sides, found, strict=True)
            for move in moves
        ]
        yield from ((self._cores(cards), cards) for cards in self._common.telling_suits(ranks, cores))

    def _cores(self, cards: bytes) -> tuple[World, World]:
        before, after = self._common.before, self._common.after
        return (
            tuple([move._core for move in before.rules.fits(before.own(cards))]),
            tuple([move._core for move in after.rules.fits(after.own(cards))]),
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
                yield (cards, other) if holds(cards + other) else None
                if holds(ranks + other_ranks) and any(card & NO_SUIT != NO_SUIT for card in cards):
                    yield from self._other_suits(first, ranks, second, other_ranks)

    def _other_suits(
        self, first: Group, ranks: bytes, second: Group, other_ranks: bytes
    ) -> Iterator[tuple[bytes, bytes] | None]:
        for cards in self._common.all_suits(ranks):
            yield None
            for other in self._common.all_suits(other_ranks, cards) if self._belongs(cards, first) else ():
                yield (cards, other) if self._belongs(other, second) else None

    def _belongs(self, cards: bytes, group: Group) -> bool:
        return self._cores(cards) == (tuple(sorted(group.before)), tuple(sorted(group.after)))
