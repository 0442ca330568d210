"""Turns resolved formulas into the kernel's programs, and numbers the sets that they ask about."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from outplay.formulas.values import (
    AmongCards,
    AmongCores,
    Count,
    Number,
    Sensed,
    Step,
    Stored,
    Sum,
    Term,
    Value,
    leaves,
)
from outplay.kernel.deal.flow import STORED, Instruction, Op

T = TypeVar("T")


def _number_of(items: list[T], item: T) -> int:
    if item not in items:
        items.append(item)
    return items.index(item)


class Assembler:
    def __init__(self, values: Sequence[Value], terms: list[str]) -> None:
        """`values` are all of a game's formulas, and `terms` the names of the first few."""
        self._terms = terms
        used = [leaf for value in values for leaf in leaves(value)]
        self.counters = list(dict.fromkeys(leaf.cores for leaf in used if isinstance(leaf, Count)))
        self.core_sets: list[int] = []
        self.card_sets: list[bytes] = []
        self.programs = tuple(tuple(self._program(value)) for value in values)

    def card_set(self, cards: Collection[int]) -> int:
        return _number_of(self.card_sets, bytes(card in cards for card in range(256)))

    def _program(self, value: Value) -> list[Instruction]:
        match value:
            case Number():
                return [(Op.NUMBER, value.value.numerator, value.value.denominator)]
            case Sum():
                return [(Op.ROW if value.fact < STORED else Op.FACT, value.fact, value.group)]
            case Count():
                return [(Op.ROW, STORED + self.counters.index(value.cores), value.group)]
            case Stored():
                return [(Op.ROW, STORED + len(self.counters) + value.variable, value.group)]
            case Term():
                return [(Op.TERM, self._terms.index(value.name), value.group)]
            case Sensed():
                return [(Op.SENSE, value.sense, 0)]
            case AmongCores():
                return [(Op.CORES, _number_of(self.core_sets, value.cores), value.pile)]
            case AmongCards():
                return [(Op.CARDS, self.card_set(value.cards), value.pile)]
            case Step():
                return [*(step for part in value.parts for step in self._program(part)), (value.op, 0, 0)]
        condition, yes, no = map(self._program, value.parts)
        return [*condition, (Op.SKIP_IF_ZERO, len(yes) + 1, 0), *yes, (Op.SKIP, len(no), 0), *no]
