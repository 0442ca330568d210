"""Small pieces of English that messages share, and the safe quoting of users' text."""

from collections.abc import Iterable, Sequence

SHOWN = 80
"""The most characters of a user's text that a message repeats."""


def printable(text: str) -> str:
    """The text with control and invisible characters spelled out, so that a terminal only shows it."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\u3000\xa0" else ascii(c)[1:-1] for c in text)


def quoted(text: str, around: int = 0) -> str:
    """The text in quotes, cut down to the part around an index if it is long."""
    if len(text) > SHOWN:
        start = max(0, min(around - SHOWN // 2, len(text) - SHOWN))
        end = start + SHOWN
        before, after = "…" * (start > 0), "…" * (end < len(text))
        text = before + text[start + len(before) : end - len(after)] + after
    return f'"{printable(text)}"'


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = list(items) or ["none"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def closest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is probably a slip for."""
    from difflib import get_close_matches
    from unicodedata import normalize

    folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(
        normalize("NFKC", word[:SHOWN]).casefold().replace("_", "-"), folded, n=1, cutoff=0.7
    )
    return folded[matches[0]] if matches else None


def suggestion(word: str, choices: Sequence[str], noun: str = "choices") -> str:
    """A remedy for an unknown word: the close choice, or else all of them."""
    if match := closest(word, choices):
        return f"did you mean {quoted(match)}?"
    if not choices:
        return f"there are no {noun}"
    shown = [*map(printable, choices[:20]), *([f"{len(choices) - 20} more"] if len(choices) > 20 else [])]
    return f"the {noun} are {listed(shown)}" if len(choices) > 1 else f"there is only {shown[0]}"
