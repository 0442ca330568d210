"""A rule sheet as one HTML page that needs no other file."""

from html import escape

from outplay.messages import Message, Text

from ..words.faces import Card
from .blocks import Cards, Cell, Name, Section, Sheet, shown

_LANGUAGE_TAG = Message("en")
"""Each language translates this as its own tag."""

# The same in every language.
_STYLE = """
body { font: 15px/1.4 system-ui, sans-serif; color: #1c1c1c; background: #fff; }
body { max-width: 62em; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 2em; margin: 0 0 .2em; }
h2 { font-size: 1.25em; margin: 1.4em 0 .3em; break-after: avoid; }
p { margin: .3em 0; overflow-wrap: anywhere; }
section { overflow-x: auto; }
section > p { break-after: avoid; }
table { border-collapse: collapse; width: 100%; margin-top: .5em; }
th { text-align: left; font-size: .8em; color: #555; border-bottom: 2px solid #1c1c1c; }
th, td { padding: .3em 1em .3em 0; }
td { border-bottom: 1px solid #ccc; }
td:first-child:nth-last-child(2) { min-width: 7em; }
td:last-child { min-width: 9em; }
tr { break-inside: avoid; }
.local { color: #555; white-space: nowrap; }
.cards { display: flex; flex-wrap: wrap; gap: 2px; align-items: center; margin: 2px 0; }
.cards { width: max-content; max-width: 32em; }
.plus { margin: 0 .2em; color: #555; }
.card { display: inline-flex; flex-direction: column; align-items: center; justify-content: center; }
.card { min-width: 1.5em; height: 2.3em; padding: 0 .08em; border: 1px solid #666; border-radius: .25em; }
.card { line-height: 1.05; font-weight: 600; }
.red { color: #c01c28; }
@media screen and (max-width: 40em) { .cards { width: auto; min-width: 8em; } body { font-size: 13px; } }
@page { margin: 14mm; }
@media print { body { font-size: 9pt; margin: 0; padding: 0; max-width: none; } }
@media print { section { overflow: visible; } }
"""


def _text(text: Text) -> str:
    return escape(shown(text))


def _card(card: Card) -> str:
    face = "".join(f"<span>{_text(part)}</span>" for part in (card.rank, card.suit) if part)
    return f'<span class="card red">{face}</span>' if card.red else f'<span class="card">{face}</span>'


def _part(part: Text | Cards | Name) -> str:
    if isinstance(part, Cards):
        groups = ("".join(map(_card, cards)) for cards in part if cards)
        return '<div class="cards">' + '<span class="plus">+</span>'.join(groups) + "</div>"
    if isinstance(part, Name):
        return f'<div><b>{_text(part.title)}</b> <span class="local">{_text(part.local_name)}</span></div>'
    return f"<div>{_text(part)}</div>"


def _row(cells: tuple[Cell, ...]) -> str:
    return "<tr>" + "".join(f"<td>{''.join(map(_part, cell))}</td>" for cell in cells) + "</tr>"


def _section(section: Section) -> str:
    lines = [
        "<section>",
        f"<h2>{_text(section.heading)}</h2>",
        *(f"<p>{_text(p)}</p>" for p in section.paragraphs),
    ]
    if table := section.table:
        headings = "".join(f'<th scope="col">{_text(heading)}</th>' for heading in table.headings)
        lines += [
            f"<table><thead><tr>{headings}</tr></thead><tbody>",
            *map(_row, table.rows),
            "</tbody></table>",
        ]
    return "\n".join([*lines, "</section>"])


def as_html(sheet: Sheet) -> str:
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{_text(_LANGUAGE_TAG)}">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{_text(sheet.title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
            f"<h1>{_text(sheet.title)}</h1>",
            *([f"<p>{_text(sheet.note)}</p>"] if sheet.note else []),
            *map(_section, sheet.sections),
            "</body>\n</html>",
        ]
    )
