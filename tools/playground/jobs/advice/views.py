"""What the person knows of the deal that they follow."""

from collections.abc import Iterator

from outplay import View, inner
from outplay.messages import Message, MessageIn, Plural, Text, worded
from outplay.records.standing import Standing

from ....words.decisions import turns_with_decisions
from ... import replies
from ...bodies import body
from ..cards import legend_in_view, move_reply
from ..facts import Unseen, calls_of, facts_of, unseen_by
from ..wording import heading, with_value
from . import prompts
from .prompts import AdviceOffer, AdvicePrompt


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


def view_of(standing: Standing, view: View, names: list[str]) -> AdviceView:
    known, players, is_guessed = inner.knowledge_of(view).deal, len(names), "turn" in standing.assumed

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
    left_out = {"order", *(name for name, value in view.variables.items() if isinstance(value, tuple))}
    if standing.deal.opening.kind == "position":
        left_out.add("bid")  # Nobody was asked for it.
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
            for seat, move, decision in turns_with_decisions(known)
        ],
        unseen=unseen_by(view),
        facts=[
            heading(with_value(fact.title, fact.value))
            for fact in facts_of(view)
            if fact.name not in left_out and view.variables.get(fact.name) is not False
        ],
        warnings=list(map(worded, _warnings(standing))),
        legend=legend_in_view(view),
    )


def _tags(view: View, seat: int, are_teams_sure: bool) -> Iterator[Text]:
    ruleset = inner.compiled(view).ruleset
    if view.teams and are_teams_sure and ruleset.play and ruleset.play.teams:
        team = ruleset.play.teams[view.teams[seat]]
        if seat != view.seat and view.teams[seat] == view.teams[view.seat]:
            yield MessageIn("not opposite", "your partner")
        elif team.is_a_role:
            yield ruleset.glossary.title("teams", team.name)
    if points := view.points_taken[seat]:
        yield Plural("{count:,} point", "{count:,} points", points)
    yield from calls_of(view, seat)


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
