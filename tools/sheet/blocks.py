"""A rule sheet before it is worded as Markdown or HTML. It holds no markup, so each format escapes all of it."""

from typing import NamedTuple

from outplay.messages import Phrase, Spaced, Text, printable, worded

from ..words.faces import Card


class Cards(NamedTuple):
    body: tuple[Card, ...]
    kickers: tuple[Card, ...] = ()


class Name(NamedTuple):
    title: Text
    second: Text = ""
    """What it is called in another language, or what tells it from others of its title."""


class Items(NamedTuple):
    """A list of cases or of steps."""

    items: tuple[Text, ...]


Part = Text | Cards | Name | Items

Cell = tuple[Part, ...]
"""A cell of a table, with a line for each of its parts."""

Row = tuple[Cell, ...]


class Table(NamedTuple):
    headings: tuple[Text, ...]
    rows: list[Row]
    has_figures: bool = False
    """All but its first column are numbers, or the like."""


class Section(NamedTuple):
    heading: Phrase
    paragraphs: list[Text]
    table: Table | None = None


class Sheet(NamedTuple):
    name: Name
    origin: Text
    """For a variant, the sentence that says of which game."""
    sections: list[Section]


def shown(text: Text) -> str:
    """A text of the sheet in the reader's language, with any control characters from the ruleset spelled out."""
    return printable(worded(Spaced(text)))
