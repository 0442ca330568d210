"""A game's cores and their relation, laid out as flat arrays. Nothing changes them once built."""

from collections.abc import Sequence

from outplay.kernel import codes, intrinsics
from outplay.kernel.core import Core, Wilds
from outplay.kernel.moves import layout


class MoveTables:
    """Arrays are indexed by core, with an entry for each rank of a core where `Core` says "by rank".

    A set of cores is the offset of a row of bits in `sets`; offset 0 is the empty set.
    """

    def __init__(
        self, cores: Sequence[Core], answers: Sequence[int], supply: bytes, kinds: bytes, wilds: Wilds
    ) -> None:
        """`answers` holds, for each core, the cores that beat it. Where ranks can be reversed it goes on
        with the same for each other *mode*: a set of reversals, one bit for each.

        By card, `supply` is how many the deck has (under `NO_SUIT`, of the whole rank), and `kinds` is
        a number that interchangeable cards share.
        """
        layout.check(cores, answers, supply, kinds, wilds)
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.core_count = len(cores)
        self.row_words = len(cores) // codes.WORD_BITS + 1
        self.modes = len(answers) // len(cores) if cores else 1
        self.inner_depth = layout.unless_depth(cores)
        if any(wilds.cards):  # each step also asks whether the cards fit as they are
            self.inner_depth = 2 * self.inner_depth + 1

        self.deck_size = sum(supply[codes.NO_SUIT :: codes.SUITS])
        self.supply = intrinsics.octets(buffers, supply)
        self.kind = intrinsics.octets(buffers, kinds)
        self.told_apart = layout.told_apart(kinds)
        self.counts_suits = True in [core.one_suit for core in cores]
        self.wild = intrinsics.octets(buffers, wilds.cards)
        self.wild_ranks = layout.ranks_of(wilds.cards)
        self.stand_for = layout.stand_for(wilds)
        self.wilds_differ = layout.wilds_differ(wilds)
        self.reach = intrinsics.words(buffers, list(wilds.ranks))
        self.reach_if_present = intrinsics.words(buffers, list(wilds.present))
        self.as_lowest = intrinsics.octets(buffers, wilds.as_lowest)

        self.size = intrinsics.numbers(buffers, [core.size for core in cores])
        self.top = intrinsics.numbers(buffers, [core.top for core in cores])
        self.width = intrinsics.numbers(buffers, [core.width for core in cores])
        self.length = intrinsics.numbers(buffers, [core.length for core in cores])
        self.body = intrinsics.octets(buffers, b"".join([core.body for core in cores]))
        self.body_ranks = intrinsics.words(buffers, [layout.ranks_in(core.body) for core in cores])
        self.level = intrinsics.numbers(buffers, [layout.level(core) for core in cores])

        self.free = intrinsics.numbers(buffers, [core.free for core in cores])
        self.group = intrinsics.numbers(buffers, [core.group for core in cores])
        self.caps = intrinsics.octets(buffers, b"".join([core.caps for core in cores]))
        self.pool = intrinsics.words(buffers, [layout.ranks_in(core.caps) for core in cores])
        barred = [row for core in cores for row in core.barred]
        self.barred = intrinsics.octets(buffers, b"".join(barred))
        self.barred_ranks = intrinsics.words(buffers, [layout.ranks_in(row) for row in barred])
        self.barred_start = intrinsics.numbers(buffers, layout.starts([core.barred for core in cores]))

        self.guarded = intrinsics.octets(buffers, bytes([layout.is_guarded(core) for core in cores]))
        self.plain = intrinsics.octets(buffers, bytes([layout.is_plain(core) for core in cores]))
        self.has_keys = not self.told_apart and layout.have_keys(cores)
        self.restricted = intrinsics.octets(buffers, bytes([layout.is_restricted(core) for core in cores]))
        self.natural = intrinsics.octets(buffers, bytes([core.natural for core in cores]))
        self.takes_wilds = intrinsics.octets(buffers, bytes([c.wild and not c.only_wilds for c in cores]))
        self.takes_lowest = intrinsics.octets(buffers, layout.takes_lowest(cores, wilds))
        self.only_wilds = intrinsics.octets(buffers, bytes([core.only_wilds for core in cores]))
        self.last_only = intrinsics.octets(buffers, bytes([core.last_only for core in cores]))
        self.suit = intrinsics.octets(buffers, bytes([core.suit for core in cores]))
        self.one_suit = intrinsics.words(buffers, [core.scope * core.one_suit for core in cores])
        self.mixed = intrinsics.words(buffers, [core.scope * core.mixed for core in cores])
        self.shaped = intrinsics.words(buffers, [core.scope if core.suits_allowed else 0 for core in cores])
        self.suits_allowed = intrinsics.octets(buffers, bytes([core.suits_allowed for core in cores]))
        self.all_different = intrinsics.octets(buffers, bytes([core.all_different for core in cores]))
        self.same_at_each_rank = intrinsics.octets(buffers, bytes([core.same_at_each_rank for core in cores]))
        self.named = intrinsics.octets(buffers, b"".join([core.named for core in cores]))
        self.named_start = intrinsics.numbers(buffers, layout.starts([core.named for core in cores]))

        of_size = layout.cores_by_size(cores)
        unless = [core.unless & of_size[core.size] for core in cores]
        leads = layout.set_of([core.leads for core in cores])
        sets, offset = layout.rows([leads, sum(of_size), *of_size, *unless, *answers], self.row_words)
        self.sets = intrinsics.words(buffers, sets)
        self.everything = offset[sum(of_size)]
        self.leads = offset[leads]
        self.longest = len(of_size) - 1
        self.of_size = intrinsics.numbers(buffers, [offset[row] for row in of_size])
        self.unless = intrinsics.numbers(buffers, [offset[row] for row in unless])
        self.answers = intrinsics.numbers(buffers, [offset[row] for row in answers])
        self.given = cores, supply, kinds, wilds

        self.depth = max(supply) + 1
        self.rank_count = max([layout.ranks_in(core.body).bit_length() for core in cores], default=0)
        self.rank_count += self.rank_count % 2  # The search reads two at a time.
        self.lacking = intrinsics.zero_words(buffers, self.row_words * self.rank_count * self.depth)
        """By word of a row, rank and n: the cores whose bodies have more than n cards of that rank."""
        self._fill_lacking()
        smallest = layout.smallest_bodies(cores, self.row_words)
        self.narrowest = intrinsics.numbers(buffers, [width for width, _ in smallest])  # by word of a row
        self.shortest = intrinsics.numbers(buffers, [length for _, length in smallest])

    def _fill_lacking(self) -> None:
        for core in range(self.core_count):
            for rank in range(self.rank_count):
                start = ((core >> codes.WORD_SHIFT) * self.rank_count + rank) * self.depth
                for held in range(min(self.body[core * codes.RANKS + rank], self.depth)):
                    self.lacking[start + held] |= intrinsics.bit(core & codes.WORD_BITS - 1)

    def sized(self, size: int) -> int:
        """The set of cores that take exactly this many cards."""
        return self.of_size[size] if size <= self.longest else 0

    def keeps_shape(self, core: int, cards: bytes | bytearray, size: int, at_top: int) -> bool:
        """Whether more cards, of any suits, could join these and keep to the core's `suits_allowed` and its two rules.

        The move will have at least `at_top` cards of its top rank. A suit that was left out may be any.
        """
        held = self.body_ranks[core]
        for index in range(size):
            rank = cards[index] >> codes.SUIT_BITS
            held |= intrinsics.bit(rank)
            is_bare = cards[index] & codes.NO_SUIT == codes.NO_SUIT
            if is_bare and self.shaped[core] & ~self.told_apart & intrinsics.bit(rank):
                return False
        width = 0  # the fewest cards with which one rank has the suits of all
        room = 0  # the suits that no other rank takes from the top one
        for suit in range(codes.NO_SUIT):
            most = total = elsewhere = 0
            ranks = held & self.shaped[core]
            while ranks:
                rank = intrinsics.lowest_bit(ranks)
                ranks &= ranks - 1
                count = self._copies(core, cards, size, rank * codes.SUITS + suit)
                most = max(most, count)
                total += count
                elsewhere += 0 if rank == self.top[core] else count
            if (total and not self.suits_allowed[core] >> suit & 1) or (
                total > 1 and self.all_different[core]
            ):
                return False
            width += most
            room += suit <= self.suit[core] and not elsewhere
        if self.all_different[core]:
            return at_top <= room
        return not self.same_at_each_rank[core] or width <= self.body[core * codes.RANKS + self.top[core]]

    def _copies(self, core: int, cards: bytes | bytearray, size: int, card: int) -> int:
        """How many of a card a move has: those among these cards, or as many as its core asks for."""
        held = asked = 0
        for index in range(size):
            held += cards[index] == card
        for index in range(self.named_start[core], self.named_start[core + 1]):
            asked += self.named[index] == card
        if not asked and card == self.top[core] * codes.SUITS + self.suit[core]:
            asked = 1
        return max(held, asked)

    def has(self, cores: int, core: int) -> bool:
        return intrinsics.has_bit(self.sets, cores, core)
