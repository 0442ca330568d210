"""Turns resolved formulas into the kernel's programs, and numbers the sets that they ask about."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from outplay.formulas.values import (
    AmongCards,
    AmongCores,
    Count,
    Number,
    OfTheTurn,
    Step,
    Stored,
    Sum,
    Term,
    Value,
    leaves,
)
from outplay.kernel.deal.flow import STORED, Fact, Group, Instruction, MoveFact, Op, Pile
from outplay.language.rows import Word

T = TypeVar("T")


def _number_of(items: list[T], item: T) -> int:
    if item not in items:
        items.append(item)
    return items.index(item)


def _group(group: int) -> int:
    return Group[group.tag] if isinstance(group, Word) else len(Group) - 1 - group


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
                return [
                    (
                        Op.ROW if Fact[value.fact.tag] < STORED else Op.FACT,
                        Fact[value.fact.tag],
                        _group(value.group),
                    )
                ]
            case Count():
                return [(Op.ROW, STORED + self.counters.index(value.cores), _group(value.group))]
            case Stored():
                return [(Op.ROW, STORED + len(self.counters) + value.variable, _group(value.group))]
            case Term():
                return [(Op.TERM, self._terms.index(value.name), _group(value.group))]
            case OfTheTurn():
                return [(Op.SENSE, MoveFact[value.fact.tag], 0)]
            case AmongCores():
                return [(Op.CORES, _number_of(self.core_sets, value.cores), Pile[value.pile.tag])]
            case AmongCards():
                return [(Op.CARDS, self.card_set(value.cards), Pile[value.pile.tag])]
            case Step():
                return [
                    *(step for part in value.parts for step in self._program(part)),
                    (Op[value.op.tag], 0, 0),
                ]
        condition, yes, no = map(self._program, value.parts)
        return [*condition, (Op.SKIP_IF_ZERO, len(yes) + 1, 0), *yes, (Op.SKIP, len(no), 0), *no]
