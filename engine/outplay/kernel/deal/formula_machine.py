"""Runs the programs of a game's formulas on a stack of exact fractions."""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.kernel.deal.formula_context import FormulaContext
from outplay.language import words


class FormulaMachine:
    """Scratch space for one formula at a time. After an error, which the context keeps, `program` is the one at fault.

    The value of a term for a seat is at `term * codes.SEATS + seat` in the two arrays. The stack follows those.
    """

    def __init__(self, flow: FlowTables, context: FormulaContext) -> None:
        self.buffers: list[bytearray] = []
        self.flow = flow
        self.context = context
        self.stack = codes.SEATS * self.flow.terms
        self.numerator = intrinsics.zeros(self.buffers, self.stack + self.flow.longest_program)
        self.denominator = intrinsics.zeros(self.buffers, self.stack + self.flow.longest_program)
        self.program = 0

    def run(self) -> bool:
        """Works out every term for every seat. Returns whether that went without an error."""
        self.context.consider_no_move(codes.NOBODY)
        for term in range(self.flow.terms):
            for seat in range(self.flow.players):
                if seat == 0 or not self.flow.is_shared[term]:
                    self._evaluate(term, seat)
                self.numerator[term * codes.SEATS + seat] = self.numerator[self.stack]
                self.denominator[term * codes.SEATS + seat] = self.denominator[self.stack]
        return not self.context.error

    def score(self, seat: int) -> float:
        """A seat's score, after `run`."""
        place = self.stack - codes.SEATS + seat
        return intrinsics.ratio(self.numerator[place], self.denominator[place])

    def holds(self, program: int, seat: int) -> bool:
        self._evaluate(program, seat)
        return self.numerator[self.stack] != 0 and not self.context.error

    def seats_where(self, program: int) -> int:
        seats = 0
        for seat in range(self.flow.players):
            seats |= self.holds(program, seat) << seat
        return seats

    def whole(self, program: int, seat: int) -> int:
        self._evaluate(program, seat)
        if self.denominator[self.stack] != 1 and not self.context.error:
            self.context.error = codes.NOT_WHOLE
        return 0 if self.context.error else self.numerator[self.stack]

    def _evaluate(self, program: int, seat: int) -> None:
        if not self.context.error:
            self.program = program
        code, top = self.flow.code, self.stack - 1
        place, end = self.flow.code_starts[program], self.flow.code_starts[program + 1]
        while place < end and not self.context.error:
            op, first, second = code[3 * place], code[3 * place + 1], code[3 * place + 2]
            place += 1
            if op == codes.OP_SKIP:
                place += first
            elif op == codes.OP_SKIP_IF_ZERO:
                place += first if self.numerator[top] == 0 else 0
                top -= 1
            elif op == codes.OP_NUMBER:
                top += 1
                self.numerator[top], self.denominator[top] = first, second
            elif op == codes.OP_CHANGE_SEAT:
                seat = (seat + first) % self.flow.players
            elif op != codes.OP_APPLY:
                top += 1
                self._push(op, first, second, seat, top)
            elif first == words.FLOOR:
                self._floor(top)
            else:
                top -= 1
                self._apply(first, top, top + 1)

    def _push(self, op: int, first: int, second: int, seat: int, top: int) -> None:
        """Values are added to 0, which in plain Python turns a truth into a number."""
        self.numerator[top], self.denominator[top] = 0, 1
        if op == codes.OP_MOVE_FACT:
            self.numerator[top] += self.context.move_fact(first)
        elif op == codes.OP_CORES:
            self.numerator[top] += self.context.cores_among(first, second, seat)
        elif op == codes.OP_CARDS:
            self.numerator[top] += self.context.cards_among(first, second, seat)
        elif op == codes.OP_ANSWER:
            self.numerator[top] += self.context.answer
        elif op == codes.OP_NAMED:
            rank = self.context.state.numbers[first + seat]
            self.numerator[top] += (
                self.context.cards_among(-rank, second, seat) if 0 < rank <= codes.RANKS else 0
            )
        elif op == codes.OP_IN_GROUP:
            mover = self.context.mover
            self.numerator[top] += (
                0 if mover == codes.NOBODY else self.context.seats(second, mover) >> seat & 1
            )
        elif second != words.ME:
            self._sum(op, first, self.context.seats(second, seat), top)
        elif op == codes.OP_TERM:
            place = first * codes.SEATS + seat
            self.numerator[top], self.denominator[top] = self.numerator[place], self.denominator[place]
        elif op == codes.OP_FACT:
            self.numerator[top] += self.context.fact(first, seat)
        else:
            self.numerator[top] += self.context.state.numbers[first + seat]

    def _sum(self, op: int, which: int, seats: int, top: int) -> None:
        while seats:
            seat = intrinsics.lowest_bit(seats)
            seats &= seats - 1
            if op == codes.OP_TERM:
                self._apply(words.ADD, top, which * codes.SEATS + seat)
            elif op == codes.OP_FACT:
                self.numerator[top] += self.context.fact(which, seat)
            else:
                self._set(top, self.numerator[top] + self.context.state.numbers[which + seat], 1)

    def _apply(self, operator: int, left: int, right: int) -> None:
        """Puts the result in place of the left value. Small whole numbers need no checks and no lowest terms."""
        a, c = self.numerator[left], self.numerator[right]
        if (self.denominator[left] | self.denominator[right]) != 1 or (abs(a) | abs(c)) >> codes.SAFE_BITS:
            self._combine(operator, left, right)
        elif operator == words.MULTIPLY:
            self.numerator[left] = a * c
        elif operator == words.ADD:
            self.numerator[left] = a + c
        elif operator == words.EQUAL:
            self.numerator[left] = 1 if a == c else 0
        else:
            self._combine(operator, left, right)

    def _combine(self, operator: int, left: int, right: int) -> None:
        a, b = self.numerator[left], self.denominator[left]
        c, d = self.numerator[right], self.denominator[right]
        if operator == words.ADD:
            self._set(left, self._times(a, d) + self._times(c, b), self._times(b, d))
        elif operator == words.SUBTRACT:
            self._set(left, self._times(a, d) - self._times(c, b), self._times(b, d))
        elif operator == words.MULTIPLY:
            self._set(left, self._times(a, c), self._times(b, d))
        elif operator == words.DIVIDE:
            self._set(left, self._times(a, d), self._times(b, c))
        elif operator == words.POWER:
            self._power(left, c, d)
        elif operator == words.LESS:
            self._set(left, 1 if self._times(a, d) < self._times(c, b) else 0, 1)
        elif operator == words.EQUAL:
            self._set(left, 1 if self._times(a, d) == self._times(c, b) else 0, 1)
        elif operator == words.MIN or operator == words.MAX:
            if (self._times(c, b) < self._times(a, d)) == (operator == words.MIN):
                self._set(left, c, d)
        elif operator == words.REMAINDER:
            self._set(left, self._times(a, d), self._times(b, c))
            self._floor(left)
            taken_away = self._times(self._times(self.numerator[left], c), b)
            self._set(left, self._times(a, d) - taken_away, self._times(b, d))
        else:
            self.context.error = codes.UNKNOWN_CODE

    def _floor(self, place: int) -> None:
        """Division in C rounds toward 0, so a negative value is rounded by way of its opposite."""
        a, b = self.numerator[place], self.denominator[place]
        self._set(place, a // b if a >= 0 else -((b - 1 - a) // b), 1)

    def _power(self, place: int, exponent: int, exponent_denominator: int) -> None:
        if exponent_denominator != 1:
            self.context.error = codes.FRACTIONAL_POWER
            return
        a, b = 1, 1
        # After as many steps as a word has bits, only 0, 1 and -1 are in range, and for those only parity counts.
        for _ in range(min(abs(exponent), codes.WORD_BITS + abs(exponent) % 2)):
            a, b = self._times(a, self.numerator[place]), self._times(b, self.denominator[place])
        if exponent < 0:
            a, b = b, a
        self._set(place, a, b)

    def _times(self, first: int, second: int) -> int:
        is_large = (abs(first) | abs(second)) >> codes.SAFE_BITS != 0
        if is_large and second and abs(first) > codes.LARGEST_VALUE // abs(second):
            self.context.error = codes.TOO_LARGE
            return 1
        return first * second

    def _set(self, place: int, numerator: int, denominator: int) -> None:
        """Stores a fraction in its lowest terms."""
        if denominator == 0 or abs(numerator) > codes.LARGEST_VALUE:
            if not self.context.error:
                self.context.error = codes.TOO_LARGE if denominator else codes.DIVISION_BY_ZERO
            numerator, denominator = 1, 1
        if denominator != 1:
            divisor, rest = abs(denominator), abs(numerator)
            while rest:
                divisor, rest = rest, divisor % rest
            divisor = divisor if denominator > 0 else -divisor
            numerator, denominator = numerator // divisor, denominator // divisor
        self.numerator[place], self.denominator[place] = numerator, denominator
