"""A deal, played again from its seed for each question."""

from dataclasses import field
from typing import Annotated

from annotated_types import Ge, Lt, MaxLen

from outplay import ArgumentError, Game, IllegalMoveError, Move, OutplayError, Rules, View, inner
from outplay.bots import SearchBot
from outplay.errors import phrase_of
from outplay.messages import Message, Text, worded

from .. import bounds, replies
from ..bodies import body
from ..questions import AboutRules, Cards
from ..refusals import cause_of, unanswerable
from ..sources import Home, rules_of
from .cards import move_reply
from .positions import Position, position, turn_reply


@body
class InAGame(AboutRules):
    """The server keeps no game: a seed and the turns so far are the whole of one."""

    seed: Annotated[int, Ge(0), Lt(2**53)]
    seat: Annotated[int, Ge(0)] = 0
    """Whose view to give."""
    turns: Annotated[list[Cards], MaxLen(bounds.TURNS)] = field(default_factory=list)
    """The `move` of each turn so far."""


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
    rules, game = _replayed(home, question)
    if question.move is not None:
        game.play(question.move)
    if question.bot and game.turn not in (None, question.seat):
        game.play(SearchBot(question.seed + len(game.history))(_view_to_move(game)))
    if len(game.history) > bounds.TURNS:
        raise unanswerable(
            "limit", Message("this game is longer than the limit of {limit:,} turns", limit=bounds.TURNS)
        )
    return position(rules, game, question.seat)


def hint(home: Home, question: AboutGame) -> replies.Turn:
    """One of the legal moves, best first."""
    _, game = _replayed(home, question)
    _check_turn(game, question.seat)
    hints = _view_to_move(game).hints()
    deal = inner.deal_of(game)
    return turn_reply(deal.compiled_game, question.seat, hints[question.number % len(hints)], deal.decision)


def select(home: Home, question: Select) -> Selection:
    """The legal readings of some held cards."""
    rules, game = _replayed(home, question)
    _check_turn(game, question.seat)
    legal = [move for move in rules.readings(question.cards) if _refusal(game, move) is None]
    if legal:
        return Selection(readings=list(map(move_reply, legal)), reason=None)
    reason = _refusal(game, question.cards) or Message("these cards are no play now")
    return Selection(readings=[], reason=worded(reason))


def _replayed(home: Home, question: InAGame) -> tuple[Rules, Game]:
    """The game, and the rules in force for it."""
    rules = rules_of(home, question)
    game = rules.deal(question.seed)
    if question.seat >= len(game.hands):
        raise ArgumentError(
            Message("the seat may be 0 to {last}, not {given}", last=len(game.hands) - 1, given=question.seat)
        )
    for index, turn in enumerate(question.turns):
        try:
            game.play(turn)
        except OutplayError as error:
            reason = Message("{where}: {what}", where=f"turns[{index}]", what=phrase_of(error))
            raise unanswerable(cause_of(error), reason) from None
    return game.rules, game


def _check_turn(game: Game, seat: int) -> None:
    if game.is_over:
        raise IllegalMoveError(Message("the game is over"), "game-over")
    if game.turn != seat:
        raise IllegalMoveError(
            Message("seat {turn} is to move, not seat {seat}", turn=game.turn, seat=seat), "wrong-seat"
        )


def _view_to_move(game: Game) -> View:
    view = game.view(game.turn or 0)
    if not view.legal_moves():
        raise unanswerable(
            "ruleset", Message("seat {seat} has the lead and no legal move; lint can say why", seat=game.turn)
        )
    return view


def _refusal(game: Game, move: Move | str) -> Text | None:
    try:
        game.copy().play(move)
    except IllegalMoveError as error:
        return phrase_of(error)
    return None
