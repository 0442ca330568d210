"""Every part of each seat's hand, with its moves, for a search that visits them again and again.

The moves of a part are those of the whole hand that fit it, so the finder runs only once for each seat. A part
has an *index*, which counts its cards in mixed radix, and is *packed* as a field of bits for each kind of card.

Two parts have the same *shape* when they have the same moves, but for the ranks that they are made of. Where
what beats what depends only on the *lanes* of two plays and on which has the higher top card, positions with the
same shapes in the same order of cards are the same game. `merges` says whether that was found to hold.
"""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal.fields import HAND
from outplay.kernel.deal.state import State
from outplay.kernel.search.transposition_table import TranspositionTable
from outplay.kernel.values import Move

MOST_PARTS, MOST_MOVES, MOST_CLASSES, NEVER = 1 << 20, 4096, 1000, 63


def is_small_enough(kinds: bytes, hands: list[bytes], moves: list[list[Move]]) -> bool:
    parts = 0
    for hand in hands:
        held = hand.translate(kinds)
        product = 1
        for kind in set(held):
            product *= held.count(kind) + 1
        parts += product
    classes = sum(map(len, moves))  # at most
    if classes >= MOST_CLASSES:
        classes = len({(move._core, kinds[card]) for some in moves for move in some for card in move._cards})
    return (
        parts <= MOST_PARTS
        and max(map(len, hands)) < NEVER
        and max(map(len, moves)) <= MOST_MOVES
        and classes < MOST_CLASSES
    )


