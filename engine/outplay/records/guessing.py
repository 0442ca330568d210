"""Searches for cards in the unknown slots of a record under which all its turns can be taken."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from outplay import limits
from outplay.errors import RecordError
from outplay.evaluate.compiled import CompiledRules
from outplay.kernel import codes
from outplay.kernel.core import rank_of, suit_of
from outplay.records.standing import Standing


class Slots(NamedTuple):
    """The places that the cards of the deck lie in as a deal begins. A guess gives each slot a card."""

    zones: tuple[int, ...]
    """The zone of each slot."""
    written: frozenset[int]
    """The slots whose cards the record gives."""


class LackError(Exception):
    """A guess fails, since some of these slots would have had to hold these cards."""

    def __init__(self, slots: Sequence[int], cards: Sequence[int]) -> None:
        self.slots, self.cards = slots, cards


class Guess(NamedTuple):
    cards: bytes
    """By slot."""
    placed: frozenset[int]
    """The slots that were given a card because the record names it."""
    seed: int
    """For the answers that the record leaves unsaid."""


class Trial(NamedTuple):
    """How far a guess gets."""

    progress: tuple[int, float]
    """The line that it reaches, and how it fares there. More is better."""
    outcome: Standing | RecordError
    patience: int = 0
    """How many more guesses are worth trying, while none gets further."""
    lack: LackError | None = None
    named: Iterable[int] = ()
    """The slots whose cards the turns so far have named."""
    suspects: Sequence[int] = ()
    """The slots whose cards are the likely cause."""
    wanted: bytes = b""
    """Cards that might help in those slots."""


class Guesser:
    def __init__(self, rules: CompiledRules, slots: Slots, seed: int) -> None:
        self._rules, self._slots, self._lots = rules, slots, Random(seed)
        self._unknown = [slot for slot in range(len(slots.zones)) if slot not in slots.written]

    def first_guess(self, cards: bytes, named_by_zone: dict[int, bytes]) -> Guess:
        """The unknown cards at random, but with those that each zone is to show in it, as far as it has room."""
        shuffled = bytearray(cards)
        for slot, other in zip(
            self._unknown, self._lots.sample(self._unknown, len(self._unknown)), strict=True
        ):
            shuffled[slot] = cards[other]
        guess = Guess(bytes(shuffled), frozenset(), 0)
        for zone, named in named_by_zone.items():
            room = [slot for slot in self._unknown if self._slots.zones[slot] == zone]
            guess = self._with_cards(guess, LackError(room, named), guess.placed)
        return guess

    def search(self, guess: Guess, attempt: Callable[[Guess], Trial]) -> Trial:
        """The trial that gets furthest. One without `patience` ends the search."""
        best = last = attempt(guess)
        in_vain = 0
        while in_vain < (limits.FILLING_TRIES if last.lack else best.patience):
            other = (
                self._with_cards(guess, last.lack, last.named) if last.lack else self._changed(guess, last)
            )
            trial = attempt(other)
            in_vain += 1
            if last.lack or trial.lack or trial.progress >= last.progress or not self._lots.randrange(50):
                guess, last = other, trial
            if trial.progress > best.progress:
                best, in_vain = trial, 0
        return best

    def _with_cards(self, guess: Guess, lack: LackError, named: Iterable[int]) -> Guess:
        """Swaps the lacking cards in. A card takes the place of another of its rank if only the suit is in the way."""
        cards, placed, kept = bytearray(guess.cards), set(guess.placed), set(named)
        room = sorted(self._lots.sample(lack.slots, len(lack.slots)), key=placed.__contains__)
        for slot, card in zip(room, lack.cards, strict=False):
            has_spare = suit_of(card) == codes.NO_SUIT or cards.count(card) < self._rules.deck.supply[card]
            sources = [
                other
                for other in self._unknown
                if other not in kept
                and (cards[other] == card or (has_spare and rank_of(cards[other]) == rank_of(card)))
            ]
            if sources:
                self._lots.shuffle(sources)
                source = min(sources, key=lambda other: (other in placed, cards[other] != card))
                cards[source], cards[slot] = cards[slot], card
                placed.discard(source)
                placed.add(slot)
                kept.add(slot)
                zone = self._slots.zones[slot]
                if self._slots.zones[source] == zone and source != slot:
                    # The hand had the card already, so the fault lay with the one that it showed instead.
                    others = [
                        n for n in self._unknown if self._slots.zones[n] != zone and n not in kept | placed
                    ]
                    other = self._lots.choice(others or [source])
                    cards[source], cards[other] = cards[other], cards[source]
        return Guess(bytes(cards), frozenset(placed), guess.seed)

    def _changed(self, guess: Guess, trial: Trial) -> Guess:
        """The guess with some cards swapped, most often between the suspects and slots that no turn needs."""
        lots, cards = self._lots, bytearray(guess.cards)
        kept = (
            {*trial.named, *guess.placed}
            if lots.randrange(8)
            else set(trial.named if lots.randrange(2) else ())
        )
        free = [slot for slot in self._unknown if slot not in kept]
        suspects = [slot for slot in trial.suspects if slot in free]
        for _ in range(lots.choice((1, 1, 1, 2, 4, len(free))) if free else 0):
            wanted = [slot for slot in free if cards[slot] in trial.wanted and slot not in suspects]
            one = lots.choice(suspects if suspects and lots.randrange(4) else free)
            other = lots.choice(wanted if wanted and lots.randrange(4) else free)
            cards[one], cards[other] = cards[other], cards[one]
        return Guess(bytes(cards), guess.placed, guess.seed + (not lots.randrange(8)))
