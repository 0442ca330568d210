"""Moves each finding about meaning to the file and the line that caused it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice

from outplay import OutplayError
from outplay.document.nodes import Table
from outplay.loading import remake_from
from outplay.messages import Message
from outplay.problems import Place

from .finding import Finding, Key
from .trial import SPARE_PARTS, Trial

_MOST_CHANGES_TRIED = 40
_NO_CHANGES = ("format", "name", "title", "note", "extends", "examples")

# A deletion naturally leaves inherited parts with nothing to do, so these findings are then only notes.
_LEFT_OVER = ("idle-rule", "unused-ladder", "unused-order", "unused-term", "empty-selection", *SPARE_PARTS)


def blamed(trial: Trial, settings: Mapping[str, object]) -> list[Finding]:
    """The trial's findings about meaning, each at its cause.

    A finding that the parent has too stays in the parent. Any other that points into a parent is moved to the
    variant's change that causes it, which is found by undoing the changes one at a time.
    """
    own, *parents = trial.layers
    if not (trial.meaning and parents):
        return trial.meaning
    inherited = {finding.key: finding for finding in blamed(Trial(parents, {}, ()), {})}
    misplaced = {
        f.key for f in trial.meaning if f.key not in inherited and f.problem.place.source != own.place.source
    }
    causes: dict[Key, Place] = {}
    for place, without_it in islice(_each_change_undone(own), _MOST_CHANGES_TRIED):
        if misplaced <= set(causes):
            break
        try:
            other = Trial([without_it, *parents], settings, ())
        except OutplayError:  # the change declared an option that is being set
            continue
        if other.rules and other.whole >= trial.whole:
            other.rules.recipe = other.rules.recipe._replace(make=partial(remake_from, other.layers))
            causes = dict.fromkeys(misplaced - {finding.key for finding in other.meaning}, place) | causes
    found = []
    for finding in trial.meaning:
        if finding.key in inherited:
            old = inherited[finding.key].problem
            finding = finding.moved(old.place, old.level)
        elif finding.key in misplaced:
            left_over = finding.problem.code in _LEFT_OVER and not finding.witnesses
            place = causes.get(finding.key, own.entries["extends"].key)
            origin = Message("inherited from {place}", place=str(finding.problem.place))
            finding = finding.moved(place).with_remark(origin)
            if left_over:
                note = finding.problem._replace(level="note", remedy=Message("this does no harm"))
                finding = finding._replace(problem=note)
        found.append(finding)
    return found


def _each_change_undone(table: Table, depth: int = 0) -> Iterator[tuple[Place, Table]]:
    """A mapping without each of its entries in turn, the innermost first."""
    for key, node in table.entries.items():
        if depth == 0 and key in _NO_CHANGES:
            continue
        for place, smaller in _each_change_undone(node, depth + 1) if isinstance(node, Table) else ():
            yield place, replace(table, entries=table.entries | {key: smaller})
        yield node.key, replace(table, entries={k: v for k, v in table.entries.items() if k != key})
