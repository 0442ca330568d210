"""What the person has seen: physical cards in the hand and on the table, and the turns without any."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from outplay import Card, Move, View, inner
from outplay.evaluate.physical import physical_deck
from outplay.kernel.deal.flow import Decision

from ....words.decisions import action_with_names
from ....words.events import Happening, Turn, happenings
from ...bodies import body
from ..cards import stands_for
from ..wording import heading
from .seating import Seating
from .voice import NamingVoice


@body
class LaidPlay:
    """A play as it lies on the table."""

    move: str
    """Text that reads back as this move."""
    combination: str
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
    for happening in happenings(view, NamingVoice(seating)):
        is_a_play = isinstance(happening.what, Turn) and isinstance(happening.what.move, Move)
        yield Seen(happening, next(plays) if is_a_play else ())


def held_cards(view: View) -> tuple[Card, ...]:
    """The same as `view.cards`, but the game does not then take the suits in a text for physical ones."""
    return physical_deck(inner.compiled(view)).in_order(inner.knowledge_of(view).physical(False).hand)


def laid_play(move: Move, ids: Iterable[int]) -> LaidPlay:
    return LaidPlay(
        move=str(move),
        combination=move.combination,
        laid_out=list(map(str, physical_deck(inner.compiled(move)).laid_out(move, ids))),
        stands_for=stands_for(move),
    )


def answer_in_words(view: View, seating: Seating, decision: Decision, move: Move | str) -> str:
    """An answer that is no play, for a button or for the table."""
    names = [seating.name_as_an_object(seat) for seat in range(len(seating.order))]
    return heading(action_with_names(inner.knowledge_of(view).deal.compiled_game, decision, move, names))


def turn_in_words(view: View, seating: Seating, turn: Happening) -> str:
    assert isinstance(turn.what, Turn)
    decision = inner.knowledge_of(view).deal.compiled_game.flow.decisions[turn.event.subject]
    return answer_in_words(view, seating, decision, turn.what.move)
