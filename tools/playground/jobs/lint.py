"""Lint findings, with the places to mark."""

from contextlib import suppress
from typing import Literal

from outplay import RulesetError, limits
from outplay.document.files import open_parent
from outplay.document.reader import extends_of
from outplay.messages import worded
from outplay.problems import Fault, Source

from ...lint.finding import Finding
from ...lint.run import lint
from .. import replies
from ..bodies import body
from ..questions import AboutRules
from ..sources import Home, objection, source_of, text_reply


@body
class Problem(replies.Line):
    column: int
    width: int
    level: Literal["error", "warning", "note"]
    code: str
    message: str
    remedy: str
    witnesses: list[str]
    record: str | None


@body
class Problems:
    problems: list[Problem]
    parents: list[replies.Text]
    """The files that the ruleset extends, also if it does not load."""


def find_problems(home: Home, question: AboutRules) -> Problems:
    """Mistakes and contradictions in a ruleset."""
    source = source_of(home, question)
    if problem := objection(home, source):
        return Problems(problems=[_reply(Finding(problem), [source.path])], parents=[])
    found = lint(source, question.options)
    places = (finding.problem.place.source for finding in found)
    layers = {layer.path: layer for layer in (*_with_parents(source), *places)}
    return Problems(
        problems=[_reply(finding, list(layers)) for finding in found],
        parents=list(map(text_reply, layers.values()))[1:],
    )


def _with_parents(source: Source) -> list[Source]:
    """A ruleset and each parent that can be opened, whatever errors they have."""
    layers = [source]
    with suppress(Fault, RulesetError):
        while len(layers) <= limits.EXTENDS_DEPTH and (extends := extends_of(layers[-1])):
            layers.append(open_parent(extends))
    return layers


def _reply(finding: Finding, paths: list[str]) -> Problem:
    problem, place = finding.problem, finding.problem.place
    return Problem(
        file=place.source.label,
        line=place.line,
        layer=paths.index(place.source.path),
        column=place.column,
        width=place.width,
        level=problem.level,
        code=problem.code,
        message=worded(problem.message),
        remedy=worded(problem.remedy),
        witnesses=list(finding.witnesses),
        record=finding.record_with_rules,
    )
