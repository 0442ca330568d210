"""Says what the seat to move may do, and does it: the state's own rules, with filters and triggers.

Games, playouts and searches all go through here. Only `bind` touches a Python object.
"""

from outplay.kernel import intrinsics
from outplay.kernel.deal import decisions
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import ErrorCode, Event, Lasts, Phase
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.kernel.deal.formula_context import FormulaContext
from outplay.kernel.deal.formula_machine import FormulaMachine
from outplay.kernel.deal.state import State
from outplay.kernel.moves.generator import MoveFilter
from outplay.kernel.moves.queries import MoveQueries

# Copies of numbers in flow.py. The .pxd file makes them C variables.
PLAY, OVER, PASS, OUT_OF_TURN = Phase.PLAY.value, Phase.OVER.value, flows.PASS, flows.MOST_FILTERS
ON_PLAY, ON_TRICK, ON_DEAL, TRICK = Event.PLAY.value, Event.TRICK.value, Event.DEAL.value, Lasts.TRICK.value
TOO_MANY_MOVES, END_TRICK = ErrorCode.TOO_MANY_MOVES.value, flows.Effect.END_TRICK.value


class _Filters(MoveFilter):
    def __init__(self, referee: "Referee") -> None:
        self.referee = referee

    def allows(self, core: int, cards: bytes | bytearray, size: int) -> bool:
        return self.referee.refusal(core, cards, size) < 0