class SubhandMoves:
    """A *class* is a core with the kind of its top card. Arrays by field have 32 places for each seat."""

    def __init__(
        self,
        state: State,
        moves: list[list[Move]],
        table: Move | None,
        lanes: list[int],
        transpositions: TranspositionTable,
    ) -> None:
        """`moves` are all those of each seat, and `lanes` is by core."""
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.transpositions = transpositions
        self.state = state
        self.tables = self.state.flow.tables
        self.kinds = intrinsics.copy_out(self.tables.kind, 0, codes.CARDS)
        hands = [
            self.state.faces(HAND + seat).translate(self.kinds) for seat in range(self.state.flow.players)
        ]
        if len(moves) != len(hands) or not is_small_enough(self.kinds, hands, moves):
            raise ValueError("these hands have too many parts or moves")
        self.order = sorted(set(b"".join(hands) + (table._cards.translate(self.kinds) if table else b"")))
        self.fields: list[dict[int, tuple[int, int, int]]] = []
        """By seat and kind of card: what one adds to an index and to a packed part, and how many there are."""
        self._lay_out_hands(hands)
        self.classes: dict[tuple[int, int], int] = {}
        self._lay_out_moves(moves)
        if table:
            self.classes.setdefault(self._class_of(table), len(self.classes))
        self._lay_out_classes(lanes)

    def _lay_out_hands(self, hands: list[bytes]) -> None:
        self.base = intrinsics.zeros(self.buffers, 9)  # by seat: where its parts start in the arrays by index
        self.guard = intrinsics.zero_words(self.buffers, 8)  # by seat: the spare bit above each field
        self.field_at = intrinsics.blank(self.buffers, codes.SEATS * codes.WORD_BITS)  # by seat and bit
        self.shift = intrinsics.zeros(self.buffers, codes.SEATS * codes.RANKS + 1)
        self.place = intrinsics.zeros(
            self.buffers, codes.SEATS * codes.RANKS
        )  # by field: the place of its kind in `order`
        for seat in range(len(hands)):
            fields, weight, shift = {}, 1, 0
            for field, kind in enumerate(sorted(set(hands[seat]))):
                count = hands[seat].count(kind)
                fields[kind] = weight, intrinsics.bit(shift), count
                self.shift[codes.RANKS * seat + field], self.place[codes.RANKS * seat + field] = (
                    shift,
                    self.order.index(kind),
                )
                for _ in range(count.bit_length() + 1):
                    self.field_at[codes.WORD_BITS * seat + shift] = field
                    shift += 1
                self.shift[codes.RANKS * seat + field + 1] = shift
                self.guard[seat] |= intrinsics.bit(shift - 1)
                weight *= count + 1
            self.fields.append(fields)
            self.base[seat + 1] = self.base[seat] + weight
        parts = self.base[len(hands)]
        self.fewest_plays = intrinsics.blank(self.buffers, parts)
        self.records = intrinsics.zeros(self.buffers, parts)  # one more than the offset
        self.shape_slots = 2 * parts
        self.shapes = intrinsics.zeros(self.buffers, 2 * parts)  # likewise, of the first part with each shape
        self.shape_count = 0
        self.weights = intrinsics.zeros(self.buffers, 32)

    def part(self, seat: int, cards: bytes) -> tuple[int, int]:
        """The index and the packed form of some of a seat's cards."""
        index = packed = 0
        kinds = cards.translate(self.kinds)
        for kind in set(kinds):
            weight, unit, most = self.fields[seat].get(kind, (0, 0, 0))
            if kinds.count(kind) > most:
                raise ValueError("these cards are no part of this hand")
            index, packed = index + kinds.count(kind) * weight, packed + kinds.count(kind) * unit
        return index, packed

    def _class_of(self, move: Move) -> tuple[int, int]:
        """The kind is -1 where a wild card stands for the top."""
        rank = self.tables.top[move._core]
        tops = [self.kinds[card] for card in move._cards if card >> codes.SUIT_BITS == rank]
        return move._core, self.order.index(max(tops)) if tops else -1

    def class_number(self, move: Move) -> int:
        return self.classes[self._class_of(move)]

    def _lay_out_moves(self, moves: list[list[Move]]) -> None:
        """They go by seat, and then by the field of their lowest card."""
        rows: list[tuple[int, int, int, int, int, int, Move]] = []
        for seat in range(len(moves)):
            for move in moves[seat]:
                index, packed = self.part(seat, move._cards)
                number = self.classes.setdefault(self._class_of(move), len(self.classes))
                field = (
                    codes.RANKS * seat + self.field_at[codes.WORD_BITS * seat + intrinsics.lowest_bit(packed)]
                )
                rows.append((field, index, packed, number, len(move._cards), len(rows), move))
        rows.sort()
        self.moves = [row[6] for row in rows]
        self.starts = intrinsics.zeros(self.buffers, codes.SEATS * codes.RANKS + 1)
        for row in rows:
            self.starts[row[0] + 1] += 1
        for field in range(codes.SEATS * codes.RANKS):
            self.starts[field + 1] += self.starts[field]
        self.index = intrinsics.numbers(self.buffers, [row[1] for row in rows])
        self.packed = intrinsics.words(self.buffers, [row[2] for row in rows])
        self.move_class = intrinsics.numbers(self.buffers, [row[3] for row in rows])
        self.size = intrinsics.numbers(self.buffers, [row[4] for row in rows])

    def _lay_out_classes(self, lanes: list[int]) -> None:
        count = self.class_count = len(self.classes)
        self.words = count // codes.WORD_BITS + 1
        self.core = intrinsics.numbers(self.buffers, [core for core, _ in self.classes])
        self.top = intrinsics.numbers(self.buffers, [top for _, top in self.classes])
        numbered = {lane: number for number, lane in enumerate({lanes[core] for core, _ in self.classes})}
        self.lane = intrinsics.numbers(self.buffers, [numbered[lanes[core]] for core, _ in self.classes])
        self.leads = intrinsics.blank(self.buffers, count)
        self.last_only = intrinsics.blank(self.buffers, count)
        self.beaten = intrinsics.zero_words(
            self.buffers, count * self.words
        )  # by class: the classes that it beats
        for one in range(count):
            self.leads[one] = self.tables.has(self.tables.leads, self.core[one])
            self.last_only[one] = self.tables.last_only[self.core[one]]
            for other in range(count):
                if self.tables.has(self.tables.answers[self.core[other]], self.core[one]):
                    self.beaten[one * self.words + (other >> 6)] |= intrinsics.bit(other & 63)
        self.ties_matter = not self._goes_by_lanes(len(numbered), False)
        self.merges = len(self.order) <= 32 and (
            not self.ties_matter or self._goes_by_lanes(len(numbered), True)
        )

    def _goes_by_lanes(self, lanes: int, with_ties: bool) -> bool:
        """Whether two lanes, and which top is higher, always say who wins. One lane's plays must be led alike."""
        seen = intrinsics.blank(self.buffers, 3 * lanes * lanes)
        for one in range(self.class_count):
            for other in range(self.class_count):
                side = (
                    2
                    if self.top[one] > self.top[other]
                    else 1
                    if with_ties and self.top[one] == self.top[other]
                    else 0
                )
                case = 3 * (self.lane[one] * lanes + self.lane[other]) + side
                seen[case] |= 2 if self.beats(one, other) else 1
                is_alike = (
                    self.leads[one] == self.leads[other] and self.last_only[one] == self.last_only[other]
                )
                if (
                    seen[case] == 3
                    or self.top[one] < 0
                    or (self.lane[one] == self.lane[other] and not is_alike)
                ):
                    return False
        return True

    def beats(self, one: int, other: int) -> bool:
        return self.beaten[one * self.words + (other >> 6)] & intrinsics.bit(other & 63) != 0

    def fits(self, seat: int, packed: int, move: int) -> bool:
        return (packed + self.guard[seat] - self.packed[move]) & self.guard[seat] == self.guard[seat]

    def lowest_field(self, seat: int, packed: int) -> int:
        return codes.RANKS * seat + self.field_at[codes.WORD_BITS * seat + intrinsics.lowest_bit(packed)]

    def fewest(self, seat: int, index: int, packed: int) -> int:
        """In how few leads a part can be played. It is exact when it is 1, and otherwise good for ordering."""
        if index == 0 or self.fewest_plays[self.base[seat] + index]:
            return self.fewest_plays[self.base[seat] + index]
        least = NEVER
        field = self.lowest_field(seat, packed)
        for move in range(self.starts[field], self.starts[field + 1]):
            if self.leads[self.move_class[move]] and self.fits(seat, packed, move):
                rest = self.fewest(seat, index - self.index[move], packed - self.packed[move])
                if rest == 0 or not self.last_only[self.move_class[move]]:
                    least = min(least, rest + 1)
        self.fewest_plays[self.base[seat] + index] = least
        return least

    def record(self, seat: int, index: int, packed: int) -> int:
        """The offset in the pool of a part that has cards. -1 if there is no room for it."""
        if self.records[self.base[seat] + index]:
            return self.records[self.base[seat] + index] - 1
        start, end = self.starts[self.lowest_field(seat, packed)], self.starts[codes.RANKS * (seat + 1)]
        if not self.transpositions.reserve(codes.PART_ANSWERED + self.words + end - start):
            return -1
        pool, record = self.transpositions.pool, self.transpositions.used
        first = last = record + codes.PART_ANSWERED + self.words
        self._describe(seat, packed, record)
        for move in range(start, end):
            if self.fits(seat, packed, move):
                entry = self._entry(seat, index, packed, move, pool[record + codes.PART_KINDS])
                place, last = last, last + 1
                while place > first and pool[place - 1] > entry:
                    pool[place] = pool[place - 1]
                    place -= 1
                pool[place] = entry
                if index == self.index[move] or not self.last_only[self.move_class[move]]:
                    for place in range(self.words):
                        pool[record + codes.PART_ANSWERED + place] |= self.beaten[
                            self.move_class[move] * self.words + place
                        ]
        pool[record + codes.PART_COUNT] = last - first
        pool[record + codes.PART_SHAPE] = self._shape(record) if self.merges else self.base[seat] + index
        self.transpositions.used = last
        self.records[self.base[seat] + index] = record + 1
        return record

    def _describe(self, seat: int, packed: int, record: int) -> None:
        """Write which kinds a part has and how many of each, and set the `weights` of its own mixed radix."""
        kinds, sizes, weight = 0, 1, 1
        while packed:
            field = self.lowest_field(seat, packed)
            count = (packed & (intrinsics.bit(self.shift[field + 1]) - 1)) >> self.shift[field]
            packed -= count << self.shift[field]
            kinds |= intrinsics.bit(self.place[field] & 63)
            sizes = sizes << count | 1
            self.weights[field & 31], weight = weight, weight * (count + 1)
        (
            self.transpositions.pool[record + codes.PART_KINDS],
            self.transpositions.pool[record + codes.PART_SIZES],
        ) = kinds, sizes
        for place in range(self.words):
            self.transpositions.pool[record + codes.PART_ANSWERED + place] = 0

    def _entry(self, seat: int, index: int, packed: int, move: int, kinds: int) -> int:
        """A word that sorts a move, and above `codes.MOVE_BITS` says what it is in terms of the part alone.

        First come moves that leave the fewest plays, then long ones and low ones.
        """
        cards, within = self.packed[move], 0
        while cards:
            field = self.lowest_field(seat, cards)
            count = (cards & (intrinsics.bit(self.shift[field + 1]) - 1)) >> self.shift[field]
            cards -= count << self.shift[field]
            within += count * self.weights[field & 31]
        top = intrinsics.count_bits(kinds & (intrinsics.bit(self.top[self.move_class[move]] & 63) - 1))
        entry = self.fewest(seat, index - self.index[move], packed - self.packed[move])
        entry = (20 * entry + 4 * (NEVER - self.size[move]) + top) << 5 | top
        entry = (entry << 10 | self.lane[self.move_class[move]]) << 20 | within
        return entry << codes.MOVE_BITS | move

    def _shape(self, record: int) -> int:
        pool = self.transpositions.pool
        first = codes.PART_ANSWERED + self.words
        digest = intrinsics.mix(0, pool[record + codes.PART_SIZES])
        for place in range(first, first + pool[record + codes.PART_COUNT]):
            digest = intrinsics.mix(digest, pool[record + place] >> codes.MOVE_BITS)
        slot = (digest >> 32) * self.shape_slots >> 32
        while self.shapes[slot]:
            other = self.shapes[slot] - 1
            is_same = (
                pool[other + codes.PART_SIZES] == pool[record + codes.PART_SIZES]
                and pool[other + codes.PART_COUNT] == pool[record + codes.PART_COUNT]
            )
            for place in range(first, first + (pool[record + codes.PART_COUNT] if is_same else 0)):
                is_same = (
                    is_same
                    and pool[other + place] >> codes.MOVE_BITS == pool[record + place] >> codes.MOVE_BITS
                )
            if is_same:
                return pool[other + codes.PART_SHAPE]
            slot = (slot + 1) % self.shape_slots
        self.shapes[slot] = record + 1
        self.shape_count += 1
        return self.shape_count - 1
