"""The few operations that differ between C and Python. The C forms are inline in `intrinsics.pxd`.

In C an array is a bare pointer into memory that is appended to `buffers`, which must outlive it.
"""

from collections.abc import Iterable
from contextlib import nullcontext


def numbers(buffers: list[bytearray], values: Iterable[int]) -> list[int]:
    """An array of signed 64-bit numbers."""
    return list(values)


def words(buffers: list[bytearray], values: Iterable[int]) -> list[int]:
    """An array of unsigned 64-bit words."""
    return list(values)


def octets(buffers: list[bytearray], values: bytes) -> bytearray:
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


def count_bits(word: int) -> int:
    return word.bit_count()


def bit(place: int) -> int:
    return 1 << place


def blank(buffers: list[bytearray], size: int) -> bytearray:
    return bytearray(size)


def zeros(buffers: list[bytearray], size: int) -> list[int]:
    return [0] * size


zero_words = zeros


def reals(buffers: list[bytearray], size: int) -> list[float]:
    return [0.0] * size


def ratio(above: int, below: int) -> float:
    return float(above) / float(below)


def mix(digest: int, word: int) -> int:
    """One step of a hash, whose high bits are the good ones."""
    return (digest ^ digest >> 29 ^ word) * 0x9E3779B97F4A7C15 % 2**64


def set_collector(is_on: bool) -> bool:
    """Turn the garbage collector on or off, and say whether it was on. Only compiled code gains by that."""
    return False


def check_signals() -> None:
    """Let Ctrl-C through, as Python code does by itself."""


# The generator is SplitMix64. Stored seeds depend on it, so it never changes.


def next_seed(seed: int) -> int:
    return (seed + 0x9E3779B97F4A7C15) % 2**64


def below(seed: int, bound: int) -> int:
    """A number from 0 up to the bound, which is less than 2**32."""
    seed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    seed = (seed ^ seed >> 27) * 0x94D049BB133111EB % 2**64
    return ((seed ^ seed >> 31) >> 32) * bound >> 32


nogil = gil = nullcontext()
"""They stand in for those of `cython`."""
