"""Small pieces of English that messages share, and the safe quoting of users' text."""

from collections.abc import Iterable, Sequence

from outplay.messages import closest, printable, quoted


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = list(items) or ["none"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def suggestion(word: str, choices: Sequence[str], noun: str = "choices") -> str:
    """A remedy for an unknown word: the close choice, or else all of them."""
    if match := closest(word, choices):
        return f"did you mean {quoted(match)}?"
    if not choices:
        return f"there are no {noun}"
    shown = [*map(printable, choices[:20]), *([f"{len(choices) - 20} more"] if len(choices) > 20 else [])]
    return f"the {noun} are {listed(shown)}" if len(choices) > 1 else f"there is only {shown[0]}"
