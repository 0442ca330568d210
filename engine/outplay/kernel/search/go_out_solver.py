"""Finds which of two sides goes out first, where passing is free and no filter or trigger has a say.

It takes two short cuts, and both follow from the relation among the plays that are held. A leader has won whose
plays, all but the last, no opponent can answer. And positions that `SubhandMoves` shows to be alike share an entry.
"""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import fields
from outplay.kernel.deal.state import State
from outplay.kernel.search.subhand_moves import SubhandMoves
from outplay.kernel.search.transposition_table import TranspositionTable
from outplay.kernel.values import Move

try:
    import cython  # type: ignore[import-untyped, import-not-found, unused-ignore]
except ImportError:
    from outplay.kernel import intrinsics as cython  # type: ignore[no-redef, unused-ignore]

STOPPED, STUCK = -1, -2
WINS = 256
"""The bit of an entry's head that says that the seat to move wins."""


class GoOutSolver:
    """A side is 1 for that of the seat that was to move at the start, and 0 for the other."""

    def __init__(self, state: State, hands: SubhandMoves, transpositions: TranspositionTable) -> None:
        self.buffers: list[bytearray] = []
        self.hands = hands
        self.transpositions = transpositions
        self.start = state
        self.players = self.start.flow.players
        if self.hands.state is not self.start or self.hands.transpositions is not self.transpositions:
            raise ValueError("these hands are not of this search")
        teams = self.start.row(fields.TEAM)
        self.side = intrinsics.numbers(
            self.buffers, [team == teams[self.start.numbers[fields.SEAT]] for team in teams]
        )
        self.index = intrinsics.zeros(
            self.buffers, codes.SEATS
        )  # by seat: the part that it holds, in three forms
        self.packed = intrinsics.zero_words(self.buffers, codes.SEATS)
        self.record = intrinsics.zeros(self.buffers, codes.SEATS)
        self.answered = intrinsics.zero_words(
            self.buffers, self.hands.words
        )  # the classes that an opponent can answer
        self.choice = codes.PASS
        cards = sum(self.start.row(fields.SIZE + fields.HAND))
        self.transpositions.lay_out(self.players, 0, (cards + 1) * self.players)

    def winner(self, state: State, table: Move | None) -> tuple[int, int, bytes]:
        """For a state that follows from the start: the side that wins, or `STOPPED` or `STUCK`.

        If it is that of the seat to move, the core and the cards of a winning move follow, or a pass.
        """
        if state.flow is not self.start.flow:
            raise ValueError("this state is not of this search")
        for seat in range(self.players):
            cards = state.faces(fields.HAND + seat)
            self.index[seat], self.packed[seat] = self.hands.part(seat, cards)
            if not cards:
                return self.side[seat], codes.PASS, b""
            self.record[seat] = self.hands.record(seat, self.index[seat], self.packed[seat])
        seat, by = state.numbers[fields.SEAT], state.numbers[fields.TABLE_BY]
        under = -1 if table is None else self.hands.class_number(table)
        self.choice = codes.PASS
        side = STOPPED
        if not self.transpositions.stopped:
            with cython.nogil:
                side = self._search(seat, by if under >= 0 else seat, under, 0)
        if side != self.side[seat] or self.choice == codes.PASS:
            return side, codes.PASS, b""
        move = self.hands.moves[self.choice]
        wanted, chosen = list(move._cards.translate(self.hands.kinds)), []
        for card in state.faces(fields.HAND + seat):
            if self.hands.kinds[card] in wanted:
                wanted.remove(self.hands.kinds[card])
                chosen.append(card)
        return side, move._core, bytes(chosen)

    def _search(self, seat: int, by: int, table: int, depth: int) -> int:
        """The seat leads if the table is `by` itself. At depth 0 the winning move is left in `choice`."""
        if depth and by == seat and self.hands.fewest(seat, self.index[seat], self.packed[seat]) == 1:
            return self.side[seat]
        self._write_key(seat, by, table, depth)
        entry = self.transpositions.find(depth) if depth else -1
        if entry >= 0:
            return self.side[seat] if self.transpositions.table[entry] & WINS else 1 - self.side[seat]
        nodes = self.transpositions.nodes
        if self.transpositions.spend(self.transpositions.pool[self.record[seat] + codes.PART_COUNT]):
            return STOPPED
        is_sure = self._wins_at_a_glance(seat, by, table, depth)
        side = self.side[seat] if is_sure else self._try_moves(seat, by, table, depth)
        if side >= 0 and depth:
            entry = self.transpositions.enter(depth, nodes)
            if side == self.side[seat]:
                self.transpositions.table[entry] = self.transpositions.table[entry] | WINS
        return side

    def _is_legal(self, seat: int, by: int, table: int, move: int) -> bool:
        move_class = self.hands.move_class[move]
        if self.hands.last_only[move_class] and self.hands.index[move] != self.index[seat]:
            return False
        return self.hands.leads[move_class] != 0 if by == seat else self.hands.beats(move_class, table)

    def _wins_at_a_glance(self, seat: int, by: int, table: int, depth: int) -> bool:
        """By going out, or by a play without an answer after which the rest runs out."""
        self._gather_answers(seat)
        if depth and by == seat:
            return self._runs_out(seat, self.index[seat], self.packed[seat], 1)
        first = self.record[seat] + codes.PART_ANSWERED + self.hands.words
        for place in range(first, first + self.transpositions.pool[self.record[seat] + codes.PART_COUNT]):
            move = self.choice = self.transpositions.pool[place] & codes.MOVE_MASK
            rest, left = (
                self.index[seat] - self.hands.index[move],
                self.packed[seat] - self.hands.packed[move],
            )
            is_free = rest == 0 or not self._is_answered(self.hands.move_class[move])
            if is_free and self._is_legal(seat, by, table, move) and self._runs_out(seat, rest, left, 1):
                return True
        return False

    def _try_moves(self, seat: int, by: int, table: int, depth: int) -> int:
        """None of them goes out."""
        record, index, packed = self.record[seat], self.index[seat], self.packed[seat]
        first = record + codes.PART_ANSWERED + self.hands.words
        side = STUCK
        for place in range(first, first + self.transpositions.pool[record + codes.PART_COUNT]):
            move = self.transpositions.pool[place] & codes.MOVE_MASK
            if not self._is_legal(seat, by, table, move):
                continue
            self.index[seat], self.packed[seat] = (
                index - self.hands.index[move],
                packed - self.hands.packed[move],
            )
            self.record[seat] = self.hands.record(seat, self.index[seat], self.packed[seat])
            side = (
                self._after(seat, seat, self.hands.move_class[move], depth)
                if self.record[seat] >= 0
                else STOPPED
            )
            self.record[seat], self.index[seat], self.packed[seat] = record, index, packed
            if side != 1 - self.side[seat]:
                self.choice = move
                return side
        if by != seat:
            side = self._after(seat, by, table, depth)
            self.choice = codes.PASS
        return side

    def _after(self, seat: int, by: int, table: int, depth: int) -> int:
        """The result once a seat has had its turn. Those who have no answer pass."""
        while True:
            seat = seat + 1 if seat + 1 < self.players else 0
            if seat == by or self.transpositions.pool[
                self.record[seat] + codes.PART_ANSWERED + (table >> 6)
            ] & intrinsics.bit(table & 63):
                return self._search(seat, by, table, depth + 1)

    def _gather_answers(self, seat: int) -> None:
        for place in range(self.hands.words):
            self.answered[place] = 0
            for other in range(self.players):
                if self.side[other] != self.side[seat]:
                    self.answered[place] |= self.transpositions.pool[
                        self.record[other] + codes.PART_ANSWERED + place
                    ]

    def _is_answered(self, move_class: int) -> bool:
        return self.answered[move_class >> 6] & intrinsics.bit(move_class & 63) != 0

    def _runs_out(self, seat: int, index: int, packed: int, spare: int) -> bool:
        """Whether a part can be led play by play with no answer, but for a `spare` one that is kept for last."""
        if self.hands.fewest(seat, index, packed) <= spare:
            return True
        field = self.hands.lowest_field(seat, packed)
        for move in range(self.hands.starts[field], self.hands.starts[field + 1]):
            move_class = self.hands.move_class[move]
            cost = self._is_answered(move_class) or self.hands.last_only[move_class] != 0
            if cost <= spare and self.hands.leads[move_class] and self.hands.fits(seat, packed, move):
                rest = index - self.hands.index[move]
                if self._runs_out(seat, rest, packed - self.hands.packed[move], spare - cost):
                    return True
        return False

    def _write_key(self, seat: int, by: int, table: int, depth: int) -> None:
        """A word for each seat, from the one to move on: its shape, its kinds among those held, and 12 more bits."""
        pool, keys, key = self.transpositions.pool, self.transpositions.keys, depth * self.players
        held = 0
        for other in range(self.players):
            held |= pool[self.record[other] + codes.PART_KINDS]
        for step in range(self.players):
            record = self.record[seat + step if seat + step < self.players else seat + step - self.players]
            kinds = self._closed_up(pool[record + codes.PART_KINDS], held) if self.hands.merges else 0
            keys[key + step] = (kinds << 20 | pool[record + codes.PART_SHAPE]) << 12
        if self.players > 2:
            keys[key + 2] |= seat << 3 | by
        if by == seat:
            return
        keys[key] |= 1 + (self.hands.lane[table] if self.hands.merges else table)
        if self.hands.merges:  # where the table's top lies among the cards that could answer it
            held = pool[self.record[seat] + codes.PART_KINDS] if self.players == 2 else held
            top = intrinsics.bit(self.hands.top[table])
            keys[key + 1] |= 2 * intrinsics.count_bits(held & (2 * top - 1)) + (
                self.hands.ties_matter and held & top != 0
            )

    def _closed_up(self, kinds: int, held: int) -> int:
        """A set of kinds, numbered among those that are held."""
        closed = size = 0
        while held:  # one stretch of neighbours at a time
            start = intrinsics.lowest_bit(held)
            length = intrinsics.lowest_bit((held >> start) + 1)
            closed |= (kinds >> start & (intrinsics.bit(length) - 1)) << size
            size += length
            held &= held + intrinsics.bit(start)
        return closed
