"""A report as CSV, with one figure or difference a row."""

from dataclasses import asdict, fields

from ..spreadsheets import csv_of
from .report import Difference, Report


def as_csv(report: Report) -> str:
    rows = [{"ruleset": s.label} | asdict(figure) for s in report.rulesets for figure in s.figures]
    rows += [
        {"ruleset": c.label, "baseline": c.baseline, "same_deals": c.same_deals} | asdict(difference)
        for c in report.comparisons
        for difference in c.differences
    ]
    columns = ["ruleset", "baseline", *(field.name for field in fields(Difference)), "same_deals"]
    return csv_of([columns, *([row.get(column, "") for column in columns] for row in rows)])
