"""A deal as Python sees it. This class checks whatever it is given before the referee gets it."""

from typing import TYPE_CHECKING, Any

from outplay.kernel import codes
from outplay.kernel import values as make
from outplay.kernel.deal import dealing, fields, queue, tricks, visibility
from outplay.kernel.deal.events import EventLog
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.kernel.deal.referee import Referee
from outplay.kernel.deal.state import State
from outplay.kernel.moves.queries import MoveQueries
from outplay.kernel.values import Hand, Move
from outplay.language import words

if TYPE_CHECKING:
    from fractions import Fraction

PASS = PASS_WORD = "pass"
"""The .pxd file makes the first a C variable, so other modules import the second."""


def _exact(numerator: int, denominator: int) -> "int | Fraction":
    if denominator == 1:
        return numerator
    from fractions import Fraction

    return Fraction(numerator, denominator)


class Referees:
    """What all the deals of one game share. A turn borrows an idle referee, so threads never share one."""

    def __init__(self, kernel: MoveQueries, flow: FlowTables, texts: list[dict[int, str]]) -> None:
        """`texts` says how each decision's answers are written. Those of a play have only the pass."""
        self.kernel = kernel
        self.flow = flow
        if len(texts) != self.flow.decisions:
            raise ValueError("these are not the decisions of this game")
        self.texts = texts
        self.answers = [{text: answer for answer, text in each.items()} for each in texts]
        self.idle: list[Referee] = []
        self.spare: Referee | None = (
            None  # One more that is idle. It is quicker to take than one from the list.
        )


