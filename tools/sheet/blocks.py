"""A rule sheet before it is worded as Markdown or HTML. It holds no markup, so each format escapes all of it."""

from typing import NamedTuple

from outplay.messages import Phrase, Text, printable, worded

from ..words.faces import Card


class Cards(NamedTuple):
    body: tuple[Card, ...]
    kickers: tuple[Card, ...] = ()


class Name(NamedTuple):
    title: Text
    local_name: Text = ""


Cell = tuple[Text | Cards | Name, ...]
"""A cell of a table, with a line for each of its parts."""

Row = tuple[Cell, ...]


class Table(NamedTuple):
    headings: tuple[Phrase, ...]
    rows: list[Row]


class Section(NamedTuple):
    heading: Phrase
    paragraphs: list[Text]
    table: Table | None = None


class Sheet(NamedTuple):
    title: str
    note: str
    sections: list[Section]


def shown(text: Text) -> str:
    """A text of the sheet in the reader's language, with any control characters from the ruleset spelled out."""
    return printable(worded(text))
