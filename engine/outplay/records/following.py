"""Takes the turns of a record in a deal whose unknown cards are guessed, and follows each guessed card."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from outplay.errors import IllegalMoveError, OutplayError
from outplay.evaluate.card_kinds import WITHOUT_SUITS
from outplay.evaluate.card_phrases import card_phrase, cards_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import ParsedCards, parse_hand
from outplay.game import choosing, openings, refusals
from outplay.game.answer_phrases import asked_phrase
from outplay.game.answers import after_its_word, answer_in, cards_named, is_a_pass
from outplay.game.deal import Deal
from outplay.game.turns import take_turn
from outplay.kernel import codes
from outplay.kernel.core import rank_of, suit_of
from outplay.kernel.deal import fields
from outplay.kernel.deal.deal_base import PASS_WORD
from outplay.kernel.deal.events import Event
from outplay.kernel.values import Move, cards_of, core_of
from outplay.language import words
from outplay.messages import Message, card_count
from outplay.records.guessing import Guess, LackError, Slots
from outplay.records.lines import Line
from outplay.records.turns import TurnReader
from outplay.records.unknown import NotSeenError, partly_known


class Follower(TurnReader):
    def __init__(
        self,
        game: Deal,
        notation: CompiledRules,
        implies_passes: bool,
        viewer: int,
        slots: Slots,
        guess: Guess,
        seen: bytes,
    ) -> None:
        """`seen` are the unknown cards that come before the viewer's eyes, in order."""
        super().__init__(game, notation, implies_passes)
        self._rules, self._viewer, self._cards = game.compiled_game.rules, viewer, guess.cards
        self._seed, self._lots = guess.seed, Random(guess.seed)
        self._given_unseen: list[int] = []
        self.seen = seen
        """Those that are still to come."""
        self.named = set(slots.written)
        """The slots whose cards the record has given so far."""
        self.unsaid: dict[int, Line] = {}
        """The turns whose answers are guessed, by the number of their events."""
        self._zones: dict[int, list[int]] = {zone: [] for zone in range(-1, fields.HAND + codes.SEATS)}
        for slot, zone in enumerate(slots.zones):
            self._zones[zone].append(slot)
        self._read = 1 + game.compiled_game.players + fields.PASSING
        self._line = Line(0, "")
        self._in_use: list[int] = []
        """The slots of the cards that the latest turn named."""

    def take_among(self, turns: Sequence[Line], index: int) -> None:
        if not self._declines_in_secret(turns, index):
            self.take(turns[index])

    def _declines_in_secret(self, turns: Sequence[Line], index: int) -> bool:
        """Whether a line only says that another seat declined in secret, as a record cut down from a full one does."""
        game, turn, flow = self._game, turns[index], self._game.compiled_game.flow
        if turn.seat in (None, self._viewer) or turn.seat not in range(game.compiled_game.players):
            return False
        if not is_a_pass(self._notation, turn.value):
            secret = (decision for decision in flow.decisions if decision.is_asked_in_secret)
            return any(answer_in(self._notation, decision, turn.value) == codes.PASS for decision in secret)
        if flow.out_of_turn < 0 or not game.table() or self._implies_passes:
            return False
        trial = game.copy()
        while (trial.decision.is_asked_in_secret or trial.decision.name) and trial.try_answer(
            codes.PASS, b""
        ):
            pass
        if trial.turn() != turn.seat:
            return True
        # Its real turn is still to come if it has another line before all the others have passed.
        waiting = {seat for seat in range(game.compiled_game.players) if game.hand(seat)}
        waiting -= {turn.seat, game.state.number(fields.TABLE_BY)}
        for later in turns[index + 1 :]:
            if later.seat == turn.seat:
                return bool(waiting)
            if not is_a_pass(self._notation, later.value):
                break
            waiting -= {later.seat}
        return False

    def _was_declined(self, turn: Line) -> bool:
        """What the viewer cannot know of was declined, unless the turn takes it up."""
        game, decision = self._game, self._game.decision
        if decision.name or not game.is_hidden_from(self._viewer) or super()._was_declined(turn):
            return super()._was_declined(turn)
        if decision.verb.answer is not words.A_PLAY:
            is_its_word = after_its_word(self._notation, decision, turn.value) is not None
            return not (is_its_word or is_a_pass(self._notation, turn.value))
        with suppress(OutplayError):
            take_turn(trial := game.copy(), self._action(turn))
            return trial.turns()[game.log.turns][0] == codes.PASS
        return True

    def take(self, turn: Line) -> None:
        self._line, hidden = turn, partly_known(turn.value)
        for _ in range(hidden.signs if hidden else 1):
            super().take(turn._replace(value=f"{hidden.known} ?".strip()) if hidden else turn)
            self.follow_the_cards()

    def held_by(self, seat: int) -> list[int]:
        return self._zones[fields.HAND + seat]

    def slots_of(self, seat: int, cards: bytes) -> list[int]:
        """Where a seat has these cards. Those that it is known to hold are taken first."""
        held, found, lacking = self.held_by(seat), list[int](), list[int]()
        known, guessed = [n for n in held if n in self.named], [n for n in held if n not in self.named]
        if len(cards) > len(held):
            reason = Message(
                "{seat} does not hold {cards}, and has only {count} left",
                seat=self._who(seat),
                cards=cards_phrase(self._rules, cards),
                count=card_count(len(held)),
            )
            raise IllegalMoveError(reason, "not-held")
        for card in sorted(cards, key=suit_of):
            fitting = [n for n in known if self._cards[n] == card]
            fitting += [n for n in known if _may_be_alike(self._cards[n], card)]
            fitting += [n for n in guessed if self._cards[n] == card]
            if (slot := next((n for n in fitting if n not in found), None)) is None:
                lacking.append(card)
            else:
                found.append(slot)
        if lacking:
            room = [n for n in guessed if n not in found]
            self._check_unseen(bytes(lacking), found)
            if len(room) < len(lacking):
                reason = Message(
                    "{seat} does not hold {cards}, and is known to hold {known}",
                    seat=self._who(seat),
                    cards=cards_phrase(self._rules, cards),
                    known=cards_phrase(self._rules, bytes(sorted(self._cards[n] for n in known))),
                )
                raise IllegalMoveError(reason, "not-held")
            self.named.update(found)
            raise LackError(room, lacking)
        return found

    def _check_unseen(self, cards: bytes, also_named: Sequence[int]) -> None:
        """Refuses cards that the deck has no more of, beside those that are named."""
        used = [*(self._cards[n] for n in {*self.named, *also_named}), *cards]
        counts = Counter(used) + Counter(
            card | codes.NO_SUIT for card in used if suit_of(card) != codes.NO_SUIT
        )
        for card in cards + cards.translate(WITHOUT_SUITS):
            if counts[card] > (supply := self._rules.deck.supply[card]):
                reason = Message(
                    "this is one {card} too many: the deck has {supply}, "
                    "and the known cards and the turns so far account for that",
                    card=card_phrase(self._rules, card),
                    supply=supply,
                )
                raise IllegalMoveError(reason, "not-held")

    def _action(self, turn: Line) -> str | ParsedCards:
        return turn.value if turn.value.endswith("?") else super()._action(turn)

    def _make(self, action: str | ParsedCards) -> None:
        game, decision = self._game, self._game.decision
        self.follow_the_cards()
        self._in_use = []
        if game.is_over():
            super()._make(action)
        elif isinstance(action, str) and action.endswith("?"):
            self._make_any(action)
            return
        elif self.named.issuperset(self.held_by(game.seat)):
            super()._make(action)
        elif isinstance(action, ParsedCards) and action.cards and decision.verb.answer is words.A_PLAY:
            self._play(action)
        else:
            if isinstance(action, str) and (cards := cards_named(decision, action)):
                copies = game.compiled_game.flow.shown_copies if decision.verb is words.TO_SHOW else 1
                self._in_use = self.slots_of(game.seat, parse_hand(self._rules, cards).cards * copies)
            super()._make(action)
        self.named.update(self._in_use)

    def _play(self, play: ParsedCards) -> None:
        """Plays just the cards that are written, so that the guessed ones add no suits to them."""
        game, slots = self._game, self.slots_of(self._game.seat, play.cards)
        rules = self._rules.in_mode(game.state.number(fields.MODE))
        play = play._replace(cards=bytes(sorted(self._cards[n] for n in slots)))

        def is_legal(move: Move) -> bool:
            return game.refusal(core_of(move), cards_of(move)) == codes.LEGAL

        if rules.kinds.unknown_suits(play.cards) and choosing.readings_of(rules, play):
            openings.table_of(rules, play)
        if not game.try_action(choosing.choose(rules, [play], is_legal)):
            raise refusals.of_cards(game, rules, [play])
        self._in_use = slots

    def _make_any(self, text: str) -> None:
        """Takes a turn whose answer the viewer did not see, such as "give ?"."""
        game, decision = self._game, self._game.decision
        if decision.verb.answer is words.A_PLAY or after_its_word(self._notation, decision, text) is None:
            reason = Message(
                '{seat} is asked for "{word}", and only a gift or an answer that is made in secret can be "?"',
                seat=self._who(game.seat),
                word=asked_phrase(self._rules, decision),
            )
            raise IllegalMoveError(reason, decision.verb.cause)
        actions = [action for action in game.legal_actions() if action != PASS_WORD]
        self.unsaid[game.log.count] = self._line
        if decision.verb.answer is not words.A_CARD or not actions:
            super()._make(str(self._lots.choice(actions or [PASS_WORD])))
            return
        # The choice is of a slot, so that it outlasts a swap. At first a gift goes back, which leaves all as it was.
        held = sorted(self.held_by(game.seat))
        self._lots.shuffle(held)
        held.sort(key=lambda n: not self._seed % 2 and n not in self._given_unseen)
        slot = next(n for n in held if game.texts[self._cards[n]] in actions)
        self._in_use = [slot]
        self._given_unseen.append(slot)
        super()._make(game.texts[self._cards[slot]])

    def follow_the_cards(self) -> None:
        """Moves the slots as the deal has moved their cards, until any new dealing."""
        log = self._game.log
        events = log.read(codes.CARDS_MOVED, self._read, log.deal_start or None)
        self._read = log.count
        for event in events:
            moved = self._moved(event)
            if log.audience(event.number)[1] >> self._viewer & 1:
                self._see([n for n in moved if n not in self.named], event)
                self.named.update(moved)

    def _moved(self, event: Event) -> list[int]:
        source, moved = self._zones[event.subject], []
        for card in self._rules.kinds.faces(event.cards):
            fitting = [n for n in source if self._cards[n] == card]
            if event.subject >= fields.HAND:
                fitting.sort(key=lambda n: (n not in self._in_use, n not in self.named))
            moved.append(fitting[0])
            source.remove(fitting[0])
        self._zones[event.target] += moved
        return moved

    def _see(self, slots: list[int], event: Event) -> None:
        """The viewer sees the cards of some slots that were unknown."""
        if len(slots) > len(self.seen):
            raise NotSeenError(len(slots) - len(self.seen), event.subject, event.target)
        lacking, self.seen = list(self.seen[: len(slots)]), self.seen[len(slots) :]
        for slot in slots:
            if self._cards[slot] in lacking:
                lacking.remove(self._cards[slot])
                self.named.add(slot)
        if lacking:
            self._check_unseen(bytes(lacking), ())
            raise LackError([n for n in slots if n not in self.named], lacking)


def _may_be_alike(one: int, other: int) -> bool:
    return rank_of(one) == rank_of(other) and codes.NO_SUIT in (suit_of(one), suit_of(other))
