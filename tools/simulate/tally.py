"""Running sums in whole numbers, which come out the same in any order and do not grow with the deals."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from .measures import Key, Measured, is_compared

_DENOMINATOR = lcm(*range(1, 17)) * 10**18
"""The fixed denominator of all sums. With exact fractions, a sum's denominator could grow without end."""


@dataclass(slots=True)
class Sums:
    count: int = 0
    total_parts: int = 0
    square_parts: int = 0

    def add(self, value: int | Fraction) -> None:
        self.count += 1
        if value:
            parts = round(value * _DENOMINATOR)
            self.total_parts += parts
            self.square_parts += parts * parts

    def merge(self, other: "Sums") -> None:
        self.count += other.count
        self.total_parts += other.total_parts
        self.square_parts += other.square_parts

    @property
    def total(self) -> Fraction:
        return Fraction(self.total_parts, _DENOMINATOR)

    @property
    def squares(self) -> Fraction:
        return Fraction(self.square_parts, _DENOMINATOR**2)


class Tally:
    """The sums of some deals, by each ruleset's index in the plan. Later rulesets are compared with the first."""

    def __init__(self) -> None:
        self.games = 0
        self.figures: defaultdict[tuple[int, Key], Sums] = defaultdict(Sums)
        self.differences: defaultdict[tuple[int, Key], Sums] = defaultdict(Sums)
        self.same_deals: Counter[int] = Counter()

    def add(self, deals: Sequence[Measured], dealt: Sequence[object]) -> None:
        """Adds one seed: its deal under each ruleset, and the cards that each of those began with."""
        self.games += 1
        for index, deal in enumerate(deals):
            for key, value in deal.items():
                self.figures[index, key].add(value)
                if index and key in deals[0] and is_compared(key):
                    self.differences[index, key].add(value - deals[0][key])
        self.same_deals.update(index for index, cards in enumerate(dealt) if cards == dealt[0])

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.same_deals += other.same_deals
        for ours, theirs in ((self.figures, other.figures), (self.differences, other.differences)):
            for key, sums in theirs.items():
                ours[key].merge(sums)
