# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False
# cython: cdivision=True, auto_pickle=False
"""Runs a game's scoring programs on the facts of a finished deal, in exact fractions."""

from outplay.kernel import flow as flows
from outplay.kernel import layout, machine
from outplay.kernel.flow import Flow, Group, Op, Trouble
from outplay.kernel.state import State

# Copies of numbers in flow.py. The .pxd file makes them C variables.
NUMBER, FACT, TERM, SKIP = Op.NUMBER.value, Op.FACT.value, Op.TERM.value, Op.SKIP.value
SKIP_IF_ZERO, FLOOR, ADD, SUBTRACT = Op.SKIP_IF_ZERO.value, Op.FLOOR.value, Op.ADD.value, Op.SUBTRACT.value
MULTIPLY, DIVIDE, POWER, MIN = Op.MULTIPLY.value, Op.DIVIDE.value, Op.POWER.value, Op.MIN.value
MAX, LESS = Op.MAX.value, Op.LESS.value
ME, TEAM, OPPONENTS, ALL = Group.ME.value, Group.TEAM.value, Group.OPPONENTS.value, Group.ALL.value
TOO_LARGE, DIVISION_BY_ZERO = Trouble.TOO_LARGE.value, Trouble.DIVISION_BY_ZERO.value
FRACTIONAL_POWER, LARGEST = Trouble.FRACTIONAL_POWER.value, flows.LARGEST_VALUE


class Scorer:
    """Scratch space for one scoring at a time. It must be given the flow that the state's laws were.

    The value of term `t` for seat `s` is `above[t * 8 + s] / below[t * 8 + s]`. The stack follows those.
    """

    def __init__(self, flow: Flow) -> None:
        keep: list[bytearray] = []
        self.keep = keep
        self.terms = len(flow.terms)
        self.starts = machine.numbers(keep, layout.starts(flow.terms))
        self.code = machine.numbers(keep, [n for term in flow.terms for step in term for n in step])
        self.above = machine.zeros(keep, 8 * self.terms + self.starts[self.terms] + 2)
        self.below = machine.zeros(keep, 8 * self.terms + self.starts[self.terms] + 2)
        self.trouble = 0
        self.term = 0

    def values(self, state: State) -> list[tuple[int, int]] | None:
        """Term by term, each seat's value as a fraction. None if there was `trouble` with `term`."""
        if not self.run(state):
            return None
        values = []
        for term in range(self.terms):
            for seat in range(state.laws.players):
                values.append((self.above[term * 8 + seat], self.below[term * 8 + seat]))
        return values

    def run(self, state: State) -> bool:
        self.trouble = 0
        stack = 8 * self.terms
        for term in range(self.terms):
            self.term = term
            for seat in range(state.laws.players):
                self._evaluate(state, seat, stack - 1)
                if self.trouble:
                    return False
                self.above[term * 8 + seat] = self.above[stack]
                self.below[term * 8 + seat] = self.below[stack]
        return True

    def _evaluate(self, state: State, seat: int, top: int) -> None:
        place = self.starts[self.term]
        while place < self.starts[self.term + 1] and not self.trouble:
            op, first, second = self.code[3 * place], self.code[3 * place + 1], self.code[3 * place + 2]
            place += 1
            if op == NUMBER:
                top += 1
                self.above[top], self.below[top] = first, second
            elif op in (FACT, TERM):
                top += 1
                self.above[top], self.below[top] = 0, 1
                for other in range(state.laws.players):
                    if not self._includes(state, second, seat, other):
                        continue
                    if op == FACT:
                        self.above[top] += state.facts[first * 8 + other]
                    else:
                        self._combine(ADD, top, first * 8 + other)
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

    def _includes(self, state: State, group: int, seat: int, other: int) -> bool:
        if group == ME:
            return other == seat
        if group in (TEAM, OPPONENTS):
            return (state.team[other] == state.team[seat]) == (group == TEAM)
        return group == ALL or state.team[other] == group - ALL - 1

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
            self.trouble = FRACTIONAL_POWER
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
            self.trouble = TOO_LARGE
            return 1
        return first * second

    def _set(self, place: int, above: int, below: int) -> None:
        if below == 0 or abs(above) > LARGEST:
            self.trouble = self.trouble or (TOO_LARGE if below else DIVISION_BY_ZERO)
            above, below = 1, 1
        if below != 1:
            divisor, rest = abs(below), abs(above)
            while rest:
                divisor, rest = rest, divisor % rest
            divisor = divisor if below > 0 else -divisor
            above, below = above // divisor, below // divisor
        self.above[place], self.below[place] = above, below
