"""The random number generator, SplitMix64. Stored seeds depend on it, so it never changes.

Its C form is inline in `random.pxd`.
"""


def next_seed(seed: int) -> int:
    return (seed + 0x9E3779B97F4A7C15) % 2**64


def below(seed: int, bound: int) -> int:
    """A number from 0 up to the bound, which is at most 2**32."""
    seed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    seed = (seed ^ seed >> 27) * 0x94D049BB133111EB % 2**64
    return ((seed ^ seed >> 31) >> 32) * bound >> 32
