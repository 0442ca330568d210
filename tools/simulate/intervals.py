"""Confidence intervals and the paired test, from sums over independent deals."""

from math import erfc, sqrt
from statistics import NormalDist

from .tally import Sums

CONFIDENCE = 0.95
_BISECTIONS = 64

Interval = tuple[float, float]


def critical(comparisons: int = 1) -> float:
    """The critical value of the normal distribution, with Bonferroni's correction for so many comparisons."""
    return -NormalDist().inv_cdf((1 - CONFIDENCE) / (2 * comparisons))


def of_a_rate(sums: Sums, z: float) -> Interval:
    """Wilson's score interval."""
    count, hits = sums.count, int(sums.total)
    centre = (hits + z * z / 2) / (count + z * z)
    margin = z * sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z)
    return (centre - margin if hits else 0.0), (centre + margin if hits < count else 1.0)


def of_a_mean(sums: Sums, z: float) -> Interval | None:
    """The means that the test of `p_value` would not reject, or None if the deals are too few to reject any.

    It is a little wider than Student's interval, and tends to it.
    """
    count = sums.count
    if count <= z * z:
        return None
    mean = sums.total / count
    margin = z * sqrt((sums.squares - mean * sums.total) / count / (count - z * z))
    return float(mean) - margin, float(mean) + margin


def of_paired_rates(sums: Sums, z: float) -> Interval:
    """Tango's score interval, from differences of -1, 0 and 1. It leaves out 0 just when `p_value` does."""
    gains, losses = int(sums.squares + sums.total) // 2, int(sums.squares - sums.total) // 2
    return -_upper_end(losses, gains, sums.count, z), _upper_end(gains, losses, sums.count, z)


def _upper_end(gains: int, losses: int, count: int, z: float) -> float:
    low, high = (gains - losses) / count, 1.0
    for _ in range(_BISECTIONS):
        gap = (low + high) / 2
        slope = (2 * count - gains + losses) * gap - gains - losses
        root = sqrt(max(0, slope * slope + 8 * count * losses * gap * (1 - gap)))
        loss_rate = (root - slope) / (4 * count)  # the likeliest, if the rates differ by this gap
        error = sqrt(max(0, count * (2 * loss_rate + gap * (1 - gap))))
        low, high = (gap, high) if count * gap - gains + losses <= z * error else (low, gap)
    return high


def p_value(differences: Sums) -> float:
    """The two-sided p-value for a mean of 0. For rates it is McNemar's test.

    The variance is taken around 0, so that a few deals that all differ the same way prove little.
    """
    if not differences.squares:
        return 1.0
    return erfc(sqrt(differences.total**2 / differences.squares / 2))
