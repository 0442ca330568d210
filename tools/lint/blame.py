"""Puts each finding about meaning in the file that caused it, and on the line that did."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from outplay import OutplayError
from outplay.document.nodes import Table
from outplay.problems import Place

from .finding import Finding
from .trial import Trial

_MOST_CHANGES_TRIED = 24

# That an inherited part is left with nothing to do is the natural result of a deletion.
_LEFT_OVER = ("idle-rule", "unused-ladder", "unused-order")


def blamed(trial: Trial, settings: Mapping[str, object]) -> list[Finding]:
    """What the parent has too stays the parent's. The rest is the variant's."""
    own, *parents = trial.layers
    if not (trial.meaning and parents):
        return trial.meaning
    inherited = {finding.key: finding for finding in blamed(Trial(parents, {}, ()), {})}
    strays = {
        f.key for f in trial.meaning if f.key not in inherited and f.problem.place.source != own.place.source
    }
    causes: dict[tuple[str, ...], Place] = {}
    for place, without_it in list(_each_change_undone(own))[:_MOST_CHANGES_TRIED]:
        if strays <= set(causes):
            break
        try:
            other = Trial([without_it, *parents], settings, ())
        except OutplayError:  # the change declared an option that is being set
            continue
        if other.whole:
            causes = dict.fromkeys(strays - {finding.key for finding in other.meaning}, place) | causes
    found = []
    for finding in trial.meaning:
        if finding.key in inherited:
            old = inherited[finding.key].problem
            finding = finding.changed(place=old.place, level=old.level)
        elif finding.key in strays:
            left_over = finding.problem.code in _LEFT_OVER and not finding.witnesses
            place = causes.get(finding.key, own.entries["extends"].key)
            more = f" (inherited from {finding.problem.place})"
            finding = finding.changed(place=place, level="note" if left_over else None, more=more)
        found.append(finding)
    return found


def _each_change_undone(layer: Table) -> Iterator[tuple[Place, Table]]:
    """The file without each of its entries in turn, then without each whole section."""
    changes = {
        name: node
        for name, node in layer.entries.items()
        if name not in ("extends", "name", "title", "note", "examples", "format")
    }
    for name, section in changes.items():
        for key, node in section.entries.items() if isinstance(section, Table) else ():
            assert isinstance(section, Table)
            rest = replace(section, entries={k: v for k, v in section.entries.items() if k != key})
            yield node.key, replace(layer, entries=layer.entries | {name: rest})
    for name, section in changes.items():
        yield section.key, replace(layer, entries={k: v for k, v in layer.entries.items() if k != name})
