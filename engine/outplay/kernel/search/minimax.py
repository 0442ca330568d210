"""Searches any game of two sides through its referee, with every filter, trigger and formula.

It prunes only by the bounds that it has proved. A value is how far the side of the seat that was to move at the
start is ahead: 1 or -1 for who wins, or the difference of the sides' mean scores times a constant.
"""

from outplay.kernel import intrinsics
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import ErrorCode, Fact, Phase
from outplay.kernel.deal.state import State
from outplay.kernel.search.greedy_policy import GreedyPolicy
from outplay.kernel.search.transposition_table import TranspositionTable

try:
    import cython  # type: ignore[import-untyped, import-not-found, unused-ignore]
except ImportError:
    from outplay.kernel import intrinsics as cython  # type: ignore[no-redef, unused-ignore]

# Copies of numbers in flow.py. The .pxd file makes them C variables.
OVER, PASS, WON = Phase.OVER.value, flows.PASS, 8 * Fact.WON
NO_LEGAL_MOVE, TOO_MANY_MOVES, TOO_FINE = (
    ErrorCode.NO_LEGAL_MOVE.value,
    ErrorCode.TOO_MANY_MOVES.value,
    ErrorCode.TOO_FINE.value,
)

MOST_CARDS, SCALE, LARGEST_SCORE = (
    flows.MOST_CARDS_TO_SOLVE,
    flows.PARTS_OF_A_POINT,
    flows.LARGEST_SOLVED_SCORE,
)
ENDLESS = 4_000_000_000_000_000_000


