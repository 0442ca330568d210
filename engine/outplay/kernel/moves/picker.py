"""Numbers the candidates for a hand's moves, so that a playout can draw one and build only that.

Each core gets as many numbers as the hand's bound for it, and only the core that is drawn is counted again. A draw that
is no move is thrown back, so every move is as likely as any other. Nothing here touches a Python object.
"""

from outplay.kernel import codes, intrinsics
from outplay.kernel import values as make
from outplay.kernel.moves.candidates import Candidates
from outplay.kernel.moves.count_tables import CountTables
from outplay.kernel.moves.hand_tally import HandTally
from outplay.kernel.moves.queries import MoveQueries
from outplay.kernel.values import Hand, Move


class MovePicker:
    """Scratch space for one draw at a time."""

    def __init__(self, kernel: MoveQueries, takes_held_cards: bool) -> None:
        """Unless it `takes_held_cards`, it may leave out the suits that no rule can tell apart."""
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.kernel = kernel
        self.tables = self.kernel.tables
        self.takes_held_cards = takes_held_cards and self.tables.told_apart != 0
        self.counting = CountTables(self.tables)
        self.candidates = Candidates(self.counting)
        self.judge = self.kernel.new_generator(0, 0)
        self.judge.any_time = True
        self.cores = intrinsics.zeros(buffers, self.tables.core_count)  # those that were numbered
        self.firsts = intrinsics.zeros(buffers, self.tables.core_count)  # the first number of each
        self.found = 0  # how many of them there are
        self.cards = intrinsics.blank(buffers, self.tables.deck_size + 1)
        self.is_sure = True  # The candidate that was built is a move, and the search need not be asked.

    def number(self, hand: HandTally, cores: int) -> int:
        """Numbers a hand's candidates among a set of cores. Returns how many numbers it has used."""
        sets, within, bounds, listed, firsts = (
            self.tables.sets,
            hand.within,
            hand.bounds,
            self.cores,
            self.firsts,
        )
        words, found, total = self.tables.row_words, 0, 0
        reach = hand.wilds * words
        for index in range(words):
            bits = sets[cores + index] & within[reach + index]
            while bits:
                core = index * codes.WORD_BITS + intrinsics.lowest_bit(bits)
                bits &= bits - 1
                listed[found], firsts[found] = core, total
                total += bounds[core]
                found += 1
        self.found = found
        return total if total <= codes.LOOSEST_BOUND else self._tighten(hand)

    def _tighten(self, hand: HandTally) -> int:
        """Numbers the same cores again, after counting those that were never counted or have a large bound."""
        total = 0
        for place in range(self.found):
            self.firsts[place], bound = total, hand.bounds[self.cores[place]]
            total += bound if bound <= codes.LOOSEST_BOUND else self._count(hand, self.cores[place])
        return total

    def _count(self, hand: HandTally, core: int) -> int:
        """A core that must take the whole hand can gain candidates, so its count is no bound for later turns."""
        count = 1 if self._is_fixed(hand, core) else self.candidates.count(hand, core)
        if not self.tables.last_only[core]:
            hand.bounds[core] = count
        return count

    def _is_fixed(self, hand: HandTally, core: int) -> bool:
        return self.counting.is_fixed[core] != 0 and not hand.wilds

    def build(self, hand: HandTally, number: int, held: bytes | bytearray, start: int) -> int:
        """Writes into `cards` the candidate that has a number, and returns its core. The hand lies in `held`.

        If no candidate has that number, it returns `codes.NO_CORE`, and the next numbering will be shorter.
        """
        firsts, place = self.firsts, 0
        for later in range(1, self.found):  # with no branch inside, since none could be predicted
            place += firsts[later] <= number
        core = self.cores[place]
        number -= firsts[place]
        if number >= self._count(hand, core):
            return codes.NO_CORE
        if self._is_fixed(hand, core):
            self._write_body(core, held, start)
            self.is_sure = True
            return core
        self.is_sure = self.candidates.build(hand, core, number)
        if hand.ignored_suits:
            self._write_ranks()
        else:
            self._write_held(held, start, self.tables.size[core])
        return core

    def _write_body(self, core: int, held: bytes | bytearray, place: int) -> None:
        cards, faces, start = self.cards, self.counting.faces, self.counting.face_starts[core]
        size = self.tables.size[core]
        for index in range(size):
            cards[index] = faces[start + index]
        for index in range(size if self.takes_held_cards else 0):
            while held[place] | codes.NO_SUIT != cards[index]:
                place += 1
            cards[index] = held[place]
            place += 1

    def _write_ranks(self) -> None:
        wanted, cards, ranks, size = self.candidates.wanted, self.cards, self.candidates.ranks, 0
        while ranks:
            kind = intrinsics.lowest_bit(ranks) * codes.SUITS
            ranks &= ranks - 1
            end, wanted[kind] = size + wanted[kind], 0
            while size < end:
                cards[size] = kind | codes.NO_SUIT
                size += 1

    def _write_held(self, held: bytes | bytearray, place: int, size: int) -> None:
        lowest = intrinsics.lowest_bit(self.candidates.ranks) * codes.SUITS
        while held[place] < lowest:
            place += 1
        self._take_wanted(held, place, self.cards, 0, size)

    def drop_played(self, hand: HandTally, held: bytearray, start: int) -> None:
        """Closes up the cards that a hand was loaded from, so that only those which it still has are left."""
        intrinsics.copy_octets(self.candidates.wanted, hand.copies, codes.CARDS)
        self._take_wanted(held, start, held, start, hand.size)

    def _take_wanted(
        self, held: bytes | bytearray, place: int, cards: bytearray, start: int, size: int
    ) -> None:
        """Copies the first cards of each kind that is wanted, until none is."""
        wanted, kinds, end = self.candidates.wanted, self.tables.kind, start + size
        while start < end:  # with no branch inside, since none could be predicted
            card = cards[start] = held[place]
            kind = kinds[card]
            is_wanted = wanted[kind] > 0
            wanted[kind] -= is_wanted
            start += is_wanted
            place += 1

    def is_a_move(self, core: int) -> bool:
        """Whether the candidate that was built is a move. If that takes too long to tell, `judge.stopped` shows it."""
        self.judge.failures = 0
        self.judge.hand.load(self.cards, 0, self.tables.size[core])
        return self.judge.can_make(core)


def picked_moves(kernel: MoveQueries, hand: Hand, plays: list[Move], table: Move | None) -> list[Move]:
    """Every move that a picker could draw once some plays have left a hand. Tests hold this equal to the search."""
    if any([make.owner_of(value) is not kernel.owner for value in [hand, *plays, table or hand]]):
        raise ValueError("these cards are not of these rules")
    picker, rest = MovePicker(kernel, True), bytearray(hand._cards)
    tally = HandTally(picker.counting, 0 if kernel.tables.told_apart else codes.NO_SUIT)
    tally.load(hand._cards, 0, len(rest))
    for play in plays:
        picker.number(tally, kernel.tables.everything)
        for card in play._cards:
            rest.remove(card)
        tally.remove(play._cards, len(play._cards))
    cores = kernel.tables.leads if table is None or table._core < 0 else kernel.tables.answers[table._core]
    moves = []
    for number in range(picker.number(tally, cores)):
        core = picker.build(tally, number, rest, 0)
        if core != codes.NO_CORE and (picker.is_sure or picker.is_a_move(core)):
            moves.append(
                kernel.move(core, intrinsics.copy_out(picker.cards, 0, kernel.tables.size[core]), False)
            )
    return moves