class DealBase:
    """A state with its log. An *action* is an answer as callers know it: a `Move`, or a text such as "bid 2".

    Calls that run on every turn name the class, which spares Cython a search for an override.
    """

    __slots__ = ("log", "referees", "state")

    def __init__(self, referees: Referees, reader: int = codes.NOBODY) -> None:
        """With a `reader`, the log keeps only what that seat may know."""
        self.referees = referees
        if not codes.NOBODY <= reader < self.referees.flow.players:
            raise ValueError("this is no seat of this game")
        self.log = EventLog(reader)
        self.state = State(self.referees.flow, self.log)

    def deal_again(self) -> None:
        """Deals new cards, after all have passed."""
        raise NotImplementedError

    def failure(self, error: int, program: int, in_a_turn: bool) -> Exception:
        """The exception for one of the errors in `codes`. If it came in the last turn, that is taken back."""
        raise NotImplementedError

    def borrow(self) -> Referee:
        referee, self.referees.spare = self.referees.spare, None
        if referee is None:
            referee = self._another_referee()
        referee.bind(self.state)
        return referee

    def _another_referee(self) -> Referee:
        try:
            return self.referees.idle.pop()
        except IndexError:
            return Referee(self.referees.kernel, self.referees.flow)

    def give_back(self, referee: Referee, in_a_turn: bool) -> None:
        error, program = referee.context.error, referee.machine.program
        if self.referees.spare is None:
            self.referees.spare = referee
        else:
            self.referees.idle.append(referee)
        if error:
            raise self.failure(error, program, in_a_turn)

    # Beginning.

    def shuffle(self, seed: int, pack: bytes, is_cut: bool) -> None:
        """Deals the cards. A pack is dealt as it lies, or after a cut. `begin` must follow."""
        if not self.state.flow.deck_size:
            raise ValueError("this game cannot be dealt")
        if pack:
            self.referees.kernel.hand(bytes(sorted(pack)))
            dealing.deal_pack(self.state, pack, is_cut, seed)
        else:
            dealing.shuffle(self.state, seed)

    def lay_out(self, piles: tuple[bytes, ...], first: int, is_whole: bool) -> None:
        """As `dealing.lay_out`. `begin` must follow for a whole deal, and else `begin_in_play`."""
        self.referees.kernel.hand(bytes(sorted(b"".join(piles))))
        dealing.lay_out(self.state, piles, first, is_whole)

    def begin(self) -> None:
        referee = self.borrow()
        referee.proceed()
        self.give_back(referee, False)

    def begin_in_play(self, declarer: int, partner: int, bid: int, table: Move | None, by: int) -> bool:
        """Begins after the opening, with the first seat to move. Returns False if the deal is over already.

        The table is among the cards of the seat that it is `by`, and the seats between have passed. No trigger
        runs until the first seat's turn begins.
        """
        state, numbers = self.state, self.state.numbers
        if not all([0 <= seat < state.flow.players for seat in (declarer, partner, by)]):
            raise ValueError("these are not the seats of this game")
        first = numbers[fields.FIRST]
        numbers[fields.STEP], numbers[fields.DECLARER], numbers[fields.BID] = (
            state.flow.opening_steps,
            declarer,
            bid,
        )
        if state.flow.declarer_team >= 0:
            numbers[fields.TEAM + declarer] = numbers[fields.TEAM + partner] = state.flow.declarer_team
        referee = self.borrow()
        referee.steps.form_teams()
        self.give_back(referee, False)
        if tricks.is_finished(state):
            return False
        if table is not None:
            if table._owner is not self.referees.kernel.owner or table._core < 0:
                raise ValueError("this table is not of these rules")
            tricks.lay(state, by, table._core, table._cards, 0, len(table._cards), 0)
            if numbers[fields.IS_ENDING]:
                return False
            tricks.move_on(state)
            while numbers[fields.TABLE_CORE] != codes.NO_CORE and numbers[fields.TURN] != first:
                tricks.make_pass(state, state.flow.binding_pass)
        self.begin()
        return True

    def copy_from(self, other: "DealBase") -> None:
        self._check_alike(other)
        self.state.copy_from(other.state)
        self.log.copy_from(other.log, 0)

    def see(self, other: "DealBase") -> tuple[bool, list[Move | str]]:
        """Becomes the latest deal of another as this log's reader knows it, from which no turn can be taken.

        Returns whether that seat knows the teams, and its legal actions.
        """
        self._check_alike(other)
        seat = self.log.reader
        if seat == codes.NOBODY:
            raise ValueError("this deal has no reader")
        self.log.copy_from(other.log, other.log.deal_start)
        if not other.suppose(self.state, seat):
            self.log.copy_from(other.log, other.log.deal_start)
        actions = DealBase.legal_actions(self) if self.state.numbers[fields.SEAT] == seat else []
        return visibility.wipe(self.state, seat), actions

    def suppose(self, state: State, seat: int) -> bool:
        """Copies this deal into a state, and carries that on with a pass for each decision that is hidden from a seat.

        If that would move or show a card or end the deal, the copy stays where it was with nobody to move,
        and False is returned.
        """
        state.copy_from(self.state)
        if not DealBase.is_hidden_from(self, seat):
            return True
        while state.numbers[fields.QUEUED] and visibility.is_hidden(state, 0, seat):
            referee = self.borrow()
            referee.bind(state)
            referee.act(codes.PASS, state.cards, 0, 0)
            self.give_back(referee, False)
        if visibility.hides_the_same_cards(state, self.state):
            return True
        state.copy_from(self.state)
        queue.clear(state)
        state.numbers[fields.SEAT], state.numbers[fields.DECISION] = codes.NOBODY, codes.ORDINARY_TURN
        return False

    def _check_alike(self, other: "DealBase") -> None:
        if other.referees is not self.referees:
            raise ValueError("these deals are of different games")

    # Reading.

    def is_over(self) -> bool:
        return self.state.numbers[fields.STATUS] == codes.OVER

    def turn(self) -> int | None:
        seat = self.state.numbers[fields.SEAT]
        return None if DealBase.is_over(self) or seat == codes.NOBODY else seat

    def table(self) -> Move | None:
        core = self.state.numbers[fields.TABLE_CORE]
        if core == codes.NO_CORE:
            return None
        return make.new_move(self.referees.kernel.owner, core, self.state.faces(fields.TABLE), False)

    def hands(self) -> tuple[Hand, ...]:
        hands = []
        for seat in range(self.state.flow.players):
            hands.append(make.new_hand(self.referees.kernel.owner, self.state.faces(fields.HAND + seat)))
        return tuple(hands)

    def telling_card(self) -> int:
        """The card that would give secret teams away, which is unlike any other; or `codes.NO_CARD`."""
        return visibility.telling_card(self.state)

    def target(self) -> int:
        """The seat that the card in question is to be given to, or `codes.NOBODY`."""
        numbers = self.state.numbers
        is_a_gift = (
            self.state.flow.verb[numbers[fields.DECISION]] == words.TO_GIVE and numbers[fields.QUEUED] > 0
        )
        return queue.column(self.state, 0, fields.TASK_TARGET) if is_a_gift else codes.NOBODY

    def action(self, decision: int, answer: int, cards: bytes) -> Move | str:
        if not 0 <= decision < self.state.flow.decisions:
            raise ValueError("this is no decision of this game")
        if answer >= 0 and self.state.flow.answer[decision] == words.A_PLAY:
            return self.referees.kernel.move(answer, cards, False)
        return self.referees.texts[decision][answer]

    def history(self) -> tuple[tuple[int, Move | str], ...]:
        """Each turn in the log, with its seat."""
        log, turns = self.log, []
        for number in range(log.count):
            row = codes.EVENT_WIDTH * number
            if log.rows[row + codes.EVENT_KIND] == codes.TURN_TAKEN:
                decision, answer = log.rows[row + codes.EVENT_SUBJECT], log.rows[row + codes.EVENT_VALUE]
                turns.append(
                    (
                        log.rows[row + codes.EVENT_SEAT],
                        DealBase.action(self, decision, answer, log.cards_of(number)),
                    )
                )
        return tuple(turns)

    # Taking turns.

    def legal_actions(self) -> list[Move | str]:
        if self.state.numbers[fields.STATUS] == codes.OVER:
            return []
        referee = self.borrow()
        actions: Any
        if referee.wants_a_play():
            referee.ready()
            cores, last = tricks.playable(self.state), PASS if referee.may_pass else None
            actions = self.referees.kernel.list_moves(referee.generator, cores, False, True, last)
        else:
            actions, texts = [], self.referees.texts[self.state.numbers[fields.DECISION]]
            for index in range(referee.list_answers()):
                actions.append(texts[referee.answers[index]])
        self.give_back(referee, False)
        return actions  # type: ignore[no-any-return]

    def refusal(self, answer: int, cards: bytes) -> int:
        """The one check of a turn: `codes.LEGAL`, `codes.ILLEGAL`, `codes.NOT_ALLOWED` or the number of a filter."""
        state = self.state
        is_a_play = state.flow.answer[state.numbers[fields.DECISION]] == words.A_PLAY
        if is_a_play and not tricks.may_play(state, answer, cards, len(cards)):
            return codes.ILLEGAL
        if is_a_play and not state.flow.has_formulas:
            return codes.LEGAL
        referee = self.borrow()
        if is_a_play:
            referee.ready_filters()
            refusal = referee.refusal(answer, cards, len(cards))
        else:
            refusal = codes.LEGAL if not cards and referee.may_answer(answer) else codes.ILLEGAL
        self.give_back(referee, False)
        return refusal

    def try_answer(self, answer: int, cards: bytes) -> bool:
        """Takes the turn if this answer is legal. Only a play has cards."""
        return self._try(answer, cards)

    def _try(self, answer: int, cards: bytes) -> bool:
        """A plain turn needs no referee."""
        state = self.state
        if not (state.flow.has_plain_turns and state.numbers[fields.DECISION] == codes.ORDINARY_TURN):
            return self._try_with_a_referee(answer, cards)
        if not tricks.may_play(state, answer, cards, len(cards)):
            return False
        tricks.take_plain_turn(state, answer, cards, 0, len(cards))
        return True

    def _try_with_a_referee(self, answer: int, cards: bytes) -> bool:
        if DealBase.refusal(self, answer, cards) != codes.LEGAL:
            return False
        referee = self.borrow()
        referee.act(answer, cards, 0, len(cards))
        self.give_back(referee, True)
        if self.state.numbers[fields.STATUS] == codes.TO_BE_DEALT_AGAIN:
            self.deal_again()
        return True

    def try_action(self, action: Any) -> bool:
        """Takes the turn if this is a legal action, exactly as `legal_actions` would give it."""
        if isinstance(action, Move):
            move = action
            is_ours = move._owner is self.referees.kernel.owner and not move._unsure
            return is_ours and self._try(move._core, move._cards)
        if type(action) is not str:
            return False
        if action is PASS:
            return self._try(codes.PASS, b"")
        answers = self.referees.answers[self.state.numbers[fields.DECISION]]
        answer = answers.get(action)
        return answer is not None and self._try(answer, b"")

    def is_due(self, seat: int, decision: int, target: int) -> bool:
        """Whether this is the seat to move, what it is asked and, for a gift, who is to get the card."""
        numbers = self.state.numbers
        is_asked = seat == numbers[fields.SEAT] and decision == numbers[fields.DECISION]
        return is_asked and (
            self.state.flow.verb[decision] != words.TO_GIVE or target == DealBase.target(self)
        )

    def follow(self, turns: list[tuple[int, int, int, int, bytes]], start: int) -> int:
        """Takes turns from one on, and returns the first not taken.

        Each is a seat, a decision, a target, an answer and its cards.
        """
        for index in range(max(0, start), len(turns)):
            seat, decision, target, answer, cards = turns[index]
            if not (DealBase.is_due(self, seat, decision, target) and self._try(answer, cards)):
                return index
        return len(turns)

    def is_hidden_from(self, seat: int) -> bool:
        """Whether a seat may not know of the decision at hand."""
        return self.state.numbers[fields.QUEUED] > 0 and visibility.is_hidden(self.state, 0, seat)

    def bring_forward(self, seat: int) -> bool:
        """Gives the turn to a seat that waits for the same play out of turn as the seat to move, if it does."""
        is_waiting = self.state.numbers[fields.DECISION] == self.state.flow.out_of_turn
        if not (is_waiting and queue.bring_forward(self.state, seat)):
            return False
        self.state.numbers[fields.SEAT] = seat
        return True

    def known_in(self, seat: int) -> bytes:
        """The cards that the log shows a seat to hold."""
        return self.log.known_in(fields.HAND + seat, self.state.flow.ignored_suits)

    # Scoring.

    def scores(self) -> "tuple[int | Fraction, ...]":
        return tuple(DealBase.terms(self, self.state.flow.terms - 1))

    def terms(self, first: int) -> "list[int | Fraction]":
        """From one term on, term by term, each seat's value at the end of the deal."""
        referee = self.borrow()
        referee.machine.run()
        values = []
        for term in range(max(0, first), referee.flow.terms):
            for place in range(term * codes.SEATS, term * codes.SEATS + referee.flow.players):
                values.append(_exact(referee.machine.numerator[place], referee.machine.denominator[place]))
        self.give_back(referee, False)
        return values

    def at_the_end(self, program: int, as_a_truth: bool) -> tuple[int, ...]:
        """Each seat's value of a formula that may use the terms."""
        if not 0 <= program < self.state.flow.programs:
            raise ValueError("this game has no such program")
        referee = self.borrow()
        referee.machine.run()
        values = []
        for seat in range(referee.flow.players):
            values.append(
                referee.machine.holds(program, seat) if as_a_truth else referee.machine.whole(program, seat)
            )
        self.give_back(referee, False)
        return tuple(values)
