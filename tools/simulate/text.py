"""A report for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from unicodedata import east_asian_width

from outplay.messages import printable
from outplay.phrases import counted

from .measures import RATES
from .report import Comparison, Difference, Figure, Report, Summary

_OUTCOMES = {"win": "wins", "tie": "ties", "score": "mean score"}
_OF_A_DEAL = {"tie": "tied deals", "turns": "turns a deal", "plays": "plays a deal"}
_USES = {"plays": "plays a deal", "played": "deals with one"}


def as_text(report: Report) -> str:
    parts = [[headline(report)], *map(_summary, report.rulesets)]
    parts += [_comparison(comparison, report) for comparison in report.comparisons]
    return "\n\n".join("\n".join(lines) for lines in parts)


def headline(report: Report) -> str:
    deals = counted(report.requested, "deal")
    return (
        f"{deals if report.complete else f'{report.games:,} of {deals}'}, seed {report.seed}, "
        f"bots: {printable(', '.join(report.bots))}. Intervals are at {report.confidence:.0%}."
    )


def subject(figure: Figure) -> str:
    """Whom or what a figure is about."""
    if figure.group == "deal":
        return _OF_A_DEAL[figure.measure]
    return f"seat {figure.name}" if figure.group == "seat" else printable(figure.name)


def _summary(summary: Summary) -> list[str]:
    def table(corner: str, groups: Sequence[str], columns: dict[str, str]) -> list[str]:
        chosen = (f for f in summary.figures if f.group in groups and f.measure in columns)
        rows = [list(row) for _, row in groupby(chosen, lambda figure: (figure.group, figure.name))]
        return _aligned([[corner, *columns.values()], *([subject(row[0]), *map(_cell, row)] for row in rows)])

    has_ties = any(figure.value for figure in summary.figures if figure.measure == "tie")
    columns = {measure: word for measure, word in _OUTCOMES.items() if has_ties or measure != "tie"}
    return [
        printable(f"{summary.label}: {summary.title}"),
        *table("", ("seat", "side", "role"), columns),
        "",
        *_aligned([[subject(figure), _cell(figure)] for figure in summary.figures if figure.group == "deal"]),
        "",
        *table("combination", ("combination",), _USES),
    ]


def _comparison(comparison: Comparison, report: Report) -> list[str]:
    differences = comparison.differences
    real = sum(difference.more_than_noise for difference in differences)
    if not any(difference.value for difference in differences):
        verdict = f"No difference in any of {counted(len(differences), 'figure')}."
        differences = []
    elif real:
        verdict = f"More than noise: {real} of {counted(len(differences), 'difference')}."
    else:
        verdict = f"None of {counted(len(differences), 'difference')} is more than noise."
    allowance = f"Intervals and verdicts allow for the {counted(report.comparisons_made, 'comparison')} made."
    return [
        printable(f"{comparison.label} minus {comparison.baseline}"),
        *(f"  {line}" for line in (verdict, *comparison.notes, *[allowance] * bool(differences))),
        *_aligned(list(_differences(differences))),
    ]


def _differences(differences: list[Difference]) -> Iterator[list[str]]:
    for found in differences:
        measure = "" if found.group == "deal" else f", {(_OUTCOMES | _USES)[found.measure]}"
        verdict = "more than noise" if found.more_than_noise else "could be noise"
        yield [subject(found) + measure, _cell(found, "+"), verdict]


def _cell(figure: Figure, sign: str = "") -> str:
    form = sign + ("z.1%" if figure.measure in RATES else "z.3f" if figure.group == "combination" else "z.2f")
    if figure.low is None:
        ends = "too few deals"
    else:
        ends = "never varied" if figure.low == figure.high else f"{figure.low:{form}} to {figure.high:{form}}"
    return f"{figure.value:{form}} ({ends})"


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(character) in "WF") for character in text)


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return [
        "".join(f"  {c}{' ' * (w - _width(c))}" for c, w in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]
