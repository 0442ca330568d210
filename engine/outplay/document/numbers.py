"""Numbers and ranges as rulesets write them: `3`, `4..8`, `5..`."""

import re
from typing import NamedTuple

from outplay import limits
from outplay.document.nodes import Node, Text
from outplay.messages import quoted
from outplay.problems import Fault, fault

LARGEST = limits.CARDS_IN_A_MOVE

_SPAN = re.compile(r"\s*([0-9]+)\s*(?:(\.\.)\s*([0-9]+)?\s*)?")


class Span(NamedTuple):
    low: int
    high: int | None
    """None if the range is open."""

    def holds(self, number: int) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)

    def up_to(self, most: int) -> range:
        return range(self.low, min(most, most if self.high is None else self.high) + 1)

    @property
    def varies(self) -> bool:
        return self.low != self.high

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low} or more"
        return f"{self.low} to {self.high}" if self.varies else str(self.low)


def span(node: Node, least: int = 1) -> Span:
    if not isinstance(node, Text):
        raise Fault

    def wrong(code: str, cause: str, remedy: str) -> Fault:
        if node.settings:
            return fault(code, f"with {node.settings}, {cause}", node.place, "give the option another value")
        return fault(code, cause, node.place, remedy)

    shown = quoted(node.value)
    match = _SPAN.fullmatch(node.value)
    if not match:
        raise wrong("wrong-type", f"{shown} is not a number or a range", "write it like 3, 4..8 or 5..")
    ends = [digits.lstrip("0") or "0" for digits in (match[1], match[3]) if digits]
    if any(len(digits) > 4 or int(digits) > LARGEST for digits in ends):
        remedy = 'use a smaller number; a range such as "5.." has no end'
        raise wrong("too-large", f"{shown} is past the limit of {LARGEST}", remedy)
    low, high = int(ends[0]), int(ends[-1])
    if high < low:
        raise wrong("backward-range", f"the range {shown} runs backward", f"write {high}..{low}")
    if low < least:
        raise wrong("wrong-type", f"{shown} is too small", f"write {least} or more")
    return Span(low, None if match[2] and not match[3] else high)


def number(node: Node, least: int = 1) -> int:
    found = span(node, least)
    if found.varies:
        raise fault("wrong-type", "this must be one number, not a range", node.place, f"write {found.low}")
    return found.low


def spell_out(first: str, count: int) -> list[str]:
    """So many consecutive numbers from `first`, or none if that is no small number."""
    return [str(int(first) + step) for step in range(count)] if first.isdecimal() and len(first) < 5 else []
