"""Says why no small edit makes all the examples pass."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from outplay import limits
from outplay.messages import Message, Phrase
from outplay.model.ruleset import DealExample, Example

from ..lint.finding import Finding
from .contradictions import claims_of
from .drafts import Draft, Drafts
from .search import Search

_SEARCHES_IN_THE_LIMIT = 3
_MOST_SEARCHES = 16


class Impasse(NamedTuple):
    reason: Phrase
    examples: tuple[Example | DealExample, ...]
    """Those that cannot pass together, or the one that is out of reach."""
    objection: Finding | None = None
    """What lint has against the nearest edit that makes them pass."""


def contradiction(drafts: Drafts) -> Impasse | None:
    """Two examples that no rules at all could both pass."""
    answered: dict[object, tuple[object, Example | DealExample]] = {}
    for example in drafts.examples:
        for question, answer in claims_of(drafts.start.rules, example).items():
            other_answer, other = answered.get(question, (answer, example))
            if other_answer != answer:
                return Impasse(Message("These examples contradict each other:"), (other, example))
            answered[question] = answer, example
    return None


class Inquiry:
    """Looks for the fewest examples that no small edit can make pass together."""

    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts
        self._limit = drafts.spent + 2 * limits.SUGGEST_WORK
        self._answers: dict[tuple[int, ...], tuple[Draft | None, Search]] = {}

    def impasse(self, objection: Finding | None) -> Impasse:
        """`objection` is what the whole lint had against an edit that passed its quick checks."""
        drafts = self._drafts
        everything = range(len(drafts.examples))
        failing = [index for index in everything if drafts.start.distance(index)]
        chosen = next(
            ([i] for i in failing[:_MOST_SEARCHES] if self._has_work() and not self._solved([i])), None
        )
        if chosen is None:
            # Each solution shows one more example that stands in the way, until there is no solution.
            chosen = failing[:1]
            while self._has_work() and (draft := self._solved(chosen)):
                broken = [index for index in everything if draft.distance(index)]
                if not broken:
                    return self._beyond_the_search(failing, objection)
                chosen.append(min(broken, key=lambda index: index in failing))
            if tuple(sorted(chosen)) not in self._answers:
                return self._beyond_the_search(failing, objection)
            chosen = self._smallest(chosen)
        if sum(index in failing for index in chosen) > limits.SUGGESTED_EDITS:
            return self._beyond_the_search(failing, objection)
        examples = tuple(drafts.examples[index] for index in sorted(chosen))
        objection = self._answers[tuple(sorted(chosen))][1].objection
        if drafts.layout_fault and not objection:
            raise drafts.layout_fault
        if len(examples) > 1:
            reason = Message("These examples conflict. No small edit makes them all pass:")
        elif isinstance(examples[0], DealExample):
            reason = Message(
                "No option makes this example pass, and for a whole deal only options are tried:"
            )
        else:
            reason = Message("No small edit makes this example pass:")
        return Impasse(reason, examples, objection)

    def _beyond_the_search(self, failing: list[int], objection: Finding | None) -> Impasse:
        if objection:
            reason = Message("No small edit makes these examples pass without a new problem:")
        else:
            reason = Message(
                "These examples need more edits at once than the search reaches. Add them a few at a time:"
            )
        return Impasse(reason, tuple(self._drafts.examples[index] for index in failing), objection)

    def _smallest(self, chosen: list[int]) -> list[int]:
        subsets = (some for size in range(2, len(chosen)) for some in combinations(chosen, size))
        return next((list(some) for some in subsets if self._has_work() and not self._solved(some)), chosen)

    def _has_work(self) -> bool:
        return not self._drafts.has_spent(self._limit) and len(self._answers) < 4 * _MOST_SEARCHES

    def _solved(self, examples: Sequence[int]) -> Draft | None:
        key, start = tuple(sorted(examples)), self._drafts.start
        if not any(map(start.distance, key)):
            return start
        if key not in self._answers:
            search = Search(self._drafts, key, limits.SUGGEST_WORK // _SEARCHES_IN_THE_LIMIT)
            self._answers[key] = next((attempt.draft for attempt in search.solutions(most=1)), None), search
        return self._answers[key][0]
