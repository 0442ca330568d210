"""Rows as CSV, in which text stays text."""

import csv
import io
from collections.abc import Iterable
from unicodedata import normalize

from outplay.messages import printable


def csv_of(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    # All text is quoted, so that a spreadsheet that splits at semicolons finds no cell inside it.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(without_formula, row) for row in rows)
    return text.getvalue()


def without_formula(cell: object) -> object:
    """Text that a spreadsheet would take for a formula gets an apostrophe."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@")) else text
