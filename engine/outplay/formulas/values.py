"""A formula with its names resolved, and with every sign reduced to an operation of the kernel."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from outplay.kernel.flow import Fact, Instruction, Op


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


class Step(NamedTuple):
    op: Op
    parts: tuple["Value", ...]


class Choice(NamedTuple):
    parts: tuple["Value", "Value", "Value"]
    """The condition, the value if it holds, and the value if not."""


Value = Number | Sum | Count | Term | Step | Choice


def leaves(value: Value) -> Iterator[Value]:
    if isinstance(value, Step | Choice):
        for part in value.parts:
            yield from leaves(part)
    else:
        yield value


def program(value: Value, terms: list[str], counters: list[int]) -> list[Instruction]:
    """The kernel's instructions, given the order of the terms and of the counters."""
    if isinstance(value, Number):
        return [(Op.NUMBER, value.value.numerator, value.value.denominator)]
    if isinstance(value, Sum):
        return [(Op.FACT, value.fact, value.group)]
    if isinstance(value, Count):
        return [(Op.FACT, len(Fact) + counters.index(value.cores), value.group)]
    if isinstance(value, Term):
        return [(Op.TERM, terms.index(value.name), value.group)]
    parts = [program(part, terms, counters) for part in value.parts]
    if isinstance(value, Step):
        return [*(step for part in parts for step in part), (value.op, 0, 0)]
    condition, yes, no = parts
    return [*condition, (Op.SKIP_IF_ZERO, len(yes) + 1, 0), *yes, (Op.SKIP, len(no), 0), *no]
