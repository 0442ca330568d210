# cython: binding=False
"""The kernel's front: takes Python values, runs a finder, and gives back hands and moves.

Each question takes a `Hand` or `Move` of this kernel's owner, or text that is nothing but ranks. It
answers None for any other value, and whenever the answer needs more than numbers: a choice among
readings, or suits that were left out. The caller then takes the long way, which ends here again.
"""

from collections.abc import Mapping, Sequence

from outplay.kernel import codes, intrinsics
from outplay.kernel import values as make
from outplay.kernel.moves.generator import MoveGenerator
from outplay.kernel.moves.tables import MoveTables
from outplay.kernel.values import Hand, Move, Owner

try:
    import cython  # type: ignore[import-untyped, import-not-found, unused-ignore]
except ImportError:
    from outplay.kernel import intrinsics as cython  # type: ignore[no-redef, unused-ignore]


class MoveQueries:
    def __init__(
        self, tables: MoveTables, owner: Owner, plain: Mapping[str, int], most: int, max_failures: int
    ) -> None:
        """`plain` gives the rank of each spelling that is one or two ASCII characters, or -1 for a gap."""
        self.tables = tables
        self.owner = owner
        self.most = most
        self.max_failures = max_failures
        self.room = 16384 if self.tables.wild_ranks else 2048  # a longer list takes a second search
        self.card_room = 16 * self.room
        self.idle: list[MoveGenerator] = []  # a search takes one and puts it back, so threads never share one
        self.spare: MoveGenerator | None = (
            None  # One more that is idle. It is quicker to take than one from the list.
        )
        self.latest: list[Move | None] = [None] * self.tables.core_count
        self.shared: list[Move | None] = []  # by a hash of their keys
        self.buffers: list[bytearray] = []
        self.meaning = intrinsics.numbers(self.buffers, [plain.get(chr(code), -2) for code in range(128)])
        pairs = {ord(text[0]): (ord(text[1]), rank) for text, rank in plain.items() if len(text) == 2}
        self.second = intrinsics.numbers(self.buffers, [pairs.get(code, (-1, 0))[0] for code in range(128)])
        self.pair_meaning = intrinsics.numbers(
            self.buffers, [pairs.get(code, (0, -2))[1] for code in range(128)]
        )
        if not set(plain.values()) <= set(range(-1, codes.RANKS)):
            raise ValueError("a spelling names a rank outside the kernel's bounds")

    def hand(self, cards: bytes) -> Hand:
        self._check(cards)
        return make.new_hand(self.owner, cards)

    def move(self, core: int, cards: bytes, unsure: bool) -> Move:
        """A move as it was found before. Only an unsure one may have the core -1, for "not known"."""
        self._check(cards)
        if not (-1 if unsure else 0) <= core < self.tables.core_count:
            raise ValueError("these rules have no such core")
        return make.new_move(self.owner, core, cards, unsure)

    def read_hand(self, value: object) -> Hand | None:
        generator = self.take_generator()
        hand = None
        if self._load(generator, value):
            hand = make.new_hand(
                self.owner, intrinsics.copy_out(generator.hand.cards, 0, generator.hand.size)
            )
        self._put_back(generator)
        return hand

    def readings(self, value: object, guess: bool) -> list[Move] | None:
        """The moves that take all of the cards. With `guess`, also several of them, and unsure ones."""
        if isinstance(value, Move):
            return None
        generator = self.take_generator()
        moves = None
        if self._load(generator, value):
            moves = self.list_moves(generator, self.tables.sized(generator.hand.size), False, guess, None)
        self._put_back(generator)
        return moves if moves is None or guess or len(moves) < 2 else None

    def read_move(self, value: object) -> Move | None:
        """The one reading of the cards."""
        if isinstance(value, Move):
            return value if value._owner is self.owner else None
        generator = self.take_generator()
        core = self._core_of(generator, value)
        move = self._result(generator, 0, 0) if core >= 0 else None
        self._put_back(generator)
        return move

    def beats(self, value: object, table: object) -> bool | None:
        generator = self.take_generator()
        under = self._core_of(generator, table)
        core = self._core_of(generator, value) if under >= 0 else -2
        self._put_back(generator)
        if core == -2:
            return None
        return core >= 0 and self.tables.has(self.tables.answers[under], core)

    def moves(self, hand: object, table: object, any_suits: bool, guess: bool) -> list[Move] | None:
        """The moves that beat the table, or every lead. With `guess`, unsure moves are listed too."""
        generator = self.take_generator()
        moves = None
        under = 0 if table is None else self._core_of(generator, table)
        if under >= 0 and self._load(generator, hand):
            cores = self.tables.leads if table is None else self.tables.answers[under]
            moves = self.list_moves(generator, cores, any_suits, guess, None)
        self._put_back(generator)
        return moves

    def every_move(self, hand: Hand, shown_card: int) -> list[Move]:
        """All that the hand, or a part of it, could ever play. A `shown_card` card is like no other."""
        generator = self.new_generator(0, 0)
        generator.any_time, generator.hand.shown_card = True, shown_card
        if not self._load(generator, hand):
            raise ValueError("this hand is not of these rules")
        return self.list_moves(generator, self.tables.everything, False, True, None) or []

    def stand_ins(self, move: Move, wanted: Sequence[int | None]) -> bytes | None:
        """A rank for each wild card of a move to have, which is the wanted one if any is. None if no ranks fit.

        In a move of wild cards alone, this is about those above the lowest rank, which they must all take.
        """
        if move._owner is not self.owner or move._core < 0 or not {*wanted} <= {None, *range(codes.RANKS)}:
            raise ValueError("this move is not of these rules")
        generator = self.take_generator()
        probe = generator.wild_generator
        generator.hand.load(move._cards, 0, len(move._cards))
        generator.start(1, True)
        if generator.hand.wilds == generator.hand.size > 0:
            probe.load_from_lowest(generator.hand, generator.hand.cards[0] >> codes.SUIT_BITS)
        else:
            probe.load(generator.hand)
        ranks = None
        if probe.wilds == len(wanted) == len(move._cards) - probe.hand.size:
            for index in range(probe.wilds):
                rank = wanted[index]
                probe.wanted[index] = (
                    intrinsics.bit(codes.RANKS) - 1 if rank is None else intrinsics.bit(rank)
                )
            probe.probing = probe.must_match = True
            generator.relay.stopped = False
            probe.search(move._core, generator.relay, True)
            if not probe.probing:
                ranks = intrinsics.copy_out(probe.matching.rank, 0, probe.wilds)
            probe.probing = False
        self._check_failures(generator)
        self._put_back(generator)
        return ranks

    def fits_as_it_is(self, move: Move) -> bool:
        """Whether a move's cards make it with no wild card standing for another."""
        if move._owner is not self.owner or move._core < 0:
            raise ValueError("this move is not of these rules")
        generator = self.take_generator()
        generator.hand.load(move._cards, 0, len(move._cards))
        generator.start(1, True)
        generator._fit_body(move._core)
        fits = generator.found > 0
        self._put_back(generator)
        return fits

    def first_moves(self, hand: Hand, core: int, most: int) -> list[Move]:
        """Up to `most` of the hand's moves with one core, also unsure ones and those that must come last."""
        generator = self.take_generator()
        if not (0 <= core < self.tables.core_count and most > 0 and self._load(generator, hand)):
            raise ValueError("this core or hand is not of these rules")
        generator.start(most, False)
        generator.any_time = True
        generator.search_core(core)
        self._check_failures(generator)
        results = generator
        if not generator.fitted():
            results = self._larger(generator)
            results.search_core(core)
        moves = self._results(results, None)
        generator.any_time = False
        self._put_back(generator)
        return moves

    def keeps_shape(self, core: int, cards: bytes, at_top: int) -> bool:
        """Whether more cards could join these and keep to a core's rule about suits. See `MoveTables.keeps_shape`."""
        if not 0 <= core < self.tables.core_count:
            raise ValueError("there is no such core")
        return self.tables.keeps_shape(core, cards, len(cards), at_top)

    def unbeatable(self, hand: object, against: object) -> Move | bool | None:
        """A move that takes every card or that the other hand cannot answer; False if there is none."""
        generator = self.take_generator()
        answer: Move | bool | None = None
        generator.start(1, True)
        if self._load(generator, against) and self._mark_cores(generator) and self._load(generator, hand):
            answer = self._unanswered(generator)
        self._check_failures(generator)
        self._put_back(generator)
        return answer

    def _mark_cores(self, generator: MoveGenerator) -> bool:
        """Mark the cores that the finder's hand can make. False if that is not sure."""
        for index in range(self.tables.row_words):
            generator.marks[index] = 0
        for core in range(self.tables.core_count):
            if generator.can_make(core):
                if generator.unsure_count:
                    return False
                generator.marks[core >> codes.WORD_SHIFT] |= intrinsics.bit(core & codes.WORD_BITS - 1)
        return True

    def _unanswered(self, generator: MoveGenerator) -> Move | bool | None:
        self._check_failures(generator)
        generator.start(2, True)
        generator.search(self.tables.sized(generator.hand.size))
        if generator.found:
            is_plain = generator.found == 1 and self.tables.has(self.tables.leads, generator.cores[0])
            return self._result(generator, 0, 0) if is_plain and not generator.unsure_count else None
        for core in range(self.tables.core_count):
            answered = 0
            for index in range(self.tables.row_words):
                answered |= self.tables.sets[self.tables.answers[core] + index] & generator.marks[index]
            if not answered and self.tables.has(self.tables.leads, core) and generator.can_make(core):
                return None if generator.unsure_count else self._result(generator, 0, 0)
        return False

    def _put_back(self, generator: MoveGenerator) -> None:
        if self.spare is None:
            self.spare = generator
        else:
            self.idle.append(generator)

    def take_generator(self) -> MoveGenerator:
        generator, self.spare = self.spare, None
        if generator is not None:
            return generator
        try:
            return self.idle.pop()
        except IndexError:
            return self.new_generator(self.room, self.card_room)

    def new_generator(self, room: int, card_room: int) -> MoveGenerator:
        return MoveGenerator(self.tables, room, card_room, self.max_failures, self.tables.inner_depth)

    def _check(self, cards: bytes) -> None:
        """The gate for cards: in rising order, and no more of a card or a rank than the deck has."""
        previous = 0
        of_card = 0
        of_rank = 0
        for card in cards:
            of_card = of_card + 1 if card == previous else 1
            of_rank = of_rank + 1 if card >> codes.SUIT_BITS == previous >> codes.SUIT_BITS else 1
            if (
                card < previous
                or of_card > self.tables.supply[card]
                or of_rank > self.tables.supply[card | codes.NO_SUIT]
            ):
                raise ValueError("these cards are not a sorted part of the deck")
            previous = card

    def _load(self, generator: MoveGenerator, value: object) -> bool:
        if isinstance(value, Hand):
            hand = value
            if hand._owner is not self.owner:
                return False
            generator.hand.load(hand._cards, 0, len(hand._cards))
            return True
        return type(value) is str and self._load_text(generator, value)

    def _load_text(self, generator: MoveGenerator, text: str) -> bool:
        length = len(text)
        if length > 255:
            return False
        generator.hand.clear()
        place = 0
        while place < length:
            code = ord(text[place])
            place += 1
            if code > 127:
                return False
            rank = self.meaning[code]
            if place < length and self.second[code] == ord(text[place]):
                rank = self.pair_meaning[code]
                place += 1
            if rank == -2 or (rank >= 0 and not generator.hand.add(rank)):
                return False
        generator.hand.arrange()
        return generator.hand.size > 0

    def _core_of(self, generator: MoveGenerator, value: object) -> int:
        """The core of a value's one reading; -1 if it has none; -2 if this is not the place to say."""
        if isinstance(value, Move):
            move = value
            return move._core if move._owner is self.owner and not move._unsure else -2
        if not self._load(generator, value):
            return -2
        generator.start(2, False)
        generator.search(self.tables.sized(generator.hand.size))
        if generator.stopped or generator.unsure_count:
            return -2
        return generator.cores[0] if generator.found else -1

    def list_moves(
        self, generator: MoveGenerator, cores: int, any_suits: bool, guess: bool, last: str | None
    ) -> list[Move] | None:
        """The moves, among a set of cores, of the hand that the finder holds. Any `last` follows them."""
        generator.start(self.most + 1, any_suits)
        generator.prefer_keys()
        generator.search(cores)
        self._check_failures(generator)
        if generator.stopped:
            raise self.owner.too_many_moves()
        if generator.unsure_count and not guess:
            return None
        if not generator.fitted():
            generator = self._larger(generator)
            generator.search(cores)
        return self._results(generator, last)

    def _larger(self, generator: MoveGenerator) -> MoveGenerator:
        """A finder that is ready to search again, with room for all that this one counted."""
        larger = self.new_generator(generator.found, generator.card_count)
        larger.move_filter, larger.is_filtered, larger.any_time = (
            generator.move_filter,
            generator.is_filtered,
            generator.any_time,
        )
        larger.hand.shown_card = generator.hand.shown_card
        larger.hand.load(generator.hand.cards, 0, generator.hand.size)
        larger.start(generator.most, generator.any_suits)
        larger.is_keyed = generator.is_keyed
        return larger

    def _results(self, generator: MoveGenerator, last: str | None) -> list[Move]:
        moves = intrinsics.unset_list(generator.found + (last is not None))
        if last is not None:
            intrinsics.put(moves, generator.found, last)
        # The collector would go through a long list again and again as it is made, and find nothing.
        was_collecting = generator.found > 256 and intrinsics.set_collector(False)
        try:
            if generator.is_keyed:
                self._put_shared(generator, moves)
            else:
                start = 0
                for index in range(generator.found):
                    intrinsics.put(moves, index, self._result(generator, index, start))
                    start += self.tables.size[generator.cores[index]]
        finally:
            if was_collecting:
                intrinsics.set_collector(True)
        return moves

    def _put_shared(self, generator: MoveGenerator, moves: list[Move]) -> None:
        """Making the objects takes longer than finding the moves, so those with keys are kept and used again."""
        if not self.shared:
            self.shared = [None] * (1 << codes.SHARED_MOVE_BITS)
        shared, keys = self.shared, generator.keys
        for index in range(generator.found):
            key = keys[index]
            # Moves with the same free cards, or none, lie side by side.
            slot = intrinsics.mix(0, key >> codes.KEY_CORE_BITS) >> (codes.WORD_BITS - codes.SHARED_MOVE_BITS)
            slot = slot + key & intrinsics.bit(codes.SHARED_MOVE_BITS) - 1
            move = cython.cast(Move, shared[slot])
            if move is None or move._key != key:
                core = generator.cores[index]
                generator.write_cards(key)
                cards = intrinsics.copy_out(generator.chosen, 0, self.tables.size[core])
                move = make.new_move(self.owner, core, cards, False)
                move._key = key
                shared[slot] = move
            intrinsics.put(moves, index, move)

    def _result(self, generator: MoveGenerator, index: int, start: int) -> Move:
        """Of the moves that have no keys, each core's latest one is used again."""
        core = generator.cores[index]
        move = self.latest[core]
        if move is None or not intrinsics.equal(move._cards, generator.cards, start):
            cards = intrinsics.copy_out(generator.cards, start, self.tables.size[core])
            move = make.new_move(self.owner, core, cards, generator.unsure[index] != 0)
            self.latest[core] = move
        return move

    def _check_failures(self, generator: MoveGenerator) -> None:
        if generator.failures > self.max_failures:
            raise self.owner.too_many_failures()
