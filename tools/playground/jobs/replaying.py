"""The server keeps no game, so a deal is played again from its seed for each question."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import field
from typing import Annotated

from annotated_types import Ge, Lt, MaxLen

from outplay import ArgumentError, Card, Game, IllegalMoveError, Move, OutplayError, View, inner
from outplay.bots import SearchBot
from outplay.errors import phrase_of
from outplay.messages import Message

from .. import bounds
from ..bodies import body
from ..questions import AboutRules, Cards
from ..refusals import cause_of, unanswerable

Turns = Annotated[list[Cards], MaxLen(bounds.TURNS)]


@body
class Dealt(AboutRules):
    """The server keeps no game: a seed and the turns so far are the whole of one."""

    seed: Annotated[int, Ge(0), Lt(2**53)]
    turns: Turns = field(default_factory=list)
    """The `move` of each turn so far."""


@body
class InAGame(Dealt):
    seat: Annotated[int, Ge(0)] = 0
    """Whose view to give."""


def replay(turns: Iterable[str], take: Callable[[str], None]) -> None:
    for index, turn in enumerate(turns):
        try:
            take(turn)
        except OutplayError as error:
            reason = Message("{where}: {what}", where=f"turns[{index}]", what=phrase_of(error))
            raise unanswerable(cause_of(error), reason) from None


def check_seat(game: Game, seat: int) -> None:
    if seat >= len(game.hands):
        raise ArgumentError(
            Message("the seat may be 0 to {last}, not {given}", last=len(game.hands) - 1, given=seat)
        )


def check_turn(game: Game, seat: int) -> None:
    if game.is_over:
        raise IllegalMoveError(Message("the game is over"), "game-over")
    if game.turn != seat:
        raise IllegalMoveError(
            Message("seat {turn} is to move, not seat {seat}", turn=game.turn, seat=seat), "wrong-seat"
        )


def check_length(game: Game) -> None:
    if inner.deal_of(game).log.turns > bounds.TURNS:
        raise unanswerable(
            "limit", Message("this game is longer than the limit of {limit:,} turns", limit=bounds.TURNS)
        )


def view_to_move(game: Game) -> View:
    view = game.view(game.turn or 0)
    if not view.legal_moves():
        raise unanswerable(
            "ruleset", Message("seat {seat} has the lead and no legal move; lint can say why", seat=game.turn)
        )
    return view


def move_of_a_bot(game: Game, seed: int) -> Move | str:
    """The same seed and turns always get the same move."""
    return SearchBot(seed + inner.deal_of(game).log.turns)(view_to_move(game))


def legal_readings(game: Game, cards: str | Sequence[Card]) -> tuple[list[Move], IllegalMoveError | None]:
    """Each way that the seat to move may play some cards or, if there is none, why not."""
    if legal := [move for move in game.rules.readings(cards) if _refusal(game, move) is None]:
        return legal, None
    return [], _refusal(game, cards) or IllegalMoveError(Message("these cards are no play now"), "forbidden")


def _refusal(game: Game, move: object) -> IllegalMoveError | None:
    try:
        game.copy().play(move)
    except IllegalMoveError as error:
        return error
    return None
