"""Advice from one seat of a deal with real cards. The page keeps the deal: the answers to a form, and entries."""

from dataclasses import field
from typing import Annotated

from annotated_types import MaxLen

from outplay import Game, RecordError, View, inner
from outplay.errors import reason_of
from outplay.game.compiled_game import compiled_game_of
from outplay.kernel import codes
from outplay.messages import Message, MessageIn, Text, worded
from outplay.records.standing import Standing
from outplay.records.turns import NEW_HANDS_NEEDED
from outplay.records.unknown import DrawnMissingError, SeenMissingError

from ....words.variables import is_a_call
from ... import bounds, replies
from ...bodies import body
from ...questions import AboutRules, Cards
from ...sources import Home, rules_of
from ..cards import legend_in_view, move_reply
from ..facts import facts_of
from ..play.notes import Unseen, unseen_by
from . import prompts
from .forms import AnswerFault, AnswerField, Answers, heading
from .joining import AnswerError, beginning_of, fields_of, why_not_in_the_middle
from .prompts import AdviceOffer, AdvicePrompt
from .relatives import short_names
from .seat_record import SeatRecord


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
class AdviceSeat:
    name: str
    number: int
    """As the entries and the record have it."""
    cards: int
    tags: list[str]
    """Its team if that is known, any points, and what it has called."""
    prompt: AdvicePrompt | None
    """For a turn of this seat that is not the one expected, where there can be any."""


@body
class AdviceTurn:
    seat: int
    turn: AdviceOffer


@body
class AdviceView:
    """The seats are counted from the person."""

    seats: list[AdviceSeat]
    turn: int | None
    """None if the deal is over, or if hidden cards decide who is next."""
    hand: list[str]
    table: replies.Move | None
    played_by: int | None
    history: list[AdviceTurn]
    unseen: list[Unseen]
    facts: list[str]
    warnings: list[str]
    legend: replies.Legend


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
        names=list(map(worded, short_names(game.players))),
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
    names = record.by_seat(short_names(record.players))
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
    deal, view, is_guessed = (
        standing.deal,
        Game(standing.deal).view(standing.seat),
        "turn" in standing.assumed,
    )
    seen = _view(standing, view, names)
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


def _view(standing: Standing, view: View, names: list[str]) -> AdviceView:
    known, players, is_guessed = inner.knowledge_of(view).deal, len(names), "turn" in standing.assumed
    game = known.compiled_game

    def from_the_person(seat: int | None) -> int | None:
        return None if seat is None else (seat - view.seat) % players

    seats = [
        AdviceSeat(
            name=names[seat],
            number=seat,
            cards=view.hand_sizes[seat],
            tags=list(map(heading, _tags(view, seat, "teams" not in standing.assumed))),
            prompt=prompts.out_of_order(standing, seat, names),
        )
        for seat in (*range(view.seat, players), *range(view.seat))
    ]
    decisions = [game.flow.decisions[event.subject] for event in known.log.read(codes.TURN_TAKEN)]
    by_seat = {"order", *(name for name, value in view.variables.items() if isinstance(value, tuple))}
    return AdviceView(
        seats=seats,
        turn=None if is_guessed else from_the_person(view.turn),
        hand=list(view.hand),
        table=move_reply(view.table) if view.table else None,
        played_by=from_the_person(view.played_by),
        history=[
            AdviceTurn(
                seat=(seat - view.seat) % players, turn=prompts.offer(known, decision, seat, move, names)
            )
            for (seat, move), decision in zip(view.history, decisions, strict=True)
        ],
        unseen=unseen_by(view),
        facts=[
            heading(Message("{option}: {value}", option=fact.title, value=fact.value))
            for fact in facts_of(view)
            if fact.name not in by_seat and view.variables.get(fact.name) is not False
        ],
        warnings=list(map(worded, _warnings(standing))),
        legend=legend_in_view(view),
    )


def _tags(view: View, seat: int, are_teams_sure: bool) -> list[Text]:
    game, ruleset, tags = (
        inner.knowledge_of(view).deal.compiled_game,
        inner.compiled(view).ruleset,
        list[Text](),
    )
    if view.teams and are_teams_sure and game.play and game.play.teams:
        team = game.play.teams[view.teams[seat]]
        if seat != view.seat and view.teams[seat] == view.teams[view.seat]:
            tags.append(MessageIn("not opposite", "your partner"))
        elif team.seats == "declarer" or isinstance(team.seats, frozenset):
            tags.append(ruleset.glossary.title("teams", team.name))
    if points := view.points_taken[seat]:
        tags.append(Message("{points} points", points=points))
    for variable in game.variables:
        said = view.variables.get(variable.name)
        if isinstance(said, tuple) and said[seat] and is_a_call(ruleset, variable):
            tags.append(ruleset.glossary.title("variables", variable.name))
    return tags


def _warnings(standing: Standing) -> list[Text]:
    warnings: list[Text] = []
    if standing.deal.opening.kind == "position":
        warnings.append(Message("Cards played before you began count as unseen, so the advice is rougher."))
    if {"order", "teams"} & set(standing.assumed):
        warnings.append(
            Message(
                "Cards that you have not entered decide the teams or the seating, so the advice rests on a guess. "
                "If you know who held them, tap that player."
            )
        )
    return warnings