class Referee:
    """Scratch space for one state at a time. Call `ready` before asking about a move of the play phase."""

    def __init__(self, kernel: MoveQueries, flow: FlowTables, room: int = 0, card_room: int = 0) -> None:
        """Its finder has room for so many moves and cards, or as much as usual."""
        self.buffers: list[bytearray] = []
        self.kernel = kernel
        self.flow = flow
        if self.flow.tables is not self.kernel.tables:
            raise ValueError("these laws are not of these rules")
        self.state = State(flow)
        self.generator = self.kernel.new_generator(
            room or self.kernel.room, card_room or 16 * self.kernel.room
        )
        self.generator.move_filter = _Filters(self)
        self.context = FormulaContext(self.state, self.kernel.new_generator(1, self.flow.tables.longest))
        self.machine = FormulaMachine(flow, self.context)
        self.options = intrinsics.zeros(self.buffers, 258)
        self.values = intrinsics.zeros(self.buffers, 8)
        self.played = intrinsics.blank(self.buffers, self.flow.tables.longest)
        self.in_force = 0  # the filters that apply now, and `OUT_OF_TURN`
        self.may_pass = False

    def bind(self, state: State) -> None:
        self.state = self.context.state = state
        self.machine.error_code = 0

    def begin(self, first: int) -> None:
        """Open a deal with the cards as they lie."""
        self.state.reset(first)
        if self.state.deals:
            self.context.consider(-1, PASS, self.played, 0)
            seats = self.machine.seats_where(self.flow.later_first) if self.flow.later_first >= 0 else 0
            self.state.first = intrinsics.lowest_bit(seats) if seats else first
            for exchange in range(self.flow.exchanges - 1, -1, -1):
                givers = self.machine.seats_where(self.flow.givers[exchange])
                takers = self.machine.seats_where(self.flow.takers[exchange])
                decisions.plan_exchange(self.state, exchange, givers, takers)
        decisions.proceed(self.state)
        self._fire_at_the_deal()

    def say(self, option: int) -> None:
        """Take a turn before the first play."""
        decisions.say(self.state, option)
        self._fire_at_the_deal()

    def _fire_at_the_deal(self) -> None:
        if self.state.phase != PLAY or not self.flow.triggers:
            return
        leader = self.state.turn
        for step in range(self.flow.players):
            seat = (leader + step) % self.flow.players
            if self.state.phase == PLAY:
                self.context.consider(seat, PASS, self.played, 0)
                self.state.leave(seat, self._fire(ON_DEAL, seat))
        if self.state.phase == PLAY and not self.state.active & intrinsics.bit(leader):
            self.state.turn = self.state.next(leader, self.state.active)

    def ready(self) -> None:
        """Load the hand of the seat to move into the finder, and work out which filters apply."""
        seat = self.state.turn
        self._load(seat)
        self.may_pass = self.state.table >= 0
        if not self.flow.has_formulas:
            return
        always = intrinsics.bit(OUT_OF_TURN) if self.state.window else 0
        applying = self._applying(seat)
        self._enforce(always | applying & ~self.flow.musts)
        if self.state.window:
            return
        if self.in_force and not self.may_pass and not self._has_a_play():  # a leader must have some move
            self._enforce(0)
        applying &= self.flow.musts
        while applying:
            before = self.in_force
            self._enforce(before | intrinsics.bit(intrinsics.lowest_bit(applying)))
            applying &= applying - 1
            if not self._has_a_choice():
                self._enforce(before)
        self.may_pass = self.may_pass and self.refusal(PASS, self.played, 0) < 0

    def _load(self, seat: int) -> None:
        if self.flow.shows_card:
            self.generator.hand.shown_card = self.state.shown if self.state.teams_are_hidden() else -1
        self.generator.hand.load(self.state.cards, seat * self.state.room, self.state.size[seat])

    def _applying(self, seat: int) -> int:
        applying = 0
        self.context.consider(seat, PASS, self.played, 0)
        for index in range(self.flow.filters):
            applying |= intrinsics.bit(index) if self.machine.holds(self.flow.when[index], seat) else 0
        return applying

    def _enforce(self, filters: int) -> None:
        self.in_force = filters
        self.generator.is_filtered = filters != 0

    def _has_a_choice(self) -> bool:
        return (self.may_pass and self.refusal(PASS, self.played, 0) < 0) or self._has_a_play()

    def _has_a_play(self) -> bool:
        self.generator.start(1, False)
        self.generator.search(self.state.playable())
        if self.generator.stopped and not self.generator.found and not self.machine.error_code:
            self.machine.error_code = TOO_MANY_MOVES
        return self.generator.found > 0

    def refusal(self, core: int, cards: bytes | bytearray, size: int) -> int:
        """The first filter to refuse a move or a pass, `OUT_OF_TURN`, or -1."""
        seat = self.state.turn
        self.context.consider(seat, core, cards, size)
        filters = self.in_force & self.flow.musts if core == PASS else self.in_force
        while filters:
            index = intrinsics.lowest_bit(filters)
            filters &= filters - 1
            if index == OUT_OF_TURN:
                if not self.machine.holds(self.flow.out_of_turn, seat):
                    return index
            elif self.machine.holds(self.flow.test[index], seat) != (self.flow.musts >> index & 1 != 0):
                return index
        return -1

    def play(self, core: int, cards: bytes | bytearray, start: int, size: int) -> None:
        """Make a legal play, or pass."""
        if core == PASS or not self.flow.has_formulas:
            self.state.make_turn(core, cards, start, size)
        else:
            for place in range(size):
                self.played[place] = cards[start + place]
            self.context.consider(self.state.turn, core, self.played, size)
            effects = self._fire(ON_PLAY, self.state.turn)
            self.state.lay(core, self.played, 0, size, effects)
            if self.state.phase != OVER:
                if self.flow.out_of_turn >= 0 and not effects & END_TRICK:
                    self._open_window()
                self.state.move_on()
        if self.flow.has_formulas and self.state.won_by >= 0:
            self._close_trick()

    def _open_window(self) -> None:
        """Find who could play out of turn now. The seat whose turn is next has no need to."""
        mover = self.state.turn
        seats = self.state.active & ~intrinsics.bit(mover)
        if self.state.waiting:
            seats &= ~intrinsics.bit(self.state.next(mover, self.state.waiting))
        while seats:
            seat = self.state.turn = intrinsics.lowest_bit(seats)
            seats &= seats - 1
            self._load(seat)
            self._enforce(intrinsics.bit(OUT_OF_TURN) | self._applying(seat) & ~self.flow.musts)
            self.state.window |= intrinsics.bit(seat) if self._has_a_play() else 0
        self.state.turn = mover

    def _close_trick(self) -> None:
        seat, self.state.won_by = self.state.won_by, -1
        size = self.state.size[self.flow.players + 1]
        for place in range(size):
            self.played[place] = self.state.cards[(self.flow.players + 1) * self.state.room + place]
        self.context.consider(seat, self.state.won_core, self.played, size)
        self._fire(ON_TRICK, seat)
        self.state.size[self.flow.players + 1] = self.state.suits = 0
        self.state.reset_variables(TRICK)

    def _fire(self, event: int, seat: int) -> int:
        """Run an event's triggers in order, for the move that the witness considers. Returns their effects."""
        effects = 0
        for trigger in range(self.flow.triggers):
            if self.flow.event[trigger] != event or not self.machine.holds(
                self.flow.condition[trigger], seat
            ):
                continue
            effects |= self.flow.effects[trigger]
            for change in range(self.flow.set_starts[trigger], self.flow.set_starts[trigger + 1]):
                self._set(self.flow.sets[2 * change], self.flow.sets[2 * change + 1], seat)
            dropped = self.machine.seats_where(self.flow.drop[trigger]) if self.flow.drop[trigger] >= 0 else 0
            while dropped:
                self.state.drop(intrinsics.lowest_bit(dropped), trigger)
                dropped &= dropped - 1
        return effects

    def _set(self, variable: int, program: int, mover: int) -> None:
        for seat in range(self.flow.players):
            if self.flow.shared[variable]:
                self.values[seat] = self.machine.holds(program, mover)
            else:
                self.values[seat] = self.machine.whole(program, seat)
        for seat in range(self.flow.players):
            self.state.facts[8 * (self.flow.variable_row + variable) + seat] = self.values[seat]
        self.state.update_mode()
