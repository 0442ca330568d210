"""What a check reports."""

from typing import NamedTuple

from outplay.model.ruleset import Combination, Ladder
from outplay.problems import Level, Place, Problem
from outplay.tables.relation import Rule


class Finding(NamedTuple):
    problem: Problem
    subject: tuple[str, ...] = ()
    """The names of the parts concerned, by which the same finding is known in a parent ruleset."""
    witnesses: tuple[str, ...] = ()
    """Plays that prove it."""
    record: str | None = None
    """A deal that proves it."""

    @property
    def key(self) -> tuple[str, ...]:
        return self.problem.code, *(self.subject or (self.problem.message,))

    def changed(self, *, place: Place | None = None, level: Level | None = None, more: str = "") -> "Finding":
        old = self.problem
        new = old._replace(place=place or old.place, level=level or old.level, message=old.message + more)
        return self._replace(problem=new, subject=self.key[1:])


def rule_in_words(rule: Rule) -> str:
    if isinstance(rule, Combination):
        return f"the order within {rule.name}"
    return f"the {'ladder' if isinstance(rule, Ladder) else 'rule'} {rule.name}"
