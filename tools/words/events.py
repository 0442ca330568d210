"""What a seat has seen happen in a deal, in sentences. All of it is read from the log of that seat's view."""

from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from outplay import Move, View, inner
from outplay.evaluate.card_phrases import card_phrase
from outplay.game import happenings as told
from outplay.game.answer_phrases import action_phrase
from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.kernel.deal.events import Event
from outplay.language import words
from outplay.messages import Joined, Message, Phrase, Text, card_count

from .faces import card_name

_PILES_BESIDE_THE_HANDS = 3
"""The kitty, the stock and the cards set aside are logged as dealt, after the hands."""


class Turn(NamedTuple):
    seat: int
    move: Move | str
    is_out_of_turn: bool
    words: Text
    """The move for a person to read."""


class Happening(NamedTuple):
    key: tuple[int, ...]
    """Tells it from the others, and stays the same in later views, even if they reveal earlier events."""
    turns: int
    """How many turns of the view's history there have been, with this one."""
    what: Turn | Phrase
    event: Event


class Voice:
    """The sentences for all but the turns, which call the other players by the numbers of their seats."""

    def __init__(self, viewer: int) -> None:
        self.viewer = viewer

    def trick_won(self, seat: int, points: int) -> Phrase:
        return told.trick_won(seat, points)

    def trick_passed(self, seat: int) -> Phrase:
        return told.trick_passed(seat)

    def left_the_deal(self, seat: int, place: int) -> Phrase:
        return told.left_the_deal(seat, place)

    def answered_in_secret(self, seat: int, question: Text) -> Phrase:
        return Message('Seat {seat} answers "{question}" in secret.', seat=seat, question=question)

    def given(self, giver: int, taker: int, cards: Text) -> Phrase:
        return told.given(giver, taker, cards, self.viewer)

    def drawn(self, seat: int, cards: Text) -> Phrase:
        return told.drawn(seat, cards, self.viewer)

    def discarded(self, seat: int, cards: Text) -> Phrase:
        return told.discarded(seat, cards, self.viewer)

    def shown(self, seat: int, cards: Text) -> Phrase:
        return told.shown(seat, cards, self.viewer)


def happenings(view: View, voice: Voice | None = None) -> list[Happening]:
    """The turns, and what else has happened since the dealing.

    A card that is given or discarded is told of as it moves, and not as a turn. An answer that is kept back
    until all have answered is left out until then.
    """
    deal, teller = inner.knowledge_of(view).deal, _Teller(view, voice or Voice(view.seat))
    found, turns, alike = [], 0, Counter[tuple[int, ...]]()
    for event in deal.log.read(first=1 + len(view.hand_sizes) + _PILES_BESIDE_THE_HANDS):
        kind = event.kind, event.seat, event.subject, event.target
        alike[kind] += 1
        turns += event.kind == codes.TURN_TAKEN
        found += [Happening((*kind, alike[kind]), turns, what, event) for what in teller.tell(event)]
    return found


class _Teller:
    """Words the events of one log, which it must be given in order."""

    def __init__(self, view: View, voice: Voice) -> None:
        self._deal, self._voice = inner.knowledge_of(view).deal, voice
        self._givers = deque[int]()
        """The giver of each card that is on its way, among those that are given together."""

    def tell(self, event: Event) -> Iterator[Turn | Phrase]:
        if event.kind == codes.TURN_TAKEN:
            yield from self._turn(event)
        elif event.kind == codes.CARDS_MOVED and event.value:
            yield from self._cards_moved(event)
        elif event.kind == codes.TRICK_WON:
            yield self._voice.trick_won(event.seat, event.value)
        elif event.kind == codes.TRICK_PASSED:
            yield self._voice.trick_passed(event.seat)
        elif event.kind == codes.WENT_OUT:
            yield self._voice.left_the_deal(event.seat, event.value)

    def _turn(self, event: Event) -> Iterator[Turn | Phrase]:
        flow = self._deal.compiled_game.flow
        decision = flow.decisions[event.subject]
        if decision.verb in (words.TO_GIVE, words.TO_DISCARD) and event.value != codes.PASS:
            return
        if event.value != codes.UNSEEN:
            move = self._deal.action(event.subject, event.value, event.cards)
            yield Turn(
                event.seat,
                move,
                event.subject == flow.out_of_turn,
                action_phrase(self._deal.compiled_game, move, decision),
            )
        elif decision.name and decision.is_answered_in_secret:
            glossary = self._deal.compiled_game.rules.ruleset.glossary
            question = glossary.title("variables", decision.name, decision.name)
            yield self._voice.answered_in_secret(event.seat, question)

    def _cards_moved(self, event: Event) -> Iterator[Phrase]:
        rules = self._deal.compiled_game.rules
        source, target = event.subject - fields.HAND, event.target - fields.HAND
        names = [
            card_phrase(rules, card, card_name(rules, card))
            for card in sorted(rules.kinds.faces(event.cards))
        ]
        cards = Joined(" ", names) if names else card_count(event.value)
        if event.target == fields.PASSING:
            self._givers.extend([source] * event.value)
        elif event.subject == fields.PASSING:
            givers = [self._givers.popleft() for _ in range(event.value)]
            yield self._voice.given(givers[0], target, cards)
        elif event.subject == fields.STOCK:
            yield self._voice.drawn(target, cards)
        elif source >= 0 and event.target == fields.DISCARD:
            yield self._voice.discarded(source, cards)
        elif source == target:
            yield self._voice.shown(source, cards)
        elif source >= 0 and target >= 0:
            yield self._voice.given(source, target, cards)
