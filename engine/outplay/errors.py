"""Everything that a user can cause to go wrong, told apart by cause."""

from collections.abc import Sequence
from typing import Any

from outplay.messages import Joined, Message, Phrase, Plural, Text, printable, quoted, with_remedy
from outplay.problems import Place, Problem


class OutplayError(Exception):
    """The base of every error that input can cause. As text it is in English."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(arg) if isinstance(arg, Phrase) else arg for arg in args))
        self._phrase = args[0] if args and isinstance(args[0], Phrase) else str(self)


class ArgumentError(OutplayError):
    """A value of the wrong type, a hand or move made under other rules, or an unknown option or dialect."""


class LimitError(OutplayError):
    """A question whose answer is past a stated limit."""


class MissingExtraError(OutplayError):
    """A feature whose optional dependencies are not installed."""


class NotationError(OutplayError):
    """Text that does not spell cards of this deck. `column` counts from 1."""

    def __init__(self, cause: Text, text: str, column: int, remedy: Text = "") -> None:
        what = with_remedy(cause, remedy)
        super().__init__(
            Message("{text}, column {column}: {what}", text=quoted(text, column), column=column, what=what)
        )
        self.text = text
        self.column = column
        self._cause = cause
        self._remedy = remedy

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._cause, self.text, self.column, self._remedy)


class TooManyCardsError(NotationError):
    """More copies of a card than the deck has."""


class SuitsNeededError(NotationError):
    """The answer depends on suits that were left out. `column` is the first card that needs one."""


class NoCombinationError(OutplayError):
    """Cards that had to be a play are none."""


class UnknownRulesetError(OutplayError):
    """A name that is neither a bundled ruleset nor a file that can be read."""


class RulesetError(OutplayError):
    """A ruleset that cannot be used. The attributes give the place of its first error."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        lines = [problem.phrase for problem in problems[:10]]
        if len(problems) > len(lines):
            lines.append(
                Plural("and {count:,} more error", "and {count:,} more errors", len(problems) - len(lines))
            )
        super().__init__(Joined("\n", lines))
        self.file = problems[0].place.source.path
        self.line = problems[0].place.line
        self.column = problems[0].place.column
        self._problems = tuple(problems)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._problems,)


class IllegalMoveError(OutplayError):
    """A move that the rules forbid now. `cause` is a stable name for why."""

    def __init__(self, reason: Text, cause: str, place: Place | None = None) -> None:
        """`place` is that of the rule which the reason names."""
        super().__init__(reason)
        self.cause = cause
        self._place = place

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._phrase, self.cause, self._place)


class RecordError(OutplayError):
    """A record that cannot be replayed. `line` is 0 if the fault is in the file as a whole."""

    def __init__(self, reason: Text, file: str, line: int) -> None:
        where = f"{printable(file)}:{line}" if line else printable(file)
        super().__init__(Message("{where}: {what}", where=where, what=reason))
        self.reason = str(reason)
        self._reason = reason
        self.file = file
        self.line = line

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._reason, self.file, self.line)


class IllegalTurnError(RecordError):
    """A record that is well written, but has a turn that the rules forbid."""

    def __init__(self, reason: Text, file: str, line: int, cause: str) -> None:
        super().__init__(reason, file, line)
        self.cause = cause

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._reason, self.file, self.line, self.cause)


def phrase_of(error: OutplayError) -> Text:
    """What the error says, for wording in any language."""
    return error._phrase


def cause_of_notation(error: NotationError) -> Text:
    """What is wrong, without the column and the remedy, which mean nothing to someone who tapped the cards."""
    return error._cause


def place_of(error: IllegalMoveError) -> Place | None:
    return error._place


def reason_of(error: RecordError) -> Text:
    """What the error says, without its place."""
    return error._reason


def problems_of(error: RulesetError) -> tuple[Problem, ...]:
    return error._problems
