"""A report as CSV, with one figure or difference a row."""

import csv
import io
from dataclasses import asdict, fields
from unicodedata import normalize

from outplay.messages import printable

from .report import Difference, Report


def as_csv(report: Report) -> str:
    rows = [{"ruleset": s.label} | asdict(figure) for s in report.rulesets for figure in s.figures]
    rows += [
        {"ruleset": c.label, "baseline": c.baseline, "same_deals": c.same_deals} | asdict(difference)
        for c in report.comparisons
        for difference in c.differences
    ]
    columns = ["ruleset", "baseline", *(field.name for field in fields(Difference)), "same_deals"]
    text = io.StringIO()
    # All text is quoted, so that a spreadsheet that splits at semicolons finds no cell inside it.
    writer = csv.DictWriter(text, columns, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({column: _without_formula(cell) for column, cell in row.items()} for row in rows)
    return text.getvalue()


def _without_formula(cell: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@")) else text
