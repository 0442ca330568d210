"""The table of an evening's scores."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated

from annotated_types import MaxLen

from outplay.messages import Message, MessageIn, worded

from ....spreadsheets import csv_of, without_formula
from ....words.figures import figure
from ... import bounds
from ...bodies import body
from ...questions import Figures, Names, Question, score_in
from ...sources import Home


@body
class Evening(Question):
    names: Names
    scores: Annotated[list[Figures], MaxLen(bounds.EVENING_DEALS)]
    """For each deal, each seat's score as `score` gave it. A deal of fewer players has fewer."""

    def __post_init__(self) -> None:
        if any(len(row) > len(self.names) for row in self.scores):
            raise ValueError(Message("a deal has more scores than there are names"))


@body
class EveningTable:
    totals: list[str]
    leaders: list[int]
    """The seats with the highest total. There are none if all are level."""
    csv: str
    text: str
    """With tabs between the cells, to be pasted."""


def table(home: Home, question: Evening) -> EveningTable:
    """Add up the scores of some deals."""
    seats = range(len(question.names))
    totals = [Fraction(0) for _ in seats]
    for row in question.scores:
        for seat, score in zip(seats, row, strict=False):
            # Reading each sum back keeps its digits bounded.
            totals[seat] = score_in(figure(totals[seat] + score_in(score)))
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
    return Decimal(f"{round(score_in(score) * 10**6)}e-6" if "/" in score else score)


def _to_paste(cell: object) -> str:
    """A spreadsheet takes the quotes off pasted text, which would lay a formula bare."""
    text = str(without_formula(cell))
    return f"'{text}" if text.lstrip().startswith('"') else text
