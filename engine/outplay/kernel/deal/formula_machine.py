"""Runs the programs of a game's formulas, in exact fractions."""

from outplay.kernel import intrinsics
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import ErrorCode, Op
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.kernel.deal.formula_context import FormulaContext

# Copies of numbers in flow.py. The .pxd file makes them C variables.
NUMBER, ROW, FACT, TERM, SENSE = Op.NUMBER.value, Op.ROW.value, Op.FACT.value, Op.TERM.value, Op.SENSE.value
CORES, CARDS, SKIP, SKIP_IF_ZERO = Op.CORES.value, Op.CARDS.value, Op.SKIP.value, Op.SKIP_IF_ZERO.value
FLOOR, ADD, SUBTRACT, MULTIPLY = Op.FLOOR.value, Op.ADD.value, Op.SUBTRACT.value, Op.MULTIPLY.value
DIVIDE, POWER, MIN, MAX, LESS = Op.DIVIDE.value, Op.POWER.value, Op.MIN.value, Op.MAX.value, Op.LESS.value
TOO_LARGE, DIVISION_BY_ZERO = ErrorCode.TOO_LARGE.value, ErrorCode.DIVISION_BY_ZERO.value
FRACTIONAL_POWER, NOT_WHOLE = ErrorCode.FRACTIONAL_POWER.value, ErrorCode.NOT_WHOLE.value
LARGEST, PLACE = flows.LARGEST_VALUE, flows.Fact.PLACE.value


class FormulaMachine:
    """Scratch space for one formula at a time. Once there is `error_code` with a `program`, no other is run.

    The value of term `t` for seat `s` is `above[t * 8 + s] / below[t * 8 + s]`. The stack follows those.
    """

    def __init__(self, flow: FlowTables, context: FormulaContext) -> None:
        self.buffers: list[bytearray] = []
        self.flow = flow
        self.context = context
        self.stack = 8 * self.flow.terms
        self.above = intrinsics.zeros(self.buffers, self.stack + self.flow.longest_program + 2)
        self.below = intrinsics.numbers(self.buffers, [1] * (self.stack + self.flow.longest_program + 18))
        self.error_code = 0
        self.program = 0

    def run(self) -> bool:
        """Work out every term for every seat."""
        self.context.consider(-1, -1, self.context.rest, 0)
        for term in range(self.flow.terms):
            for seat in range(self.flow.players):
                self._evaluate(term, seat)
                self.above[term * 8 + seat] = self.above[self.stack]
                self.below[term * 8 + seat] = self.below[self.stack]
        return not self.error_code

    def score(self, seat: int) -> float:
        """After `run`."""
        return intrinsics.ratio(self.above[self.stack - 8 + seat], self.below[self.stack - 8 + seat])

    def holds(self, program: int, seat: int) -> bool:
        self._evaluate(program, seat)
        return self.above[self.stack] != 0 and not self.error_code

    def seats_where(self, program: int) -> int:
        seats = 0
        for seat in range(self.flow.players):
            seats |= intrinsics.bit(seat) if self.holds(program, seat) else 0
        return seats

    def whole(self, program: int, seat: int) -> int:
        self._evaluate(program, seat)
        if self.below[self.stack] != 1 and not self.error_code:
            self.error_code = NOT_WHOLE
        return 0 if self.error_code else self.above[self.stack]

    def _evaluate(self, program: int, seat: int) -> None:
        if not self.error_code:
            self.program = program
        code = self.flow.code
        top = self.stack - 1
        place = self.flow.code_starts[program]
        while place < self.flow.code_starts[program + 1] and not self.error_code:
            op, first, second = code[3 * place], code[3 * place + 1], code[3 * place + 2]
            place += 1
            if op <= CARDS:
                top += 1
                self.below[top] = 1
                if op == NUMBER:
                    self.above[top], self.below[top] = first, second
                elif op <= TERM:
                    self._sum(op, first, self.context.seats(second, seat), top)
                elif op == SENSE:
                    self.above[top] = self.context.sense(first)
                elif op == CORES:
                    self.above[top] = self.context.cores_among(first, second, seat)
                else:
                    self.above[top] = self.context.cards_among(first, second, seat)
            elif op == SKIP:
                place += first
            elif op == SKIP_IF_ZERO:
                place += first if self.above[top] == 0 else 0
                top -= 1
            elif op == FLOOR:
                above, below = self.above[top], self.below[top]
                self._set(top, above // below if above >= 0 else -((below - 1 - above) // below), 1)
            else:
                top -= 1
                self._combine(op, top, top + 1)

    def _sum(self, op: int, which: int, seats: int, top: int) -> None:
        self.above[top] = 0
        while seats:
            seat = intrinsics.lowest_bit(seats)
            seats &= seats - 1
            if op == TERM:
                self._combine(ADD, top, which * 8 + seat)
            elif op == FACT:
                self.above[top] += self.context.fact(which, seat)
            else:  # a seat that was dropped has no place yet, and keeps a number below 0 there
                value = self.context.state.facts[which * 8 + seat]
                self._set(top, self.above[top] + (0 if which == PLACE and value < 0 else value), 1)

    def _combine(self, op: int, left: int, right: int) -> None:
        """Put the result in place of the left value."""
        a, b, c, d = self.above[left], self.below[left], self.above[right], self.below[right]
        if op == MULTIPLY:
            self._set(left, self._times(a, c), self._times(b, d))
        elif op == DIVIDE:
            self._set(left, self._times(a, d), self._times(b, c))
        elif op == POWER:
            self._power(left, c, d)
        else:
            mine, theirs = self._times(a, d), self._times(c, b)
            if op in (ADD, SUBTRACT):
                self._set(left, mine + theirs if op == ADD else mine - theirs, self._times(b, d))
            elif op in (MIN, MAX):
                if (theirs < mine) == (op == MIN):
                    self._set(left, c, d)
            else:
                self._set(left, 1 if (mine < theirs if op == LESS else mine == theirs) else 0, 1)

    def _power(self, place: int, exponent: int, exponent_below: int) -> None:
        if exponent_below != 1:
            self.error_code = FRACTIONAL_POWER
            return
        above, below = 1, 1
        # Past 64 steps only 0, 1 and -1 are still in range, and for those only the parity counts.
        for _ in range(min(abs(exponent), 64 + abs(exponent) % 2)):
            above, below = self._times(above, self.above[place]), self._times(below, self.below[place])
        if exponent < 0:
            above, below = below, above
        self._set(place, above, below)

    def _times(self, first: int, second: int) -> int:
        if (abs(first) | abs(second)) >> 29 and second and abs(first) > LARGEST // abs(second):
            self.error_code = TOO_LARGE
            return 1
        return first * second

    def _set(self, place: int, above: int, below: int) -> None:
        if below == 0 or abs(above) > LARGEST:
            self.error_code = self.error_code or (TOO_LARGE if below else DIVISION_BY_ZERO)
            above, below = 1, 1
        if below != 1:
            divisor, rest = abs(below), abs(above)
            while rest:
                divisor, rest = rest, divisor % rest
            divisor = divisor if below > 0 else -divisor
            above, below = above // divisor, below // divisor
        self.above[place], self.below[place] = above, below
