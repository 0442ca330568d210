"""Findings as text, as JSON and as GitHub annotations."""

import unicodedata
from collections.abc import Callable

from outplay.messages import printable
from outplay.problems import Place

from .finding import Finding

_COLOURS = {"error": "red", "warning": "yellow", "note": "blue"}
_LINE_SHOWN = 120


def as_text(finding: Finding, coloured: Callable[[str, str], str]) -> str:
    code, message, place, remedy, level = finding.problem
    before, marked, after = _excerpt(place)
    number = str(place.line)
    marks = " " * _width(before) + coloured("^" * max(1, _width(marked)), _COLOURS[level])
    return (
        f"{place}:{place.column}: {coloured(level, _COLOURS[level])}: {message} [{code}]\n"
        f"  {number} | {before}{marked}{after}".rstrip()
        + f"\n  {' ' * len(number)} | {marks} {remedy}"
    )


def _excerpt(place: Place) -> tuple[str, str, str]:
    lines = place.source.text.split("\n")
    line = lines[place.line - 1].replace("\t", " ") if place.line <= len(lines) else ""
    start = place.column - 1
    end = start + min(place.width, _LINE_SHOWN)
    before, after = line[:start], line[end:]
    if len(line) > _LINE_SHOWN:
        before = "…" + before[-40:] if len(before) > 40 else before
        after = after[:40] + "…" if len(after) > 40 else after
    return printable(before), printable(line[start:end]), printable(after)


def _width(text: str) -> int:
    """Columns on a terminal, where Chinese characters take two."""
    return sum(
        0 if unicodedata.category(c) == "Mn" else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text
    )


def as_fields(finding: Finding) -> dict[str, object]:
    code, message, place, remedy, level = finding.problem
    where = {"file": place.source.path, "line": place.line, "column": place.column}
    return where | {
        "level": level,
        "code": code,
        "message": message,
        "remedy": remedy,
        "witnesses": finding.witnesses,
        "record": finding.record,
    }


def as_annotation(finding: Finding) -> str:
    code, message, place, remedy, level = finding.problem

    def escaped(text: str, signs: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in "%\r\n" + signs else c for c in text)

    where = f"file={escaped(place.source.path, ':,')},line={place.line},col={place.column}"
    return (
        f"::{'notice' if level == 'note' else level} {where},title={code}::{escaped(f'{message}; {remedy}')}"
    )
