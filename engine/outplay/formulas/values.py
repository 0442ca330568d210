"""A formula with its names resolved, and with every sign reduced to an operation of the kernel."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from outplay.kernel.deal.flow import Fact, MoveFact, Op, Pile


class Number(NamedTuple):
    value: Fraction


class Sum(NamedTuple):
    """A fact, added up over a group of seats."""

    fact: Fact
    group: int


class Count(NamedTuple):
    """How many plays with these cores a group made."""

    cores: int
    group: int


class Term(NamedTuple):
    name: str
    group: int


class Stored(NamedTuple):
    """A variable, added up over a group of seats."""

    variable: int
    group: int


@dataclass(frozen=True, slots=True)
class Sensed:
    sense: MoveFact


@dataclass(frozen=True, slots=True)
class AmongCores:
    cores: int
    pile: Pile


@dataclass(frozen=True, slots=True)
class AmongCards:
    cards: frozenset[int]
    pile: Pile


class Step(NamedTuple):
    op: Op
    parts: tuple["Value", ...]


class Choice(NamedTuple):
    parts: tuple["Value", "Value", "Value"]
    """The condition, the value if it holds, and the value if not."""


Value = Number | Sum | Count | Term | Stored | Sensed | AmongCores | AmongCards | Step | Choice


def leaves(value: Value) -> Iterator[Value]:
    if isinstance(value, Step | Choice):
        for part in value.parts:
            yield from leaves(part)
    else:
        yield value


def is_about_the_move(value: Value) -> bool:
    return any(
        (isinstance(leaf, Sensed) and leaf.sense >= MoveFact.PASS)
        or (isinstance(leaf, AmongCores | AmongCards) and leaf.pile == Pile.MOVE)
        for leaf in leaves(value)
    )
