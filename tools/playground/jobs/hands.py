"""Questions about one hand."""

from typing import Annotated

from annotated_types import Ge, Le

from outplay import Move, NoCombinationError, NotationError, Rules
from outplay.errors import phrase_of
from outplay.evaluate.verdicts import reason_of_verdict
from outplay.messages import worded

from .. import bounds, replies
from ..bodies import body
from ..questions import AboutRules, Cards
from ..sources import Home, layers_of, rules_of
from .cards import move_reply


@body
class Evaluate(AboutRules):
    hand: Cards


@body
class Compare(Evaluate):
    table: Cards


@body
class ListMoves(Evaluate):
    over: Cards | None = None
    """The play to beat. Without it, the leads are listed."""
    brief: bool = False
    """One move for each combination, ranks and key."""
    limit: Annotated[int, Ge(0), Le(bounds.LISTED_MOVES)] = bounds.LISTED_MOVES
    """The most to send."""


@body
class Evaluation:
    readings: list[replies.Move]
    """The preferred one is first."""
    reason: str | None
    """If there is no reading, what the cards nearly are."""
    each: list[str]
    """The text of each card."""


@body
class DecidingLine(replies.Line):
    rule: str
    """The text of the deciding line."""


@body
class Verdict(DecidingLine):
    beats: bool
    reason: str
    move: replies.Move | None
    table: replies.Move


@body
class Moves:
    moves: list[replies.Move]
    total: int
    """How many there are, which is more than were sent if `limit` cut the list."""


def evaluate(home: Home, question: Evaluate) -> Evaluation:
    """What some cards are."""
    rules = rules_of(home, question)
    try:
        readings = rules.readings(question.hand) or [rules.move(question.hand)]
    except NoCombinationError as error:
        try:
            each = list(rules.hand(question.hand))
        except NotationError:  # a declared reading, which a hand cannot have
            each = []
        return Evaluation(readings=[], reason=worded(phrase_of(error)), each=each)
    return Evaluation(readings=list(map(move_reply, readings)), reason=None, each=list(readings[0].cards))


def compare(home: Home, question: Compare) -> Verdict:
    """Whether a play beats the table, and why."""
    rules = rules_of(home, question)
    verdict = rules.explain(question.hand, question.table)
    assert verdict.table
    return Verdict(
        **vars(deciding_line(rules, verdict.file, verdict.line)),
        beats=bool(verdict),
        reason=worded(reason_of_verdict(verdict)),
        move=move_reply(verdict.move) if verdict.move else None,
        table=move_reply(verdict.table),
    )


def list_moves(home: Home, question: ListMoves) -> Moves:
    """The legal moves of a hand."""
    found = rules_of(home, question).moves(question.hand, question.over, brief=question.brief)
    return moves_reply(found, question.limit)


def moves_reply(moves: list[Move], limit: int) -> Moves:
    return Moves(moves=list(map(move_reply, moves[:limit])), total=len(moves))


def deciding_line(rules: Rules, path: str, line: int) -> DecidingLine:
    layer, source = next(item for item in enumerate(layers_of(rules)) if item[1].path == path)
    return DecidingLine(
        file=source.label, line=line, layer=layer, rule=source.text.split("\n")[line - 1].strip()
    )
