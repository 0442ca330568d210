"""Takes the person's turns and the bots', and writes the record."""

from dataclasses import field
from functools import partial
from typing import Annotated

from annotated_types import Ge, Le, MaxLen

from outplay import ArgumentError, Game, inner, limits
from outplay.messages import Message

from ....words.decisions import is_hidden_from
from ... import bounds
from ...bodies import body
from ...questions import Cards
from ...sources import Home, rules_of
from ..replaying import Turns, check_length, check_turn, move_of_a_bot, replay
from .present_deal import ONLY_IN_A_MATCH, AtTheTable, CardIds, DealtInAMatch, PresentDeal, cards_with, take
from .scenes import Scene, scene_of


@body
class TakeTurns(AtTheTable):
    move: Cards | None = None
    """The person's turn: an answer, the reading of `cards`, or a move as it was typed."""
    cards: CardIds = field(default_factory=list)
    """The ids of the cards that the person plays, gives, shows or discards."""
    bots: Annotated[int, Ge(0), Le(bounds.BOT_TURNS)] = 0
    """Then let bots take up to so many turns."""


@body
class WriteRecord(DealtInAMatch):
    earlier: Annotated[list[Turns], MaxLen(limits.MATCH_DEALS - 1)] = field(default_factory=list)
    """In a match, the `turns` of each deal before this one."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.deals or self.earlier) and not self.match:
            raise ValueError(ONLY_IN_A_MATCH)


@body
class WrittenRecord:
    record: str
    """It shows every hand, and carries the rules."""


def advance(home: Home, question: TakeTurns) -> Scene:
    """Deal, or take a turn, and show the table to one player.

    A bot that is asked in secret answers at once, so that no reply tells who was asked.
    """
    present = PresentDeal(home, question)
    game, seat = present.game, present.seat
    if question.move is not None or question.cards:
        check_turn(game, seat)
        _take_own_turn(game, question)
    for bots in range(question.bots, -1, -1):
        while is_hidden_from(game, seat):
            game.play(move_of_a_bot(game, present.seed))
        if not bots or game.turn in (None, seat):
            break
        game.play(move_of_a_bot(game, present.seed))
    check_length(game)
    return scene_of(present)


def _take_own_turn(game: Game, question: TakeTurns) -> None:
    if question.cards:
        game.play(question.move, cards=cards_with(game, question.cards))
        return
    # The person sees the physical cards, and so means the suits that they type. The bots know of none.
    tracker = inner.deal_of(game).tracker()
    tracker.is_asked_for = True
    game.play(question.move)
    tracker.is_asked_for = False


def record(home: Home, question: WriteRecord) -> WrittenRecord:
    """The record of a deal or a match so far."""
    rules = rules_of(home, question)
    if not question.match:
        game = rules.deal(question.seed)
        replay(question.turns, partial(take, game))
        return WrittenRecord(record=game.record(with_rules=True))
    match = rules.match(question.seed, deals=question.deals)
    for number, turns in enumerate([*question.earlier, question.turns]):
        if number >= len(match.games):
            raise ArgumentError(Message("with these turns the match has no deal {number}", number=number + 1))
        replay(turns, partial(take, match.games[number]))
    return WrittenRecord(record=match.record(with_rules=True))
