"""Takes the steps that open a deal, and those that triggers and decisions set off."""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import auction, decisions, exchanges, fields, tricks
from outplay.kernel.deal.formula_context import FormulaContext
from outplay.kernel.deal.formula_machine import FormulaMachine
from outplay.language import words


class Steps:
    """Works on the state of a formula context. The move that the context considers is the cause of each step."""

    def __init__(self, machine: FormulaMachine) -> None:
        self.buffers: list[bytearray] = []
        self.machine = machine
        self.context: FormulaContext = self.machine.context
        self.flow = self.machine.flow
        self.state = self.context.state
        self.values = intrinsics.zeros(self.buffers, codes.SEATS)

    def continue_opening(self) -> None:
        step = self.state.numbers[fields.STEP]
        self.state.numbers[fields.STEP] = step + 1
        self.context.consider_no_move(codes.NOBODY)
        self._take(step, self.state.numbers[fields.TURN], codes.NOBODY, False)

    def follow_answer(self, decision: int, seat: int, target: int, answer: int) -> None:
        self.context.consider_answer(seat, self.flow.answer[decision], answer)
        for step in range(self.flow.decision_starts[decision], self.flow.decision_starts[decision + 1]):
            self._take(step, seat, target, not self.flow.is_answered_in_secret[decision])

    def run_triggers(self, moment: int, seat: int) -> int:
        """Runs the triggers of one moment in order. Returns their effects."""
        effects = 0
        for trigger in range(self.flow.triggers):
            if self.flow.at[trigger] == moment and self.machine.holds(self.flow.condition[trigger], seat):
                effects |= self.flow.effects[trigger]
                for step in range(self.flow.trigger_starts[trigger], self.flow.trigger_starts[trigger + 1]):
                    self._take(step, seat, codes.NOBODY, False)
        return effects

    def _take(self, step: int, seat: int, target: int, is_open: bool) -> None:
        """`codes` says what each action does. With `is_open`, everyone sees a card that is given."""
        steps = self.flow.steps
        action, first, second = steps[3 * step], steps[3 * step + 1], steps[3 * step + 2]
        if action == codes.DO_SET:
            self._set(first, second, seat)
        elif action == codes.DO_DROP:
            self._drop(self.machine.seats_where(first), second)
        elif action == codes.DO_ASK:
            decisions.ask_each(self.state, first, self.machine.seats_where(second), seat)
        elif action == codes.DO_GIVE:
            self._give(seat, target, is_open)
        elif action == codes.DO_JOIN:
            self._join(seat, self.context.answer)
        elif action == codes.DO_BID:
            auction.enter(self.state, first, seat, self.context.answer)
        elif action == codes.DO_CHOOSE_FIRST:
            seats = self.machine.seats_where(first) if self.state.numbers[fields.DEALS] else 0
            self._make_first(intrinsics.lowest_bit(seats) if seats else codes.NOBODY)
        elif action == codes.DO_EXCHANGE:
            self._plan_exchanges()
        elif action == codes.DO_AUCTION:
            auction.begin(self.state, first)
        elif action == codes.DO_DECLARE:
            auction.declare(self.state)
        elif action == codes.DO_START_PLAY:
            self._start_play()
        else:
            self.context.error = codes.UNKNOWN_CODE

    def _set(self, variable: int, program: int, mover: int) -> None:
        for seat in range(self.flow.players):
            if not self.flow.shared[variable]:
                self.values[seat] = self.machine.whole(program, seat)
            else:
                self.values[seat] = self.values[0] if seat else self.machine.holds(program, mover)
        for seat in range(self.flow.players):
            self.state.numbers[self.flow.variables_at + codes.SEATS * variable + seat] = self.values[seat]
        self.state.update_mode()

    def _drop(self, seats: int, order: int) -> None:
        for seat in range(self.flow.players):
            if seats >> seat & 1:
                tricks.drop(self.state, seat, order)

    def _give(self, seat: int, target: int, is_open: bool) -> None:
        if target != codes.NOBODY:
            self.state.move(
                fields.HAND + seat, fields.HAND + target, self.context.cards, 0, self.context.size, is_open
            )

    def _join(self, mover: int, card: int) -> None:
        self.state.numbers[fields.SHOWN_CARD] = card
        for seat in range(self.flow.players):
            if self.state.copies(seat, card):
                self.state.numbers[fields.TEAM + seat] = self.state.numbers[fields.TEAM + mover]

    def _make_first(self, seat: int) -> None:
        if seat != codes.NOBODY:
            self.state.numbers[fields.FIRST] = self.state.numbers[fields.TURN] = seat
            self.state.announce(codes.FIRST_CHOSEN, seat, 0)

    def _plan_exchanges(self) -> None:
        """Every exchange is planned from the hands as they were dealt. The earliest that names a leader decides."""
        leader = codes.NOBODY
        for exchange in range(self.flow.exchanges if self.state.numbers[fields.DEALS] else 0):
            givers = self.machine.seats_where(self.flow.givers[exchange])
            giver = exchanges.plan(
                self.state, exchange, givers, self.machine.seats_where(self.flow.takers[exchange])
            )
            if leader == codes.NOBODY and self.flow.giver_leads[exchange]:
                leader = giver
        self._make_first(leader)

    def _start_play(self) -> None:
        """Runs the triggers of the deal for each seat, from the leader on."""
        numbers = self.state.numbers
        leader = numbers[fields.TURN]
        for step in range(self.flow.players if self.flow.triggers else 0):
            seat = (leader + step) % self.flow.players
            if numbers[fields.STATUS] == codes.RUNNING:
                self.context.consider_no_move(seat)
                tricks.leave(self.state, seat, self.run_triggers(words.AT_DEAL, seat))
        active = numbers[fields.ACTIVE]
        if numbers[fields.STATUS] == codes.RUNNING and active and not active >> leader & 1:
            numbers[fields.TURN] = intrinsics.next_bit(active, leader)
