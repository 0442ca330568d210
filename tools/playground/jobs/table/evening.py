"""The table of an evening's scores."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Annotated

from annotated_types import MaxLen

from outplay import limits
from outplay.messages import Message, MessageIn, quoted, worded

from ....spreadsheets import csv_of, without_formula
from ....words.figures import figure
from ... import bounds
from ...bodies import body
from ...questions import Name, Question
from ...refusals import bad_request
from ...sources import Home

Names = Annotated[list[Name], MaxLen(limits.PLAYERS)]
Figures = Annotated[list[Name], MaxLen(limits.PLAYERS)]

_FIGURE = re.compile(r"-?[0-9]{1,40}(\.[0-9]{1,6}|/[1-9][0-9]{0,39})?")


@body
class Evening(Question):
    names: Names
    scores: Annotated[list[Figures], MaxLen(bounds.EVENING_DEALS)]
    """For each deal, each seat's score as `score` gave it."""


@body
class EveningTable:
    totals: list[str]
    leaders: list[int]
    """The seats with the highest total. There are none if all are level."""
    csv: str
    text: str
    """With tabs between the cells, to be pasted."""


def number_of(text: str) -> Fraction:
    if not _FIGURE.fullmatch(text):
        raise bad_request(Message("{given} is no score", given=quoted(text)))
    return Fraction(text)


def table(home: Home, question: Evening) -> EveningTable:
    """Add up the scores of some deals."""
    seats = range(len(question.names))
    totals = [Fraction(0) for _ in seats]
    for row in question.scores:
        for seat, score in zip(seats, row, strict=False):
            totals[seat] = number_of(figure(totals[seat] + number_of(score)))
    rows: list[list[object]] = [[worded(MessageIn("column", "Deal")), *question.names]]
    rows += [[number, *map(_cell, row)] for number, row in enumerate(question.scores, 1)]
    rows.append([worded(MessageIn("column", "Total")), *(_cell(figure(total)) for total in totals)])
    return EveningTable(
        totals=list(map(figure, totals)),
        leaders=[seat for seat in seats if min(totals) < totals[seat] == max(totals)],
        csv=csv_of(rows),
        text="".join("\t".join(map(_to_paste, row)) + "\n" for row in rows),
    )


def _cell(score: str) -> Decimal:
    """A spreadsheet would take a fraction such as 1/3 for a date."""
    number = number_of(score)
    return Decimal(score) if "/" not in score else round(Decimal(number.numerator) / number.denominator, 6)


def _to_paste(cell: object) -> str:
    """A spreadsheet takes the quotes off pasted text, which would lay a formula bare."""
    text = str(without_formula(cell))
    return f"'{text}" if text.lstrip().startswith('"') else text