class Frame:
    """The state at one depth of the search."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.deeper: Frame = self


class Minimax:
    """A move waits in the pool as two words: its cost with its core, and which of the held cards it takes."""

    def __init__(
        self,
        state: State,
        policy: GreedyPolicy,
        transpositions: TranspositionTable,
        rows: list[int],
        by_score: bool,
    ) -> None:
        """`rows` are those of the state that can still change the result."""
        self.buffers: list[bytearray] = []
        self.policy = policy
        self.referee = self.policy.referee
        self.generator = self.referee.generator
        self.transpositions = transpositions
        self.by_score = by_score
        self.start, self.state = State(self.referee.flow), State(self.referee.flow)
        self._take(state, self.start)
        self.players = self.start.flow.players
        sizes = [self.start.size[seat] for seat in range(self.players)]
        if max(sizes) > MOST_CARDS or not all([0 <= 8 * row < self.start.flow.fact_count for row in rows]):
            raise ValueError("these hands or rows are outside the search's bounds")
        self.side = self.start.side(self.start.turn)
        self.facts = intrinsics.numbers(
            self.buffers, [8 * row + seat for row in rows for seat in range(self.players)]
        )
        self.fact_count = len(rows) * self.players
        self.cards = intrinsics.blank(self.buffers, MOST_CARDS)
        self.choice = self.choice_cards = 0
        depth = (
            (sum(sizes) + 2) * 2 * self.players
        )  # after a play, each may decline out of turn and then pass
        self.frames = [Frame(State(self.start.flow))]
        self.top = self.frames[0]
        self.transpositions.lay_out(self.players + 4 + (self.fact_count + 3) // 4, 2, depth)
        self.referee.bind(self.state)

    def _take(self, state: State, copy: State) -> None:
        if state.flow is not copy.flow:
            raise ValueError("this state is not of this search")
        copy.copy_from(state)

    def test(self, state: State, bar: int) -> tuple[int, bytes, int]:
        """For a state that follows from the start: a least value above the bar, or a greatest that is not above it.

        If that is what the seat to move wants, the cards and core of a move that gets it follow, or none and `PASS`.
        It all means nothing if the ledger has stopped or there is `error_code`.
        """
        self._take(state, self.state)
        for seat in range(self.players):
            if self.state.size[seat] > self.start.size[seat]:
                raise ValueError("this state is not of this search")
        self.choice, self.choice_cards = PASS, 0
        with cython.nogil:
            value = self._search(self.top, bar, 0)
        return value, intrinsics.copy_out(self.cards, 0, self._spell(state, self.choice_cards)), self.choice

    def error_code(self) -> tuple[int, int]:
        return self.referee.machine.error_code, self.referee.machine.program

    def _search(self, frame: Frame, bar: int, depth: int) -> int:
        if self.state.phase == OVER:
            return self._value()
        least, most = -ENDLESS, ENDLESS
        has_a_key = self._write_key(depth)
        entry = self.transpositions.find(depth) if has_a_key and depth else -1
        if entry >= 0:
            least = self.transpositions.table[entry + self.transpositions.width - 2]
            most = self.transpositions.table[entry + self.transpositions.width - 1]
            least, most = least - ENDLESS, most - ENDLESS
            if least > bar or most <= bar:
                return least if least > bar else most
        nodes, first = self.transpositions.nodes, self.transpositions.used
        frame.state.copy_from(self.state)
        if frame.deeper is frame:
            self._deepen()
        is_ours = self.side & intrinsics.bit(self.state.turn) != 0
        best = -ENDLESS if is_ours else ENDLESS
        last = first + 2 * self._list_moves()
        place = first
        while place < last and (best > bar) != is_ours and not self._has_ended():
            self._bring_forward(place, last)
            core, cards = self.transpositions.pool[place] & 0xFFFF, self.transpositions.pool[place + 1]
            if place > first:
                self.state.copy_from(frame.state)
            self.referee.play(core - 1, self.cards, 0, self._spell(self.state, cards))
            value = self._search(frame.deeper, bar, depth + 1)
            best = max(best, value) if is_ours else min(best, value)
            self.choice, self.choice_cards = core - 1, cards
            place += 2
        self.transpositions.used = first
        if has_a_key and not self._has_ended():
            entry = self.transpositions.enter(depth, nodes)
            self.transpositions.table[entry + self.transpositions.width - 2] = ENDLESS + (
                best if best > bar else least
            )
            self.transpositions.table[entry + self.transpositions.width - 1] = ENDLESS + (
                most if best > bar else best
            )
        return best

    def _has_ended(self) -> bool:
        return self.transpositions.stopped or self.referee.machine.error_code != 0

    def _deepen(self) -> None:
        with cython.gil:
            self._add_frame()

    def _add_frame(self) -> None:
        try:
            frame = Frame(State(self.start.flow))
            last = self.frames[len(self.frames) - 1]
            self.frames.append(frame)
            last.deeper = frame
        except MemoryError:
            self.transpositions.stopped = True

    def _list_moves(self) -> int:
        self.referee.ready()
        self.generator.start(self.generator.room + 1, False)
        self.generator.search(self.state.playable())
        count = self.generator.found + self.referee.may_pass
        if not self.referee.machine.error_code and (
            self.generator.stopped or not self.generator.fitted() or count == 0
        ):
            self.referee.machine.error_code = (
                TOO_MANY_MOVES if count or self.generator.stopped else NO_LEGAL_MOVE
            )
        if (
            self.transpositions.spend(count)
            or self._has_ended()
            or not self.transpositions.reserve(2 * count)
        ):
            return 0
        start = 0
        for index in range(self.generator.found):
            core, size = self.generator.cores[index], self.generator.tables.size[self.generator.cores[index]]
            cards = self._among(self.state, self.state.turn, self.generator.cards, start, size)
            self._queue(self.policy.cost(core, self.generator.cards, start), core, cards)
            start += size
        if self.referee.may_pass:
            self._queue(self.policy.cost_of_passing(), PASS, 0)
        return count

    def _queue(self, cost: int, core: int, cards: int) -> None:
        self.transpositions.pool[self.transpositions.used] = (cost + 1_000_000) * 65536 + core + 1
        self.transpositions.pool[self.transpositions.used + 1] = cards
        self.transpositions.used += 2

    def _bring_forward(self, place: int, last: int) -> None:
        pool, cheapest = self.transpositions.pool, place
        for other in range(place + 2, last, 2):
            cheapest = other if pool[other] < pool[cheapest] else cheapest
        pool[place], pool[cheapest] = pool[cheapest], pool[place]
        pool[place + 1], pool[cheapest + 1] = pool[cheapest + 1], pool[place + 1]

    def _among(self, state: State, seat: int, cards: bytes | bytearray, start: int, size: int) -> int:
        """The places of some cards in a seat's hand, one bit for each."""
        places = found = 0
        for place in range(state.size[seat]):
            if found < size and state.cards[seat * state.room + place] == cards[start + found]:
                places |= intrinsics.bit(place)
                found += 1
        return places

    def _spell(self, state: State, places: int) -> int:
        """Write those cards of the seat to move into `cards`. Returns how many."""
        size = 0
        while places:
            self.cards[size] = state.cards[state.turn * state.room + intrinsics.lowest_bit(places)]
            places &= places - 1
            size += 1
        return size

    def _write_key(self, depth: int) -> bool:
        """All that can still change the result. False if some number is too large for its place in it."""
        keys, key, room = self.transpositions.keys, depth * self.transpositions.key_size, self.state.room
        for seat in range(self.players):
            keys[key + seat] = self._among(
                self.start, seat, self.state.cards, seat * room, self.state.size[seat]
            )
        key += self.players
        turns = ((self.state.table + 1) * 16 + self.state.table_by + 1) * 8 + self.state.turn
        turns = ((turns << 8 | self.state.waiting) << 8 | self.state.barred) << 8 | self.state.active
        keys[key] = turns << 8 | self.state.window
        keys[key + 1] = self.state.pot if self.by_score or self.state.flow.has_formulas else 0
        keys[key + 2] = self.state.suits
        keys[key + 3] = 0
        if (
            self.state.table >= 0
        ):  # the table that the search began with is no part of a hand, and is the only such
            table = self.players + 1
            keys[key + 3] = self._among(
                self.start, self.state.table_by, self.state.cards, table * room, self.state.size[table]
            )
        for index in range(self.fact_count):
            fact = self.state.facts[self.facts[index]] + 32768
            if not 0 <= fact < 65536:
                return False
            place = key + 4 + (index >> 2)
            keys[place] = fact + (keys[place] << 16 if index & 3 else 0)
        return True

    def _value(self) -> int:
        ours = theirs = 0
        if not self.by_score:
            for seat in range(self.players):
                ours += self.state.facts[WON + seat] if self.side & intrinsics.bit(seat) else 0
            return 1 if ours else -1
        if not self.referee.machine.run():
            return 0
        for seat in range(self.players):
            place = self.referee.machine.stack - 8 + seat
            above, below = self.referee.machine.above[place], self.referee.machine.below[place]
            if SCALE % below or abs(above) // below >= LARGEST_SCORE:
                self.referee.machine.error_code = TOO_FINE
            elif self.side & intrinsics.bit(seat):
                ours += above * (SCALE // below)
            else:
                theirs += above * (SCALE // below)
        return ours * (self.players - intrinsics.count_bits(self.side)) - theirs * intrinsics.count_bits(
            self.side
        )
