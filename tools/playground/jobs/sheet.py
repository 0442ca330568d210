"""The rule sheet as plain data, so that the page never has to take in markup."""

from dataclasses import field

from outplay import inner

from ...analysis.deck_moves import DeckMoves
from ...sheet import blocks
from ...sheet.blocks import shown
from ...sheet.compose import compose
from ...sheet.html import as_html
from .. import replies
from ..bodies import body
from ..questions import AboutRules
from ..sources import Home, rules_of
from .cards import face_of


@body
class Part:
    """A line of a cell: words, a name, or groups of cards."""

    text: str = ""
    name: str = ""
    cards: list[list[replies.Face]] = field(default_factory=list)


@body
class SheetSection:
    heading: str
    paragraphs: list[str]
    headings: list[str]
    rows: list[list[list[Part]]]
    has_figures: bool
    """The table is one of numbers, which must stay in its columns on a narrow screen."""


@body
class Sheet:
    title: str
    note: str
    sections: list[SheetSection]
    html: str
    """The same sheet as a page for printing."""


def sheet(home: Home, question: AboutRules) -> Sheet:
    """The rule sheet."""
    composed = compose(DeckMoves(inner.compiled(rules_of(home, question))))
    sections = list(map(_section, composed.sections))
    return Sheet(
        title=shown(composed.name.title),
        note=shown(composed.origin),
        sections=sections,
        html=as_html(composed),
    )


def _section(section: blocks.Section) -> SheetSection:
    table = section.table or blocks.Table((), [])
    return SheetSection(
        heading=shown(section.heading),
        paragraphs=list(map(shown, section.paragraphs)),
        headings=list(map(shown, table.headings)),
        rows=[[[line for part in cell for line in _lines(part)] for cell in row] for row in table.rows],
        has_figures=table.has_figures,
    )


def _lines(part: blocks.Part) -> list[Part]:
    if isinstance(part, blocks.Cards):
        return [Part(cards=[list(map(face_of, group)) for group in part if group])]
    if isinstance(part, blocks.Name):
        return [Part(name=shown(part.title), text=shown(part.second))]
    if isinstance(part, blocks.Items):
        return [Part(text=f"• {shown(item)}") for item in part.items]
    return [Part(text=shown(part))] if shown(part) else []
