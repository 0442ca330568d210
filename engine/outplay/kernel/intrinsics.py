"""The few operations that differ between C and Python. The C forms are inline in `intrinsics.pxd`.

In C an array is a bare pointer into memory that is appended to `buffers`, which must outlive it.
"""

from collections.abc import Iterable
from contextlib import nullcontext
from typing import Any, TypeAlias

Memory: TypeAlias = "memoryview[Any]"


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


def copy_faces(memory: bytearray, start: int, size: int, ignored_suits: int) -> bytes:
    """Copies cards out, with the bits of their suits set where the rules ignore those."""
    return bytes(card | ignored_suits for card in memory[start : start + size])


def copy_numbers(target: list[int], source: list[int], size: int) -> None:
    target[:size] = source[:size]


copy_words = copy_numbers


def copy_octets(target: bytearray, source: bytearray, size: int) -> None:
    target[:size] = source[:size]


def shift_down(memory: bytearray, target: int, source: int, size: int) -> None:
    memory[target : target + size] = memory[source : source + size]


def erase(memory: bytearray, start: int, size: int) -> None:
    memory[start : start + size] = bytes(size)


def equal(cards: bytes, memory: bytearray, start: int) -> bool:
    """Whether memory holds these cards from `start` on."""
    return memory.startswith(cards, start)


def lowest_bit(word: int) -> int:
    """The place of the lowest set bit of a word that is not zero."""
    return (word & -word).bit_length() - 1


def next_bit(word: int, place: int) -> int:
    """The place of the next set bit after this place, going round to the lowest. The word is not zero."""
    later = word >> (place + 1)
    return place + 1 + lowest_bit(later) if later else lowest_bit(word)


def has_bit(rows: list[int], row: int, place: int) -> bool:
    """Whether a bit is set in the row of words that starts at an offset."""
    return rows[row + (place >> 6)] >> (place & 63) & 1 != 0


def count_bits(word: int) -> int:
    return word.bit_count()


def bit(place: int) -> int:
    return 1 << place


def blank(buffers: list[bytearray], size: int) -> bytearray:
    return bytearray(size)


def zeros(buffers: list[bytearray], size: int) -> list[int]:
    return [0] * size


zero_words = zeros
unset_numbers = zeros
"""In C these hold anything until they are written."""


def scattered_words(buffers: list[bytearray], size: int) -> list[int]:
    """Zero words that are read in no order. In C a large array asks the system for huge pages."""
    return [0] * size


def reals(buffers: list[bytearray], size: int) -> list[float]:
    return [0.0] * size


def ratio(numerator: int, denominator: int) -> float:
    return float(numerator) / float(denominator)


def mix(digest: int, word: int) -> int:
    """One step of a hash, whose high bits are the good ones."""
    return (digest ^ digest >> 29 ^ word) * 0x9E3779B97F4A7C15 % 2**64


def set_collector(is_on: bool) -> bool:
    """Turn the garbage collector on or off, and say whether it was on. Only compiled code gains by that."""
    return False


def check_signals() -> None:
    """Let Ctrl-C through, as Python code does by itself."""


def floats(buffers: list[bytearray], size: int) -> Memory:
    """An array of 32-bit floats, all 0."""
    return memoryview(bytearray(4 * size)).cast("f")


def floats_from(memory: Memory, start: int) -> Memory:
    return memory[start:]


def copy_floats(target: Memory, at: int, source: Memory, start: int, size: int) -> None:
    target[at : at + size] = source[start : start + size]


def erase_floats(memory: Memory, start: int, size: int) -> None:
    memory[start : start + size] = floats([], size)


def memory_of(array: Any, size: int) -> Memory:
    """The memory of a caller's array, which must have so many bytes. In C the caller keeps the array alive."""
    memory = memoryview(array)
    if memory.nbytes != size or memory.readonly:
        raise ValueError("this array is not of the size that is needed")
    return memory.cast("B") if size else memoryview(bytearray())


def floats_of(array: Any, size: int) -> Memory:
    return memory_of(array, 4 * size).cast("f")


def reals_of(array: Any, size: int) -> Memory:
    return memory_of(array, 8 * size).cast("d")


def numbers_of(array: Any, size: int) -> Memory:
    return memory_of(array, 8 * size).cast("q")


def objects(buffers: list[Any], values: list[Any]) -> list[Any]:
    """An array of objects, of which code without the interpreter lock can pass one on with `cast`."""
    return list(values)


def unset_list(size: int) -> list[Any]:
    """In C each place must be filled, once and with `put`, before anything reads the list."""
    return [None] * size


def put(values: list[Any], place: int, value: Any) -> None:
    values[place] = value


def prefetch(memory: Any, start: int, size: int) -> None:
    """Asks the processor to fetch some bytes of an array, which need not exist, into its cache."""


def prefetch_object(value: Any) -> None:
    """Likewise for the first attributes of an object."""


def cast(kind: type, value: Any) -> Any:
    """It stands in for that of `cython`."""
    return value


nogil = gil = nullcontext()
"""They stand in for those of `cython`."""
