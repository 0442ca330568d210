"""The few operations that differ between C and Python. The C forms are inline in `machine.pxd`.

In C an array is a bare pointer into memory that is appended to `keep`, which must outlive it.
"""

from collections.abc import Iterable


def numbers(keep: list[bytearray], values: Iterable[int]) -> list[int]:
    """An array of signed 64-bit numbers."""
    return list(values)


def words(keep: list[bytearray], values: Iterable[int]) -> list[int]:
    """An array of unsigned 64-bit words."""
    return list(values)


def octets(keep: list[bytearray], values: bytes) -> bytearray:
    """An array of bytes."""
    return bytearray(values)


def copy_out(memory: bytearray, start: int, size: int) -> bytes:
    return bytes(memory[start : start + size])


def equal(cards: bytes, memory: bytearray, start: int) -> bool:
    """Whether memory holds these cards from `start` on."""
    return memory.startswith(cards, start)


def lowest_bit(word: int) -> int:
    """The place of the lowest set bit of a word that is not zero."""
    return (word & -word).bit_length() - 1


def bit(place: int) -> int:
    return 1 << place
