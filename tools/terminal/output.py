"""Words the commands' messages and prints them."""

import os
import re
import sys
from collections.abc import Iterable
from typing import TextIO

from outplay.messages import Joined, Local, Message, MessageIn, Phrase, Text, listed, printable, worded

from . import streams

_COLOURS = {"red": "\x1b[1;31m", "green": "\x1b[1;32m", "yellow": "\x1b[1;33m", "blue": "\x1b[1;34m"}
_PLAIN = "\x1b[0m"


def say(*lines: Text, file: TextIO | None = None, end: str = "\n", flush: bool = False) -> None:
    """Prints each text as one line, in the language that is being spoken.

    Control characters other than our own colours are spelled out, so that a name from a ruleset can neither
    move the cursor nor add a line.
    """
    print(*(_escaped(worded(line)) for line in lines), sep="\n", file=file, end=end, flush=flush)


def lines_of(text: Text) -> list[str]:
    """The worded lines of a text that is meant to have several."""
    return worded(text).split("\n")


def complain(text: Text) -> None:
    """Says on standard error, after the program's name, why something cannot be done."""
    sys.stdout.flush()
    say(*lines_of(Joined(": ", ["outplay", text])), file=sys.stderr)


def _escaped(line: str) -> str:
    if not _wants_colour():
        return printable(line)
    codes = [*_COLOURS.values(), _PLAIN]
    parts = re.split(f"({'|'.join(map(re.escape, codes))})", line)
    return "".join(part if part in codes else printable(part) for part in parts)


def _wants_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return streams.turn_on_colour()


def coloured(text: Text, colour: str) -> Text:
    return Joined("", [_COLOURS[colour], text, _PLAIN]) if _wants_colour() else text


def labelled(label: Text, text: Text) -> Phrase:
    return Message("{label}: {text}", label=label, text=text)


def with_commas(items: Iterable[Text]) -> Phrase:
    return Joined(Message(", "), items)


def clauses(items: list[Text]) -> Phrase:
    """Clauses in a row. A language that joins only nouns with its "and" has commas alone."""
    return Local(listed(items), Joined(MessageIn("between clauses", ", "), items))


def width_of(text: str) -> int:
    """The columns that a text takes on a terminal, where a Chinese character takes two."""
    from unicodedata import category, east_asian_width

    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if category(c) != "Mn")


def aligned(rows: Iterable[Iterable[Text]], right: range = range(0)) -> list[str]:
    """The worded lines of a table. The columns in `right` are set flush right."""
    cells = [[printable(worded(cell)) for cell in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - width_of(cell))
        return padding + cell if column in right else cell + padding

    return ["  ".join(padded(column, cell) for column, cell in enumerate(row)).rstrip() for row in cells]
