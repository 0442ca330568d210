"""Says what the seat to move may answer, takes its answer, and carries the deal on to the next decision.

Games, playouts and searches all go through here. Only `bind` touches a Python object.
"""

from typing import Any

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import fields, queue, tricks, visibility
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.kernel.deal.formula_context import FormulaContext
from outplay.kernel.deal.formula_machine import FormulaMachine
from outplay.kernel.deal.state import State
from outplay.kernel.deal.steps import Steps
from outplay.kernel.deal.tasks import Tasks
from outplay.kernel.moves.generator import MoveFilter
from outplay.kernel.moves.queries import MoveQueries
from outplay.language import words


class _Filters(MoveFilter):
    def __init__(self, referee: "Referee") -> None:
        self.referee = referee

    def allows(self, core: int, cards: bytes | bytearray, size: int) -> bool:
        return self.referee.refusal(core, cards, size) == codes.LEGAL


class Referee:
    """Scratch space for one state at a time.

    For a play, call `ready` and then search the generator or ask for a `refusal`. For any other decision, use
    `list_answers` or `may_answer`. Either way `act` takes the turn. An error is left in the context.
    """

    def __init__(self, kernel: MoveQueries, flow: FlowTables, room: int = 0, card_room: int = 0) -> None:
        """The generator has room for so many moves and cards, or by default for as many as the kernel's own."""
        self.buffers: list[bytearray] = []
        self.kernel = kernel
        self.flow = flow
        if self.flow.tables is not self.kernel.tables:
            raise ValueError("this flow is not of these rules")
        self.generator = self.kernel.new_generator(
            room or self.kernel.room, card_room or self.kernel.card_room
        )
        self.generator.move_filter = _Filters(self)
        self.generator.hand.ignored_suits = self.flow.ignored_suits
        self.context = FormulaContext(State(flow), self.kernel.new_generator(1, self.flow.tables.longest))
        self.machine = FormulaMachine(flow, self.context)
        self.steps = Steps(self.machine)
        self.tasks = Tasks(self.steps)
        self.answers = intrinsics.zeros(self.buffers, codes.CARDS + 1)
        self.played = intrinsics.blank(self.buffers, self.flow.tables.longest)
        self.in_force = 0  # The filters that apply now, and the bit `codes.NOT_ALLOWED`.
        self.may_pass = self.is_loaded = False
        self.playouts: Any = None  # They keep their scratch space here.
        self.state = self.context.state
        self.numbers = self.state.numbers

    def bind(self, state: State) -> None:
        if state is not self.state:
            self.state = self.context.state = self.steps.state = self.tasks.state = state
            self.numbers = state.numbers
        self.context.error = 0

    def wants_a_play(self) -> bool:
        return self.flow.answer[self.numbers[fields.DECISION]] == words.A_PLAY

    def ready(self) -> None:
        """Loads the hand of the seat to move into the generator, and works out which filters apply."""
        self.ready_filters()
        self.load_hand()

    def load_hand(self) -> None:
        if self.is_loaded:
            return
        self.is_loaded, hand = True, fields.HAND + self.numbers[fields.SEAT]
        if self.flow.shows_card:
            self.generator.hand.shown_card = visibility.telling_card(self.state)
        self.generator.hand.load(self.state.cards, hand * self.state.room, self.numbers[fields.SIZE + hand])

    def ready_filters(self) -> None:
        """As `ready`, but the hand is left for `load_hand`, unless the filters need it."""
        self.is_loaded = False
        self.may_pass = self.numbers[fields.TABLE_CORE] != codes.NO_CORE
        if self.flow.has_formulas:
            self._apply_filters(self.numbers[fields.SEAT], self.numbers[fields.DECISION])

    def _apply_filters(self, seat: int, decision: int) -> None:
        applying = 0
        self.context.consider_no_move(seat)
        for index in range(self.flow.filters):
            applying |= intrinsics.bit(index) if self.machine.holds(self.flow.when[index], seat) else 0
        condition = (
            0 if self.flow.allowed[decision] == codes.NO_PROGRAM else intrinsics.bit(codes.NOT_ALLOWED)
        )
        self._enforce(condition | applying & ~self.flow.musts)
        if decision != codes.ORDINARY_TURN:
            return
        if self.in_force and not self.may_pass and not self._has_a_play():  # A leader must have some move.
            self._enforce(0)
        applying &= self.flow.musts
        while applying:
            before = self.in_force
            self._enforce(before | intrinsics.bit(intrinsics.lowest_bit(applying)))
            applying &= applying - 1
            if not (self._filters_allow_a_pass() or self._has_a_play()):
                self._enforce(before)
        self.may_pass = self._filters_allow_a_pass()

    def _enforce(self, filters: int) -> None:
        self.in_force = filters
        self.generator.is_filtered = filters != 0

    def _filters_allow_a_pass(self) -> bool:
        return self.may_pass and self.refusal(codes.PASS, self.played, 0) == codes.LEGAL

    def _has_a_play(self) -> bool:
        self.load_hand()
        self.generator.start(1, False)
        self.generator.search(tricks.playable(self.state))
        if self.generator.stopped and not self.generator.found and not self.context.error:
            self.context.error = codes.TOO_MANY_MOVES
        return self.generator.found > 0

    def refusal(self, core: int, cards: bytes | bytearray, size: int) -> int:
        """What the filters say of a play or a pass: `codes.LEGAL`, or the first of them to refuse it."""
        seat = self.numbers[fields.SEAT]
        self.context.consider(seat, core, cards, size)
        filters = self.in_force & self.flow.musts if core == codes.PASS else self.in_force
        while filters:
            index = intrinsics.lowest_bit(filters)
            filters &= filters - 1
            if index == codes.NOT_ALLOWED:
                if not self.machine.holds(self.flow.allowed[self.numbers[fields.DECISION]], seat):
                    return index
            elif self.machine.holds(self.flow.test[index], seat) != (self.flow.musts >> index & 1 != 0):
                return index
        return codes.LEGAL

    def may_answer(self, answer: int) -> bool:
        """Whether the seat to move may give this number, card or pass to a decision that is no play."""
        seat, decision = self.numbers[fields.SEAT], self.numbers[fields.DECISION]
        if self.numbers[fields.STATUS] != codes.RUNNING or self.wants_a_play():
            return False
        if answer == codes.PASS:
            return self.flow.may_pass[decision] != 0
        is_possible = self.flow.low[decision] <= answer <= self.flow.high[decision]
        if self.flow.answer[decision] == words.A_CARD:
            is_possible = False
            for index in range(self.numbers[fields.SIZE + fields.HAND + seat]):
                is_possible = is_possible or self._face(seat, index) == answer
        return is_possible and self._is_allowed(seat, decision, answer)

    def _face(self, seat: int, index: int) -> int:
        return self.state.cards[(fields.HAND + seat) * self.state.room + index] | self.flow.ignored_suits

    def _is_allowed(self, seat: int, decision: int, answer: int) -> bool:
        if self.flow.answer[decision] == words.A_SEAT:
            return queue.column(self.state, 0, fields.TASK_SEATS) >> answer & 1 != 0
        if self.flow.allowed[decision] == codes.NO_PROGRAM:
            return True
        self.context.consider_answer(seat, self.flow.answer[decision], answer)
        return self.machine.holds(self.flow.allowed[decision], seat)

    def list_answers(self) -> int:
        """Writes the distinct answers to a decision that is no play into `answers`, a pass last. Returns how many."""
        count = self._find_answers(codes.CARDS)
        self.answers[count] = codes.PASS
        return count + self.flow.may_pass[self.numbers[fields.DECISION]]

    def _find_answers(self, most: int) -> int:
        seat, decision, count = self.numbers[fields.SEAT], self.numbers[fields.DECISION], 0
        is_a_card = self.flow.answer[decision] == words.A_CARD
        first, end = self.flow.low[decision], self.flow.high[decision] + 1
        if is_a_card:
            first, end = 0, self.numbers[fields.SIZE + fields.HAND + seat]
        for index in range(first, end):
            answer = self._face(seat, index) if is_a_card else index
            if not (is_a_card and self._is_listed(decision, answer, count)) and self._is_allowed(
                seat, decision, answer
            ):
                self.answers[count] = answer
                count += 1
                if count == most:
                    break
        return count

    def _is_listed(self, decision: int, card: int, count: int) -> bool:
        """Whether a card, or one that is interchangeable with it, is among the first answers."""
        kind = self.flow.tables.kind
        for index in range(count):
            other = self.answers[index]
            if other == card or (kind[other] == kind[card] and not self.flow.tells_suits_apart[decision]):
                return True
        return False

    def act(self, answer: int, cards: bytes | bytearray, start: int, size: int) -> None:
        """Takes the turn of the seat to move with a legal answer: a core and its cards, a number, a card or a pass."""
        if self.flow.has_plain_turns and self.numbers[fields.DECISION] == codes.ORDINARY_TURN:
            tricks.take_plain_turn(self.state, answer, cards, start, size)
        else:
            self._act(answer, cards, start, size)

    def _act(self, answer: int, cards: bytes | bytearray, start: int, size: int) -> None:
        seat, decision = self.numbers[fields.SEAT], self.numbers[fields.DECISION]
        target, seats, self.state.cursor = codes.NOBODY, 0, 0
        if decision != codes.ORDINARY_TURN:
            target = queue.column(self.state, 0, fields.TASK_TARGET)
            seats = queue.column(self.state, 0, fields.TASK_SEATS)
            queue.count_answer(self.state, answer == codes.PASS)
        if self.state.is_logged:
            visibility.log_turn(self.state, codes.NOBODY if seats else target, answer, cards, start, size)
        if not self.wants_a_play():
            self._answer(decision, seat, target, seats, answer)
        elif answer == codes.PASS:
            if decision == codes.ORDINARY_TURN:
                tricks.make_pass(self.state, self.flow.binding_pass or self._binds(seat))
        elif self.flow.has_formulas:
            self._play_with_triggers(seat, answer, cards, start, size)
        else:
            tricks.lay(self.state, seat, answer, cards, start, size, 0)
        self.proceed()

    def _answer(self, decision: int, seat: int, target: int, seats: int, answer: int) -> None:
        if self.flow.is_made_together[decision] and self.flow.answer[decision] != words.A_CARD:
            queue.add_for_later(self.state, codes.TASK_REVEAL, decision, seat, answer, 1)
        else:
            self.steps.follow_answer(decision, seat, target, seats, answer)

    def _binds(self, seat: int) -> bool:
        if self.flow.binds_if == codes.NO_PROGRAM:
            return False
        self.context.consider_no_move(seat)
        return self.machine.holds(self.flow.binds_if, seat)

    def _play_with_triggers(
        self, seat: int, core: int, cards: bytes | bytearray, start: int, size: int
    ) -> None:
        for place in range(size):
            self.played[place] = cards[start + place]
        queue.clear(self.state)  # After a play out of turn, nobody else is asked for one on the same table.
        self.context.consider(seat, core, self.played, size)
        effects = self.steps.run_at_play(seat)
        tricks.lay(self.state, seat, core, self.played, 0, size, effects)
        if self.flow.out_of_turn != codes.NO_DECISION and not effects & words.END_TRICK:
            queue.add(self.state, codes.TASK_OFFER, 0, seat, codes.NOBODY, 0, 0)

    def _offer_out_of_turn(self, mover: int) -> None:
        """Asks each seat that has such a play, but the one whose turn is next anyway.

        All are tried now, so that a formula which fails does so in this turn, and not in a view of it.
        """
        queue.remove(self.state, 0)
        if self.flow.needs_settling:
            self.tasks.settle()
        others, waiting, seat = self.numbers[fields.ACTIVE], self.numbers[fields.WAITING], mover
        if waiting:
            others &= ~intrinsics.bit(self.state.next_among(waiting, mover))
        if self.flow.own_play != words.OUT_OF_TURN:
            others &= ~intrinsics.bit(mover)
        for _ in range(0 if self.numbers[fields.TABLE_CORE] == codes.NO_CORE else self.flow.players):
            seat = self.numbers[fields.NEXT_SEAT + seat]
            self.numbers[fields.SEAT], self.numbers[fields.DECISION] = seat, self.flow.out_of_turn
            if others >> seat & 1 and self._has_an_answer():
                queue.ask(self.state, self.flow.out_of_turn, seat, codes.NOBODY, 1)

    def proceed(self) -> None:
        """Carries the deal on until some seat has a decision to make, or the deal is over or to be dealt again."""
        numbers = self.numbers
        while numbers[fields.STATUS] == codes.RUNNING:
            self.state.cursor = 0
            if numbers[fields.QUEUED]:
                if self._waits_for_an_answer():
                    return
            elif numbers[fields.WON_BY] != codes.NOBODY:
                self._close_trick()
            elif numbers[fields.IS_ENDING]:
                tricks.end_deal(self.state)
            elif numbers[fields.STEP] < self.flow.opening_steps:
                self.steps.continue_opening()
            elif self._reaches_a_turn():
                break
        numbers[fields.SEAT], numbers[fields.DECISION] = numbers[fields.TURN], codes.ORDINARY_TURN

    def _waits_for_an_answer(self) -> bool:
        """Does the first task in the queue, unless it is a decision that its seat has a choice in."""
        kind, seat = (
            queue.column(self.state, 0, fields.TASK_KIND),
            queue.column(self.state, 0, fields.TASK_SEAT),
        )
        if kind == codes.TASK_ASK:
            decision = queue.column(self.state, 0, fields.TASK_SUBJECT)
            self.numbers[fields.SEAT], self.numbers[fields.DECISION] = seat, decision
            is_too_late = (
                self.numbers[fields.IS_ENDING] and self.flow.verb[decision] != words.TO_HAND_ON_THE_TRICK
            )
            if not is_too_late and self._has_an_answer():
                return True
            queue.remove(self.state, 0)
        elif kind == codes.TASK_OFFER:
            self._offer_out_of_turn(seat)
        else:
            self.tasks.do_first()
        return False

    def _reaches_a_turn(self) -> bool:
        """Takes one step toward the next ordinary turn. Returns True if there is none left to take."""
        numbers = self.numbers
        if self.flow.needs_settling:
            self.tasks.settle()
            if numbers[fields.IS_ENDING]:
                return False
        if numbers[fields.TURN_IS_DONE]:
            tricks.move_on(self.state)
        elif self.flow.has_turn_triggers and not numbers[fields.TURN_HAS_BEGUN]:
            numbers[fields.TURN_HAS_BEGUN] = True
            self.steps.queue_triggers(words.AT_TURN, -1, numbers[fields.TURN])
        else:
            return True
        return False

    def _has_an_answer(self) -> bool:
        """Whether the seat to move could do anything but pass."""
        if not self.wants_a_play():
            return self._find_answers(1) > 0
        self.ready()
        return self._has_a_play()

    def _close_trick(self) -> None:
        if self.flow.has_trick_triggers:
            self.steps.queue_triggers(words.AT_TRICK, -1, self.numbers[fields.WON_BY])
            queue.add(self.state, codes.TASK_CLEAR_TABLE, 0, self.numbers[fields.WON_BY], codes.NOBODY, 0, 0)
        else:
            tricks.clear_table(self.state)
