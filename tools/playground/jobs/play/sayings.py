"""Plays with their physical cards, and the other turns in words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from outplay import Card, Move, View, inner
from outplay.evaluate.card_phrases import move_phrase
from outplay.evaluate.physical import physical_deck
from outplay.game.answer_phrases import action_phrase
from outplay.kernel import codes
from outplay.kernel.deal.flow import Decision
from outplay.language import words
from outplay.messages import Capitalized, Message, Phrase, worded

from ....words.events import Happening, Turn, happenings
from ...bodies import body
from ..cards import stands_for
from .seating import Seating


@body
class LaidPlay:
    """A play as it lies on the table."""

    move: str
    """Text that reads back as this move."""
    combination: str
    label: str
    laid_out: list[str]
    """The text of each physical card, with its suit even where the rules ignore suits."""
    stands_for: list[str]
    """For each of those, the card that it stands for if it is wild, and otherwise an empty text."""


class Seen(NamedTuple):
    happening: Happening
    ids: tuple[int, ...]
    """The physical cards, if it is a play."""


def seen_by(view: View, seating: Seating) -> Iterator[Seen]:
    """All that the viewer has seen since the cards were dealt."""
    plays = iter(inner.knowledge_of(view).physical(False).plays)
    for happening in happenings(view, seating):
        is_a_play = isinstance(happening.what, Turn) and isinstance(happening.what.move, Move)
        yield Seen(happening, next(plays) if is_a_play else ())


def held_cards(view: View) -> tuple[Card, ...]:
    """As `view.cards`, which would also make the game take the suits in any later text for physical ones."""
    return physical_deck(inner.compiled(view)).in_order(inner.knowledge_of(view).physical(False).hand)


def laid_play(move: Move, ids: Iterable[int]) -> LaidPlay:
    return LaidPlay(
        move=str(move),
        combination=move.combination,
        label=worded(move_phrase(move)),
        laid_out=list(map(str, physical_deck(inner.compiled(move)).laid_out(move, ids))),
        stands_for=stands_for(move),
    )


def answer_in_words(view: View, seating: Seating, decision: Decision, answer: int, text: str) -> str:
    """An answer that is no play, for a button or for the table."""
    if decision.verb.answer is words.A_SEAT and answer != codes.PASS:
        return worded(_about_a_player(decision, seating.name_as_an_object(answer)))
    return worded(Capitalized(action_phrase(inner.knowledge_of(view).deal.compiled_game, text, decision)))


def turn_in_words(view: View, seating: Seating, turn: Happening) -> str:
    assert isinstance(turn.what, Turn)
    decision = inner.knowledge_of(view).deal.compiled_game.flow.decisions[turn.event.subject]
    return answer_in_words(view, seating, decision, turn.event.value, str(turn.what.move))


def _about_a_player(decision: Decision, player: Phrase) -> Phrase:
    if decision.verb is words.TO_HAND_ON_THE_LEAD:
        return Message("Lead to {player}", player=player)
    if decision.verb is words.TO_HAND_ON_THE_TRICK:
        return Message("Trick to {player}", player=player)
    return Message("Take from {player}", player=player)
