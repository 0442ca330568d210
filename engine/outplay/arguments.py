"""Checks the plain values that callers pass: numbers, seeds and flags."""

import os
from operator import index

from outplay.errors import ArgumentError
from outplay.messages import Message, Text

_SHOWN_CHARACTERS = 40


def _as_integer(value: object) -> int | None:
    """Any integer type will do, such as NumPy's, but not a truth value or an array."""
    try:
        return None if isinstance(value, bool) else index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def whole_number(value: object, name: Text, least: int, most: int) -> int:
    """`name` says what the number is, as the subject of the error's sentence."""
    number = _as_integer(value)
    if number is not None and least <= number <= most:
        return number
    given: Text = Message("this")
    if isinstance(value, str | bool | float | None) or (type(value) is int and abs(value) < 10**20):
        given = repr(value)[:_SHOWN_CHARACTERS]
    raise ArgumentError(
        Message(
            "{name} must be a whole number from {least:,} to {most:,}, not {given}",
            name=name,
            least=least,
            most=most,
            given=given,
        )
    )


def seed_of(seed: object) -> int:
    """The lowest 64 bits of any whole number, or a fresh seed for None."""
    if seed is None:
        return int.from_bytes(os.urandom(4))
    if (number := _as_integer(seed)) is None:
        raise ArgumentError(
            Message("a seed is a whole number, not a value of type {type}", type=type(seed).__name__)
        )
    return number % 2**64


def flag(value: object, name: str) -> bool:
    """The truth of a keyword's value. An array of several values has none."""
    try:
        return bool(value)
    except (TypeError, ValueError):
        raise ArgumentError(
            Message(
                "{name} is true or false, not a value of type {type}", name=name, type=type(value).__name__
            )
        ) from None
