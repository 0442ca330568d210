"""The questions that a job puts to a person, and their answers."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from annotated_types import MaxLen

from outplay import limits
from outplay.evaluate.card_phrases import rank_phrase
from outplay.game.compiled_game import CompiledGame
from outplay.game.deal import value_of
from outplay.messages import Message, Text, worded
from outplay.model.play import Variable

from ...scoring.reading import NO_ITEM, NONE
from ...words.faces import rank_name
from ...words.variables import asks_of, variable_title
from .. import bounds
from ..bodies import body
from ..questions import Cards, Name
from .wording import heading

Answers = Annotated[dict[Name, Annotated[list[Cards], MaxLen(limits.PLAYERS)]], MaxLen(bounds.ANSWER_FIELDS)]

UNANSWERED = Message("this is still to be filled in")


@body
class AnswerChoice:
    value: str
    label: str


@body
class AnswerField:
    """Its answer is a list of texts: seats, or one value, or a value for each seat."""

    key: str
    control: Literal["seat", "seats", "order", "number", "choice", "switch", "cards"]
    """A number may have `choices`. The value of a switch is "true" or "false", and that of cards is their text."""
    label: str
    note: str = ""
    is_by_seat: bool = False
    start: list[str] = field(default_factory=list)
    """The answer until the person changes it."""
    choices: list[AnswerChoice] = field(default_factory=list)
    least: int = 0
    most: int = 0
    """The bounds of a number, or how many seats of an order count."""
    step: int = 1
    is_of_the_others: bool = False
    """Seat 0 is left out."""
    unless_in: str | None = None
    """The key of a field whose seats are not asked, and keep their `start`."""
    unless: str | None = None
    """The key of a field whose answer makes this one needless."""
    only_with: str | None = None
    """The key of a field without whose answer this one is needless."""


@body
class AnswerFault:
    key: str | None
    """The field at fault, if it is any one."""
    reason: str


class AnswerError(Exception):
    """It becomes an `AnswerFault`."""

    def __init__(self, key: str | None, reason: Text) -> None:
        self.key, self.reason = key, reason


def choices_of(labels: Mapping[str, Text]) -> list[AnswerChoice]:
    return [AnswerChoice(value=value, label=worded(label)) for value, label in labels.items()]


def declarer_label(game: CompiledGame) -> Text:
    """A declarer who is a team alone goes by its title."""
    assert game.play
    if game.flow.declarer_team >= 0 and not game.flow.shows_card:
        return game.rules.ruleset.glossary.title("teams", game.play.teams[game.flow.declarer_team].name)
    return Message("Who won the auction?") if game.play.auction else Message("Who made the first lead?")


def variable_note(game: CompiledGame, variable: Variable) -> str:
    """In a language that has a title for the variable, the note is that language's own or else empty."""
    glossary = game.rules.ruleset.glossary
    own = glossary.note("variables", variable.name)
    note = glossary.note("variables", variable.name, " ".join(variable.note.split()))
    return worded(glossary.title("variables", variable.name).otherwise(note, then=own))


def shared_variable_field(game: CompiledGame, variable: Variable, key: str, start: int) -> AnswerField:
    """A switch, or a choice of rank."""
    rules = game.rules
    label, note = heading(variable_title(rules.ruleset, variable.name)), variable_note(game, variable)
    if variable.is_a_switch:
        return AnswerField(
            key=key, control="switch", label=label, note=note, start=[str(bool(start)).lower()]
        )
    ranks = sorted({value - 1 for ask in asks_of(rules.ruleset, variable) for value in ask.values})
    labels = {rules.names.rank(rank): rank_phrase(rules, rank, rank_name(rules, rank)) for rank in ranks}
    return AnswerField(
        key=key,
        control="choice",
        label=label,
        note=note,
        choices=choices_of({NONE: NO_ITEM, **labels}),
        start=[str(value_of(rules, variable, (start,)) or NONE)],
    )
