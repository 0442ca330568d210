"""One deal in the terms of the notation, for programs. The page asks the jobs in `play`."""

from typing import Annotated

from annotated_types import Ge

from outplay import Game, inner
from outplay.errors import phrase_of
from outplay.messages import worded

from .. import replies
from ..bodies import body
from ..questions import Cards
from ..sources import Home, rules_of
from .cards import move_reply, turn_reply
from .positions import Position, position
from .replaying import (
    InAGame,
    check_length,
    check_seat,
    check_turn,
    legal_readings,
    move_of_a_bot,
    replay,
    view_to_move,
)


@body
class Advance(InAGame):
    move: Cards | None = None
    """A turn to take for the seat to move."""
    bot: bool = False
    """Then let a bot take one turn, unless `seat` is to move."""


@body
class AboutGame(InAGame):
    """Asks for a hint."""

    number: Annotated[int, Ge(0)] = 0
    """Which hint, from 0 for the best. After the last comes the first again."""


@body
class Select(InAGame):
    cards: Cards


@body
class Selection:
    readings: list[replies.Move]
    """Each way that the cards may be played now."""
    reason: str | None
    """Why there is none."""


def advance(home: Home, question: Advance) -> Position:
    """Deal, or take a turn."""
    game = _replayed(home, question)
    if question.move is not None:
        game.play(question.move)
    if question.bot and game.turn not in (None, question.seat):
        game.play(move_of_a_bot(game, question.seed))
    check_length(game)
    return position(game, question.seat)


def hint(home: Home, question: AboutGame) -> replies.Turn:
    """One of the legal moves, best first."""
    game = _replayed(home, question)
    check_turn(game, question.seat)
    hints = view_to_move(game).hints()
    deal = inner.deal_of(game)
    return turn_reply(deal.compiled_game, question.seat, hints[question.number % len(hints)], deal.decision)


def select(home: Home, question: Select) -> Selection:
    """The legal readings of some held cards."""
    game = _replayed(home, question)
    check_turn(game, question.seat)
    legal, refusal = legal_readings(game, question.cards)
    reason = worded(phrase_of(refusal)) if refusal else None
    return Selection(readings=list(map(move_reply, legal)), reason=reason)


def _replayed(home: Home, question: InAGame) -> Game:
    game = rules_of(home, question).deal(question.seed)
    check_seat(game, question.seat)
    replay(question.turns, game.play)
    return game
