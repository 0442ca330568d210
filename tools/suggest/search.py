"""A beam search for edits that make some examples pass. Unless it is given a time, it repeats exactly."""

from collections.abc import Iterator, Sequence
from math import log2
from typing import NamedTuple

from outplay import limits

from ..lint.finding import Finding
from . import candidates
from .drafts import Draft, Drafts
from .edits import Edit

_BEAM = 5
_EXAMPLES_AT_A_TIME = 4
"""How many of a draft's failing examples are asked for edits."""

_COST_OF_A_STEP = 9
"""What it is expected to cost to clear one more thing that stands in the way."""

_WEIGHT_OF_DISTURBANCE = 0.5
"""What it adds to the cost of an edit to change twice as much."""

_COST_OF_AN_OBJECTION = 3
_MARGIN_FOR_ONE_EDIT = 5
_MARGIN_FOR_SEVERAL = 3
"""Edits are tried as long as they cost at most this much more than the best that is known to work."""

_SHARE_OF_A_ROUND = 0.55
_MOST_SOLUTIONS = 16


class Attempt(NamedTuple):
    draft: Draft
    edits: tuple[Edit, ...]

    @property
    def cost(self) -> float:
        return sum(edit.cost for edit in self.edits) + _WEIGHT_OF_DISTURBANCE * log2(
            1 + self.draft.disturbance
        )


class Search:
    def __init__(self, drafts: Drafts, examples: Sequence[int], work: int) -> None:
        """Only the `examples` with these indexes need to pass."""
        self._drafts = drafts
        self._examples = examples
        self._limit = drafts.spent + work
        self._seen = {drafts.start.text}
        self._spent: set[tuple[str, int, int]] = set()
        """The edits that were no step forward, or the last step, each with its example and that one's distance."""
        self.objection: Finding | None = None
        """What lint had against the first edit that made the examples pass."""

    def solutions(self, most: int = _MOST_SOLUTIONS) -> list[Attempt]:
        """Attempts that pass the examples and the quick checks of lint, the cheapest first."""
        found: list[Attempt] = []
        beam = [Attempt(self._drafts.start, ())]
        for depth in range(1, limits.SUGGESTED_EDITS + 1):
            beam = self._round(beam, found, most, is_last=depth == limits.SUGGESTED_EDITS)
        return sorted(found, key=lambda attempt: attempt.cost)

    def _round(self, beam: list[Attempt], found: list[Attempt], most: int, is_last: bool) -> list[Attempt]:
        """Tries one more edit on each attempt. It adds to `found`, and returns the best unfinished attempts."""
        drafts = self._drafts
        spent = drafts.spent
        limit = spent + (self._limit - spent) * (1 if is_last else _SHARE_OF_A_ROUND)
        unfinished: list[Attempt] = []
        steps = [(attempt, *step) for attempt in beam for step in self._steps(attempt)]
        steps.sort(key=lambda step: self._outlook(step[0]) + step[1].cost)
        for attempt, edit, index in steps:
            edits = (*attempt.edits, edit)
            is_for_an_example = index is not None and self._distance(attempt.draft) > 0
            mark = edit.key, index or 0, attempt.draft.distance(index or 0)
            if len(found) >= most or (found and attempt.cost + edit.cost > self._bound(found, len(edits))):
                continue
            if drafts.has_spent(limit if unfinished or found else self._limit):
                break
            if is_for_an_example and attempt.edits and mark in self._spent:
                continue
            draft = drafts.after(attempt.draft, edit)
            if draft and draft.text in self._seen:
                continue
            if draft and self._is_a_step(attempt.draft, draft, edit, index):
                self._seen.add(draft.text)
                if self._distance(draft) or draft.objections:
                    unfinished.append(Attempt(draft, edits))
                    self.objection = self.objection or (
                        None if self._distance(draft) else draft.objections[0]
                    )
                    continue
                if not self._has_a_spare_edit(edits):
                    found.append(Attempt(draft, edits))
            if is_for_an_example and not attempt.edits:
                self._spent.add(mark)
        return self._best([a for a in unfinished if not found or self._outlook(a) <= self._bound(found, 2)])

    def _best(self, attempts: list[Attempt]) -> list[Attempt]:
        """The most promising attempts. One that already upsets lint is less so than it looks."""
        attempts = sorted(attempts, key=self._outlook)[: 2 * _BEAM]
        return sorted(attempts, key=lambda a: self._outlook(a) + self._trouble(a.draft))[:_BEAM]

    def _trouble(self, draft: Draft) -> int:
        return _COST_OF_A_STEP * sum(f.problem.code != "ambiguous-reading" for f in draft.conflicts)

    def _bound(self, found: list[Attempt], edits: int) -> float:
        return min(each.cost for each in found) + (
            _MARGIN_FOR_ONE_EDIT if edits == 1 else _MARGIN_FOR_SEVERAL
        )

    def _distance(self, draft: Draft) -> int:
        return sum(map(draft.distance, self._examples))

    def _outlook(self, attempt: Attempt) -> float:
        """About what an attempt will cost once it is finished."""
        return attempt.cost + (_COST_OF_A_STEP * self._distance(attempt.draft) or _COST_OF_AN_OBJECTION)

    def _is_a_step(self, old: Draft, new: Draft, edit: Edit, index: int | None) -> bool:
        if index is None:
            return not self._distance(new) and old.objections[0].key not in {f.key for f in new.objections}
        return new.distance(index) < old.distance(index) + edit.is_a_first_step

    def _steps(self, attempt: Attempt) -> Iterator[tuple[Edit, int | None]]:
        """Each edit to try next, with the example that it is for. That is None if it is for lint."""
        draft, steps = attempt.draft, list[tuple[Edit, int | None]]()
        failing = [index for index in self._examples if draft.distance(index)]
        for index in failing[:_EXAMPLES_AT_A_TIME]:
            example = self._drafts.examples[index]
            if written := draft.written(example.settings):
                steps += ((edit, index) for edit in candidates.for_example(written, example))
        if not failing and attempt.edits and (written := draft.written()):
            steps += ((edit, None) for edit in candidates.for_finding(written, draft.objections[0]))
        # A value that an earlier edit has set stays, unless it is a list that a later one can add to.
        settled = {c.path for e in attempt.edits for c in e.changes if not isinstance(c.value, list)}
        seen: set[tuple[str, int | None]] = set()
        for edit, example_index in sorted(steps, key=lambda step: step[0].cost):
            if (edit.key, example_index) not in seen and settled.isdisjoint(c.path for c in edit.changes):
                seen.add((edit.key, example_index))
                yield edit, example_index

    def _has_a_spare_edit(self, edits: tuple[Edit, ...]) -> bool:
        """Whether all is well without one of the earlier edits."""
        for spare in range(len(edits) - 1):
            draft: Draft | None = self._drafts.start
            for edit in (*edits[:spare], *edits[spare + 1 :]):
                draft = draft and self._drafts.after(draft, edit)
            if draft and not self._distance(draft) and not draft.objections:
                return True
        return False
