"""Tries guesses at the unknown cards of one dealing, and says of each where it fails and what might help."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from outplay import limits
from outplay.errors import ArgumentError, IllegalTurnError, OutplayError, RecordError
from outplay.evaluate.card_phrases import cards_phrase
from outplay.evaluate.plays import parse_play
from outplay.formulas.values import AmongCards, leaves
from outplay.game import openings
from outplay.game.answers import after_its_word
from outplay.game.compiled_game import CompiledGame
from outplay.game.deal import Deal
from outplay.game.openings import Dealt, Opening
from outplay.kernel import codes
from outplay.kernel.core import without
from outplay.kernel.deal import fields
from outplay.kernel.values import Move, cards_of
from outplay.language import words
from outplay.messages import Message, Plural, seat_phrase
from outplay.notation.conventions import word_in
from outplay.notation.dialects import Dialect
from outplay.records.following import Follower
from outplay.records.guessing import Guess, Guesser, LackError, Slots, Trial
from outplay.records.lines import Line, WrittenDeal, WrittenRecord
from outplay.records.standing import Standing, after_passes, decline_in_secret
from outplay.records.starts import StartReader
from outplay.records.turns import NEW_HANDS_NEEDED, NO_NEW_HANDS
from outplay.records.unknown import NotSeenError, SeenMissingError, partly_known

NOWHERE = -1
"""The zone of the cards that a position leaves out, and of its table."""

_WHATEVER_IS_HIDDEN = ("no-combination", "does-not-beat", "not-held", "must-lead")
"""Causes of a refusal that other unknown cards seldom change."""

_FEW_TRIES, _SOME_TRIES = 20, 300
_PAST_ALL_LINES = 2**31
_IS_OVER, _IS_AS_WRITTEN, _IS_AT_THE_VIEWER = range(3)
"""How a deal stands after the last turn, from the least to the most likely to be what the writer means."""


class Dealing(NamedTuple):
    """One dealing of a record, ready to be tried with many guesses."""

    game: CompiledGame
    written: WrittenDeal
    opening: Opening
    slots: Slots
    cards: bytes
    """By slot, with any cards in the unknown ones."""
    first: int | None
    """None where the deal before decides it."""
    viewer: int
    seen: bytes


class Attempts(StartReader):
    def __init__(self, record: WrittenRecord, file: str, dialect: Dialect | None, dealing: Dealing) -> None:
        super().__init__(record, file, dialect)
        self._dealing = dealing

    def found(self, seed: int) -> Standing:
        """Where some deal that agrees with the record leaves the viewer."""
        guesser = Guesser(self._dealing.game.rules, self._dealing.slots, seed)
        best = guesser.search(guesser.first_guess(self._dealing.cards, self._named_by_zone()), self._attempt)
        if isinstance(best.outcome, RecordError):
            raise best.outcome
        return best.outcome

    def _cards_in(self, turn: Line) -> bytes:
        """The cards that a turn seems to name, without regard to what its seat is asked."""
        with suppress(OutplayError):
            text = self._after_a_verb(turn) or turn.value
            return parse_play(self._notation(self._dealing.game), text).cards
        return b""

    def _after_a_verb(self, turn: Line) -> str | None:
        """What follows the first word of a turn such as "give 3S". None for a play."""
        game, said = self._dealing.game, word_in(turn.value)
        if said or turn.value.isascii():
            return said[1] if said else None
        asked = (decision for decision in game.flow.decisions if decision.verb.answer is words.A_CARD)
        return next(
            filter(None, (after_its_word(game.rules, decision, turn.value) for decision in asked)), None
        )

    def _named_by_zone(self) -> dict[int, bytes]:
        """For a first guess: the cards that each seat plays, but for those that it is written to hold."""
        slots, cards, named = self._dealing.slots, self._dealing.cards, defaultdict[int, bytes](bytes)
        for turn in self._dealing.written.turns:
            if turn.seat is not None and not (
                self._after_a_verb(turn) is not None or partly_known(turn.value)
            ):
                named[fields.HAND + turn.seat] += self._cards_in(turn)
        for slot in sorted(slots.written):
            named[slots.zones[slot]] = without(named[slots.zones[slot]], cards[slot : slot + 1])
        return named

    def _attempt(self, guess: Guess) -> Trial:
        game, written, opening, slots, _, first, viewer, seen = self._dealing
        zones = defaultdict[int, bytes](bytes)
        for zone, card in zip(slots.zones, guess.cards, strict=True):
            zones[zone] += bytes([card])
        hands = [zones[fields.HAND + seat] for seat in range(game.players)]
        seats = openings.may_be_first(game, hands)
        if opening.kind == "deal" and first is not None and first not in seats:
            return self._not_first(guess, first)
        first = seats[0] if first is None else first
        dealt = Dealt((*hands, zones[fields.KITTY]), first, zones[fields.STOCK], zones[fields.ASIDE])
        with self._at(turn := written.top):
            deal = Deal(game, opening._replace(deals=(dealt,))).started()
        if opening.table:  # The deal begins with these cards in the hand that played them.
            table = {slot for slot in slots.written if slots.zones[slot] == NOWHERE}
            hand = fields.HAND + opening.played_by
            slots = slots._replace(zones=tuple(hand if n in table else z for n, z in enumerate(slots.zones)))
        follower = Follower(
            deal, self._notation(game), self._record.implies_passes, viewer, slots, guess, seen
        )
        try:
            with self._at(turn):
                follower.follow_the_cards()
            for index, turn in enumerate(written.turns):
                with self._at(turn):
                    if deal.log.deals > 1:
                        raise ArgumentError(NEW_HANDS_NEEDED)
                    follower.take_among(written.turns, index)
            turn = turn._replace(seat=None, value="")
            with self._at(turn):
                return self._finished(deal, follower)
        except LackError as lack:
            return Trial((turn.number, 0), self._no_deal(turn), _SOME_TRIES, lack, follower.named)
        except NotSeenError as cards:
            return self._stuck(deal, follower, guess, turn, self._seen_missing(turn, cards))
        except RecordError as error:
            return self._stuck(deal, follower, guess, turn, error)

    def _seen_missing(self, turn: Line, cards: NotSeenError) -> RecordError:
        message = Plural(
            'by now {seat} has seen {count} more card that the record does not give; add "seen: CARD"',
            'by now {seat} has seen {count} more cards that the record does not give; add "seen: CARDS"',
            cards.count,
            seat=seat_phrase(self._dealing.viewer, self._names),
        )
        error = SeenMissingError(message, self._file, turn.number)
        error.cards = cards
        return error

    def _not_first(self, guess: Guess, first: int) -> Trial:
        game, written, _, slots, *_ = self._dealing
        line = written.keys.get("first") or next(iter(written.turns), written.top)
        message = Message(
            "by the rules and the known cards, {seat} cannot go first", seat=seat_phrase(first, self._names)
        )
        error = IllegalTurnError(message, self._file, line.number, "wrong-seat")
        held = [slot for slot, zone in enumerate(slots.zones) if zone == fields.HAND + first]
        deciding = game.flow.first_card | codes.NO_SUIT
        wanted = bytes(
            card for card in guess.cards if card | codes.NO_SUIT == deciding or card == min(guess.cards)
        )
        return Trial((0, 0), error, limits.FILLING_TRIES, suspects=held, wanted=wanted)

    def _no_deal(self, turn: Line) -> RecordError:
        """It stands for a refusal whose own words would speak of guessed cards."""
        message = Message(
            "no way to deal the unknown cards was found in which the rules allow the turns up to here"
        )
        return IllegalTurnError(message, self._file, turn.number, "must")

    def _stuck(self, deal: Deal, follower: Follower, guess: Guess, turn: Line, error: RecordError) -> Trial:
        """The trial of a guess under which a turn is refused."""
        game, named, verb = deal.compiled_game, follower.named, deal.decision.verb
        cause = error.cause if isinstance(error, IllegalTurnError) else ""
        seat = turn.seat if turn.seat in range(game.players) and cause != "must" else deal.turn()
        cards, held = self._cards_in(turn), [] if seat is None else follower.held_by(seat)
        if cause in ("wrong-seat", "must-lead") and seat is not None and game.flow.out_of_turn >= 0:
            try:  # A seat is asked for a play out of turn only if it has one.
                with suppress(OutplayError):
                    follower.slots_of(seat, cards)
            except LackError as lack:
                return Trial((turn.number, 0), error, _SOME_TRIES, lack, named)
        goes_by_the_hand = cause == "must" or (verb.answer is words.A_CARD and cause == verb.cause)
        if goes_by_the_hand and not deal.is_over() and not named.issuperset(follower.held_by(deal.seat)):
            suspects, moves = _usable(deal, follower, guess)
            progress, error = (turn.number, 1 / (2 + moves)), self._no_deal(turn)
            return Trial(progress, error, limits.FILLING_TRIES, None, named, suspects or held, cards)
        is_sure = not cause or (cause in _WHATEVER_IS_HIDDEN and not follower.unsaid)
        wanted = _looked_for_in_hands(game) if cause == "wrong-seat" else b""
        return Trial(
            (turn.number, 1), error, _FEW_TRIES if is_sure else _SOME_TRIES, None, named, held, wanted
        )

    def _finished(self, deal: Deal, follower: Follower) -> Trial:
        """The trial of a guess under which every turn was taken."""
        written, viewer, deals = self._dealing.written, self._dealing.viewer, self._record.deals
        if written is not deals[-1]:
            if self._record.implies_passes and deal.log.deals == 1:
                follower.pass_to_the_end()
            if deal.log.deals == 1:
                raise RecordError(NO_NEW_HANDS, self._file, deals[deals.index(written) + 1].top.number)
            return Trial((_PAST_ALL_LINES, _IS_AS_WRITTEN), Standing(deal, viewer))
        decline_in_secret(deal, viewer)
        if deal.log.deals > 1:
            raise ArgumentError(NEW_HANDS_NEEDED)
        follower.follow_the_cards()
        self._check_unsaid(deal, follower)
        standing, unused = Standing(deal.copy(), viewer), follower.seen
        trial = Trial((_PAST_ALL_LINES, _IS_AS_WRITTEN), standing)
        if deal.is_over():  # A guessed hand may have won at once.
            trial = Trial((_PAST_ALL_LINES, _IS_OVER), standing, _FEW_TRIES)
        elif self._record.implies_passes and (ahead := after_passes(deal, viewer)):
            with suppress(NotSeenError):  # If the viewer would have drawn cards, these passes were not made.
                follower.follow_the_cards()
                trial, unused = Trial((_PAST_ALL_LINES, _IS_AT_THE_VIEWER), ahead), follower.seen
        elif self._record.implies_passes and not deal.is_over() and deal.refusal(codes.PASS, b"") >= 0:
            held = follower.held_by(deal.seat)
            trial = trial._replace(patience=_SOME_TRIES, named=follower.named, suspects=held)
        if unused:
            message = Message(
                "no unknown card has come to {seat} that could be {cards}",
                seat=seat_phrase(viewer, self._names),
                cards=cards_phrase(deal.compiled_game.rules, unused),
            )
            raise RecordError(message, self._file, written.seen[-1].number)
        return trial

    def _check_unsaid(self, deal: Deal, follower: Follower) -> None:
        """Refuses a "?" for an answer that the viewer has heard. A card that it is given may come under "seen"."""
        viewer = self._dealing.viewer
        for number, line in follower.unsaid.items():
            [event] = deal.log.read(first=number, end=number + 1)
            is_a_gift = deal.compiled_game.flow.decisions[event.subject].verb is words.TO_GIVE
            if deal.log.audience(number)[1] >> viewer & 1 and not (is_a_gift and event.seat != viewer):
                message = Message(
                    "{seat} knows this answer, so write it out", seat=seat_phrase(viewer, self._names)
                )
                raise RecordError(message, self._file, line.number)


def _looked_for_in_hands(game: CompiledGame) -> bytes:
    """The cards whose holders a formula asks about. They may decide whose turn it is."""
    found = (leaf for _, value in game.plan.programs for leaf in leaves(value))
    sets = (leaf.cards for leaf in found if isinstance(leaf, AmongCards) and leaf.pile is words.THE_HAND)
    return bytes(sorted(frozenset[int]().union(*sets)))


def _usable(deal: Deal, follower: Follower, guess: Guess) -> tuple[list[int], int]:
    """The slots of the cards that the seat to move could use, and how many moves it has."""
    actions, answers = deal.legal_actions(), {text: answer for answer, text in deal.texts.items()}
    used = {
        card for each in actions for card in (cards_of(each) if isinstance(each, Move) else [answers[each]])
    }
    return [slot for slot in follower.held_by(deal.seat) if guess.cards[slot] in used], len(actions)
