"""What a form is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from outplay import OutplayError
from outplay.messages import Message, Phrase, Text, quoted

from ..suggest.edits import Change
from ..suggest.yaml_text import Path

Kind = Literal["text", "switch", "choice", "steps", "number"]

_STEPS = ((50, 200), (5, 10))
"""Each step, with the least amount that takes it."""

ON, OFF = "true", "false"
SWITCH: Mapping[str, Text] = {OFF: Message("no"), ON: Message("yes")}


class RefusedEditError(OutplayError):
    """The edit cannot be made, or would leave rules that do not work."""


@dataclass(frozen=True, kw_only=True)
class Control:
    key: str
    """The same before and after any edit."""
    kind: Kind
    title: Text
    value: str
    usual: str | None
    """Its value in the game that the rules are based on. None if that has no such thing."""
    changes_for: Callable[[str], list[Change]]
    """The changes to the ruleset's own file that give it another value."""
    path: Path = ()
    """Where the rules hold the value, if an option may change it there."""
    note: Text = ""
    choices: Mapping[str, Text] = field(default_factory=dict)
    """The values on offer, with their titles. A text and a number have none."""
    numbers: range = range(0)
    """The whole numbers that a number may be."""
    is_a_count: bool = False
    """The number counts cards, players or deals, and not points."""

    @property
    def step(self) -> int:
        """Round amounts of points go up and down by round steps."""
        amount = self.usual or self.value
        size = abs(int(amount)) if is_whole(amount) and not self.is_a_count else 0
        return next((step for step, least in _STEPS if size >= least and size % step == 0), 1)

    @property
    def is_changed(self) -> bool:
        return self.usual not in (None, self.value)

    def check(self, value: str) -> None:
        if self.kind == "number":
            low, high = self.numbers[0], self.numbers[-1]
            if not (is_whole(value) and low <= int(value) <= high):
                raise RefusedEditError(
                    Message("It must be a whole number from {low:,} to {high:,}.", low=low, high=high)
                )
        elif self.kind != "text" and value not in self.choices:
            raise RefusedEditError(not_on_offer(value))


class Group(NamedTuple):
    title: Phrase
    controls: list[Control]


def is_whole(text: str) -> bool:
    """Whether a text is a whole number of a modest size, in its plainest spelling."""
    digits = text.removeprefix("-")
    return digits.isascii() and digits.isdecimal() and len(digits) < 10 and str(int(text)) == text


def not_on_offer(value: str) -> Phrase:
    return Message("With the rules as they are now, {value} cannot be chosen here.", value=quoted(value))
