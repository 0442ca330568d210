"""Advice from one seat of a deal with real cards. The page keeps the deal: the answers to a form, and entries."""

from dataclasses import field
from typing import Annotated

from annotated_types import MaxLen

from outplay import Game, RecordError, inner
from outplay.errors import reason_of
from outplay.game.compiled_game import compiled_game_of
from outplay.messages import Message, worded
from outplay.records.turns import NEW_HANDS_NEEDED
from outplay.records.unknown import DrawnMissingError, SeenMissingError

from ... import bounds
from ...bodies import body
from ...questions import AboutRules, Cards
from ...sources import Home, rules_of
from ..answer_fields import AnswerError, AnswerFault, AnswerField, Answers
from ..player_names import AT_A_REAL_TABLE
from ..wording import heading
from . import prompts
from .beginning import beginning_of
from .fields import fields_of, why_not_in_the_middle
from .prompts import AdviceOffer, AdvicePrompt
from .seat_record import SeatRecord
from .views import AdviceView, view_of


@body
class AdviceForms:
    names: list[str]
    """What the person calls the players. In the answers, the seats are counted in this order."""
    start: list[AnswerField]
    middle: list[AnswerField]
    """For a deal that is under way. It is empty if the game cannot be joined then."""
    why_not: str


@body
class FollowedDeal(AboutRules):
    answers: Answers
    is_under_way: bool = False
    """The answers are to the form `middle`."""
    entries: Annotated[list[Cards], MaxLen(bounds.TURNS)] = field(default_factory=list)
    """What has happened since, as the replies have offered it."""


@body
class Advice:
    """Either `fault`, or the rest."""

    fault: AnswerFault | None = None
    entries: list[str] = field(default_factory=list)
    """Those given, and then any that follow from them."""
    prompt: AdvicePrompt | None = None
    readings: list[AdviceOffer] = field(default_factory=list)
    """If the last entry is a play whose cards have several readings, one for each, to take its place."""
    is_over: bool = False
    view: AdviceView | None = None
    """None while the prompt asks for something that the view needs."""
    record: str = ""
    """For `outplay advise`."""


def forms(home: Home, question: AboutRules) -> AdviceForms:
    """What a person must say to be advised from the start of a deal, or from its middle."""
    game = compiled_game_of(inner.compiled(rules_of(home, question)))
    why_not = worded(why_not_in_the_middle(game))
    return AdviceForms(
        names=list(map(worded, AT_A_REAL_TABLE.names(game.players))),
        start=fields_of(game, False),
        middle=[] if why_not else fields_of(game, True),
        why_not=why_not,
    )


def advise(home: Home, question: FollowedDeal) -> Advice:
    """Follow a deal from one seat, and rank its moves."""
    rules = inner.compiled(rules_of(home, question))
    try:
        beginning = beginning_of(compiled_game_of(rules), question.is_under_way, question.answers)
        record = SeatRecord(rules, beginning, question.entries)
        advice = _advice(record)
    except AnswerError as error:
        return Advice(fault=AnswerFault(key=error.key, reason=heading(error.reason)))
    advice.entries, advice.record = record.entries, record.text()
    return advice


def _advice(record: SeatRecord) -> Advice:
    names = record.names(AT_A_REAL_TABLE)
    try:
        standing = record.standing()
    except SeenMissingError as error:
        return Advice(prompt=prompts.cards_seen(error.cards, record.seat, names))
    except DrawnMissingError as error:
        return Advice(prompt=prompts.option_drawn(record.rules, error.options, record.draws))
    except RecordError as error:
        if reason_of(error) != NEW_HANDS_NEEDED:
            raise record.fault_of(error) from None
        return Advice(prompt=AdvicePrompt(text=worded(Message("The cards are dealt again."))), is_over=True)
    deal, is_guessed = standing.deal, "turn" in standing.assumed
    view = Game(deal).view(standing.seat)
    seen = view_of(standing, view, names)
    if is_guessed:
        prompt = AdvicePrompt(
            text=worded(Message("Cards that you cannot see decide who is next. Tap that player."))
        )
        if view.turn == view.seat:
            seen.seats[0].prompt = prompts.own_turn(view, names)
    elif view.turn is None:
        prompt = AdvicePrompt(text=worded(Message("The deal is over.")))
    elif view.turn == view.seat:
        prompt = prompts.own_turn(view, names)
    else:
        prompt = prompts.turn_of_another(deal, view.turn, view.seat, names)
    is_after_a_play = (
        view.history and not isinstance(view.history[-1][1], str) and record.entries[-1][0].isdigit()
    )
    readings = prompts.readings_of_the_last_play(deal, names) if is_after_a_play else []
    return Advice(prompt=prompt, readings=readings, is_over=deal.is_over() and not is_guessed, view=seen)
