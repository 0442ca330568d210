"""A rule sheet as one HTML page that needs no other file."""

from html import escape

from outplay.messages import Text
from outplay.messages.language import current

from ..words.faces import Card
from .blocks import Cards, Cell, Items, Name, Part, Section, Sheet, shown

# The same in every language.
_STYLE = """
body { font: 15px/1.4 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Noto Sans SC", sans-serif; }
body { color: #1c1c1c; background: #fff; max-width: 62em; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.9em; margin: 0 0 .2em; }
h2 { font-size: 1.25em; margin: .9em 0 .2em; break-after: avoid; }
p { margin: .3em 0; overflow-wrap: anywhere; }
ul { margin: 0; padding-left: 1.2em; }
section { overflow-x: auto; }
p:has(+ table) { break-after: avoid; }
table { border-collapse: collapse; width: 100%; margin-top: .3em; }
th { text-align: left; font-size: .8em; color: #555; border-bottom: 2px solid #1c1c1c; }
th, td { padding: .15em 1em .15em 0; }
td { border-bottom: 1px solid #ccc; }
td:first-child:nth-last-child(2) { width: 11em; }
td:last-child { min-width: 9em; }
tr, .figures { break-inside: avoid; }
.figures { width: auto; font-variant-numeric: tabular-nums; }
.figures :is(th, td) + * { text-align: right; min-width: 4.5em; }
.figures tr:last-child td { font-weight: 700; }
.second { color: #555; font-weight: 400; white-space: nowrap; }
.cards { display: flex; flex-wrap: wrap; gap: 2px; align-items: center; }
.cards { width: max-content; max-width: 36em; }
.plus { margin: 0 .2em; color: #555; }
.card { display: inline-flex; flex-direction: column; align-items: center; justify-content: center; }
.card { min-width: 1.5em; height: 2.2em; padding: 0 .08em; border: 1px solid #666; border-radius: .25em; }
.card { line-height: 1.05; font-weight: 600; white-space: nowrap; }
.joker span { font-size: .7em; padding: 0 .15em; }
.joker svg { width: 1.3em; height: 1.1em; fill: currentColor; }
.red { color: #c01c28; }
@media screen and (max-width: 40em) {
  table:not(.figures) thead { display: none; }
  table:not(.figures) tr { display: flex; flex-wrap: wrap; gap: .2em .6em; padding: .5em 0; }
  table:not(.figures) tr { align-items: center; border-top: 1px solid #ccc; }
  table:not(.figures) tr > td:nth-child(n) { width: auto; min-width: 0; padding: 0; border: 0; }
  table:not(.figures) td:last-child { flex-basis: 100%; }
  .cards { width: auto; }
}
@page { margin: 11mm 13mm; }
@media print { body { font-size: 8.5pt; line-height: 1.25; margin: 0; padding: 0; max-width: none; } }
@media print { section { overflow: visible; } }
"""

_JESTERS_CAP = (
    '<svg viewBox="0 0 24 20" aria-hidden="true">'
    '<path d="M6 16C6 11 5 9 2 9C4 4 8 6 9.5 10C9.5 7 10.5 4 12 3C13.5 4 14.5 7 14.5 10C16 6 20 4 22 9'
    'C19 9 18 11 18 16ZM6 17H18V19H6Z"/>'
    '<circle cx="2" cy="10.5" r="1.8"/><circle cx="12" cy="2" r="1.8"/><circle cx="22" cy="10.5" r="1.8"/>'
    "</svg>"
)


def _text(text: Text) -> str:
    return escape(shown(text))


def _card(card: Card) -> str:
    classes = " ".join(filter(None, ["card", "red" if card.red else "", "joker" if card.is_a_joker else ""]))
    if card.is_a_joker:
        return (
            f'<span class="{classes}">{_JESTERS_CAP}<span>{_text(card.rank)}{_text(card.suit)}</span></span>'
        )
    face = "".join(f"<span>{_text(part)}</span>" for part in (card.rank, card.suit) if part)
    return f'<span class="{classes}">{face}</span>'


def _second(name: Name) -> str:
    return f' <span class="second">{_text(name.second)}</span>' if shown(name.second) else ""


def _part(part: Part) -> str:
    if isinstance(part, Cards):
        groups = ("".join(map(_card, cards)) for cards in part if cards)
        return '<div class="cards">' + '<span class="plus">+</span>'.join(groups) + "</div>"
    if isinstance(part, Name):
        return f"<div><b>{_text(part.title)}</b>{_second(part)}</div>"
    if isinstance(part, Items):
        return "<ul>" + "".join(f"<li>{_text(item)}</li>" for item in part.items) + "</ul>"
    return f"<div>{_text(part)}</div>" if shown(part) else ""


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
            '<table class="figures">' if table.has_figures else "<table>",
            f"<thead><tr>{headings}</tr></thead><tbody>",
            *map(_row, table.rows),
            "</tbody></table>",
        ]
    return "\n".join([*lines, "</section>"])


def as_html(sheet: Sheet) -> str:
    language = current.get().code.replace("_", "-")
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{_text(language)}">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{_text(sheet.name.title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
            f"<h1>{_text(sheet.name.title)}{_second(sheet.name)}</h1>",
            *([f"<p>{_text(sheet.origin)}</p>"] if sheet.origin else []),
            *map(_section, sheet.sections),
            "</body>\n</html>",
        ]
    )
