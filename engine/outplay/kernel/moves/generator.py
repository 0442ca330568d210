"""The one search for moves. Reading cards, listing leads and listing answers all run it.

It works in three steps: fit a core's body to the hand, draw the free cards by rank, then choose
among held cards that differ in suit. Moves in which wild cards stand for others come from `WildGenerator`.
Nothing here touches a Python object.
"""

from outplay.kernel import codes, intrinsics
from outplay.kernel.moves.hand_index import HandIndex
from outplay.kernel.moves.tables import MoveTables
from outplay.kernel.moves.wild_generator import MoveSink, WildGenerator


class MoveFilter:
    """Rules of a game in progress, which may refuse a move that the hand has."""

    def allows(self, core: int, cards: bytes | bytearray, size: int) -> bool:
        return True


class _Relay(MoveSink):
    """Hands a finder the moves with wild cards. Cython would slow the finder down if it took them itself."""

    def __init__(self, generator: "MoveGenerator") -> None:
        self.generator = generator

    def take_wild_move(self, core: int, unsure: bool) -> bool:
        is_sure = self.generator.take_wild_move(core, unsure)
        self.stopped = self.generator.stopped
        return is_sure

    def fail(self) -> None:
        self.generator.fail()
        self.stopped = self.generator.stopped


class MoveGenerator:
    """Scratch space for one search at a time, and its results.

    Move `n` has the core `cores[n]` and the next `size[core]` bytes of `cards`. It is `unsure` when
    it holds a card whose suit was left out and its core looks at suits: it may be no move at all.
    """

    def __init__(self, tables: MoveTables, room: int, card_room: int, max_failures: int, depth: int) -> None:
        """There is room for so many moves and cards. `max_failures` is how many candidates may fail."""
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.tables = tables
        self.hand = HandIndex(tables)
        self.inner = (
            MoveGenerator(tables, 0, 0, max_failures, depth - 1) if depth else None
        )  # checks `unless`
        self.room = room
        self.card_room = card_room
        self.max_failures = max_failures
        self.cores = intrinsics.zeros(buffers, room)
        self.keys = intrinsics.zero_words(buffers, room)
        self.unsure = intrinsics.blank(buffers, room)
        self.cards = intrinsics.blank(buffers, card_room)
        self.take = intrinsics.blank(buffers, codes.RANKS)  # by rank: how many cards the move takes
        self.taken = intrinsics.blank(buffers, self.tables.deck_size)  # by place in the hand
        self.wild_generator = WildGenerator(tables)
        self.chosen = self.wild_generator.cards
        self.relay = _Relay(self)
        self.move_filter = MoveFilter()
        self.is_filtered = False
        self.any_time = False  # also find the moves that must be the last
        # A set of cores, for the caller's use.
        self.marks = intrinsics.zero_words(buffers, self.tables.row_words)
        self.start(0, False)

    def start(self, most: int, any_suits: bool) -> None:
        """Forget the results. Stop at `most` moves; with `any_suits`, one choice of suits is enough."""
        self.most = most
        self.any_suits = any_suits
        self.skip_cards = 0  # the cards of so many moves are not written
        self.is_keyed = False
        self.last_core = codes.NO_CORE
        self.found = 0
        self.card_count = 0
        self.failures = 0
        self.unsure_count = 0
        self.stopped = False

    def prefer_keys(self) -> None:
        """After `start`, asks for keys in place of cards. `is_keyed` says whether the hand allows that."""
        self.is_keyed = self.tables.has_keys and not (
            self.is_filtered or self.hand.wilds or self.hand.has_suits
        )

    def write_cards(self, key: int) -> None:
        """Writes into `chosen` the cards of the move that has a key."""
        core, size = key & intrinsics.bit(codes.KEY_CORE_BITS) - 1, 0
        ranks = self.tables.body_ranks[core]
        intrinsics.erase(self.take, 0, codes.RANKS)
        key >>= codes.KEY_CORE_BITS
        while key:
            rank = key >> codes.KEY_COUNT_BITS & codes.RANKS - 1
            self.take[rank] = key & intrinsics.bit(codes.KEY_COUNT_BITS) - 1
            ranks |= intrinsics.bit(rank)
            key >>= codes.KEY_PART_BITS
        while ranks:
            rank = intrinsics.lowest_bit(ranks)
            ranks &= ranks - 1
            for _ in range(self.tables.body[core * codes.RANKS + rank] + self.take[rank]):
                self.chosen[size] = rank * codes.SUITS + codes.NO_SUIT
                size += 1

    def fitted(self) -> bool:
        """Whether the results were all written. If not they were only counted."""
        return self.found <= self.room and self.card_count <= self.card_room

    def search(self, cores: int) -> None:
        """Add every move of the hand whose core is in this set."""
        self.unsure_count += self.hand.unclear
        if self.hand.wilds:
            self._search_one_by_one(cores)
            return
        sets, lacking, count = self.tables.sets, self.tables.lacking, self.hand.count
        ranks, depth = self.tables.rank_count, self.tables.depth
        for index in range(self.tables.row_words):
            if not sets[cores + index] or self._is_out_of_reach(index):
                continue
            missing, start = 0, index * ranks * depth
            for rank in range(0, ranks, 2):
                missing |= lacking[start + rank * depth + count[codes.ALL_COUNTS + rank]]
                missing |= lacking[start + (rank + 1) * depth + count[codes.ALL_COUNTS + rank + 1]]
            fitting = sets[cores + index] & ~missing
            while fitting:
                core = index * codes.WORD_BITS + intrinsics.lowest_bit(fitting)
                fitting &= fitting - 1
                if self.is_keyed and self.tables.plain[core]:
                    self._record_key(core, 0)
                else:
                    self._fit(core)
                if self.stopped:
                    return

    def _is_out_of_reach(self, index: int) -> bool:
        """Whether the hand has too few ranks for every core in one word of a row."""
        shortest = self.tables.shortest[index]
        wide_enough = self.hand.at_least[codes.ALL_LEVELS + self.tables.narrowest[index]]
        return not wide_enough or (shortest > 1 and intrinsics.count_bits(wide_enough) < shortest)

    def _search_one_by_one(self, cores: int) -> None:
        for index in range(self.tables.row_words):
            bits = self.tables.sets[cores + index]
            while bits and not self.stopped:
                self.search_core(index * codes.WORD_BITS + intrinsics.lowest_bit(bits))
                bits &= bits - 1

    def search_core(self, core: int) -> None:
        """Add every move of the hand that has this core."""
        self._fit(core)
        if not self.hand.wilds or self.stopped or not self._has_room(core):
            return
        self.relay.stopped = False
        if self.tables.takes_wilds[core]:
            self.wild_generator.load(self.hand)
            self.wild_generator.search(core, self.relay, self.any_suits)
        if self.tables.takes_lowest[core] and not self.stopped:
            self.wild_generator.load_from_lowest(self.hand, self.tables.top[core])
            self.wild_generator.search(core, self.relay, self.any_suits)

    def take_wild_move(self, core: int, unsure: bool) -> bool:
        """Cards that fit the core as they are have been found already."""
        own_rank_fits = self.tables.wild_ranks & (self.tables.body_ranks[core] | self.tables.pool[core]) != 0
        own_rank_fits = own_rank_fits and not self.wild_generator.lacking & ~self.tables.wild_ranks
        if not unsure and ((own_rank_fits and self._fits_as_it_is(core)) or self._is_excluded(core)):
            self.fail()
            return False
        self._record(core, unsure)
        return not unsure

    def _fits_as_it_is(self, core: int) -> bool:
        if self.inner is None:
            return False
        self.inner.hand.load(self.chosen, 0, self.tables.size[core])
        self.inner.start(1, True)
        self.inner._fit_body(core)
        return self.inner.found > 0

    def _has_room(self, core: int) -> bool:
        if self.tables.last_only[core] and not self.any_time:
            return self.tables.size[core] == self.hand.size
        return self.tables.size[core] <= self.hand.size

    def can_make(self, core: int) -> bool:
        """Whether the hand has a move with this core. If so it is the only result."""
        failures = self.failures
        self.start(1, True)
        self.failures = failures
        self.search_core(core)
        self.unsure_count += self.hand.unclear
        return self.found > 0

    def _fit(self, core: int) -> None:
        ranks = self.tables.body_ranks[core]
        if self.hand.at_least[self.tables.level[core]] & ranks != ranks:
            return
        if not self.tables.restricted[core] or (self.tables.natural[core] and self._has_room(core)):
            self._fit_body(core)

    def _fit_body(self, core: int) -> None:
        if self.tables.size[core] > self.hand.size:
            return
        body = self.tables.body_ranks[core]
        counts = (self.tables.level[core] >> codes.LEVEL_BITS) * codes.RANKS
        ranks = body
        while ranks:
            rank = intrinsics.lowest_bit(ranks)
            ranks &= ranks - 1
            self.take[rank] = self.tables.body[core * codes.RANKS + rank]
            if self.take[rank] > self.hand.count[counts + rank]:
                return
        if self.tables.suit[core] != codes.NO_SUIT and not self._holds_top_suit(core):
            return
        if self.tables.free[core] == 0:
            self._ranks_chosen(core, body, 0)
            return
        pool = 0
        spare = 0
        ranks = self.tables.pool[core] & self.hand.at_least[codes.ALL_LEVELS + self.tables.group[core]]
        while ranks:
            rank = intrinsics.lowest_bit(ranks)
            ranks &= ranks - 1
            if not body & intrinsics.bit(rank):
                self.take[rank] = 0
            room = self._spare(core, rank)
            if room:
                pool |= intrinsics.bit(rank)
                spare += room
        self._draw(core, pool, spare, self.tables.free[core], 0, 0)

    def _holds_top_suit(self, core: int) -> bool:
        top = self.tables.top[core]
        first = self.hand.first[top]
        for place in range(first + self.take[top] - 1, first + self.hand.count[codes.ALL_COUNTS + top]):
            suit = self.hand.cards[place] & codes.NO_SUIT
            if suit == self.tables.suit[core] or suit == codes.NO_SUIT:
                return True
        return False

    def _spare(self, core: int, rank: int) -> int:
        """How many free cards this rank can give, in whole groups."""
        plane = self.tables.suit[core] if self.tables.one_suit[core] & intrinsics.bit(rank) else codes.NO_SUIT
        room = self.hand.count[plane * codes.RANKS + rank] - self.tables.body[core * codes.RANKS + rank]
        room = min(room, self.tables.caps[core * codes.RANKS + rank])
        return room if self.tables.group[core] == 1 else room - room % self.tables.group[core]

    def _draw(self, core: int, pool: int, spare: int, wanted: int, drawn: int, parts: int) -> None:
        """Take `wanted` more free cards from the ranks of `pool`, which can give `spare` in all.

        The free cards so far are of the ranks `drawn`, and `parts` has them as a key would.
        """
        group = self.tables.group[core]
        has_barred_sets = self.tables.barred_start[core] < self.tables.barred_start[core + 1]
        if wanted == group and self.is_keyed and not has_barred_sets:  # Each rank gives just one move.
            while pool and not self.stopped:
                part = parts << codes.KEY_PART_BITS | intrinsics.lowest_bit(pool) << codes.KEY_COUNT_BITS
                self._record_key(core, part | group)
                pool &= pool - 1
            return
        while spare >= wanted and not self.stopped:
            rank = intrinsics.lowest_bit(pool)
            pool &= pool - 1
            room = self._spare(core, rank)
            spare -= room
            in_body = self.take[rank]
            ranks = drawn | intrinsics.bit(rank)
            part = parts << codes.KEY_PART_BITS | rank << codes.KEY_COUNT_BITS
            count = min(room, wanted)
            while count > 0 and wanted - count <= spare and not self.stopped:
                self.take[rank] = in_body + count
                if has_barred_sets and self._is_barred(core, ranks):
                    self.fail()
                elif count == wanted:
                    self._ranks_chosen(core, ranks | self.tables.body_ranks[core], part | count)
                else:
                    self._draw(core, pool, spare, wanted - count, ranks, part | count)
                count -= group
            self.take[rank] = in_body

    def _is_barred(self, core: int, drawn: int) -> bool:
        for row in range(self.tables.barred_start[core], self.tables.barred_start[core + 1]):
            ranks = self.tables.barred_ranks[row]
            if ranks & drawn != ranks:
                continue
            while ranks:
                rank = intrinsics.lowest_bit(ranks)
                if (
                    self.take[rank] - self.tables.body[core * codes.RANKS + rank]
                    < self.tables.barred[row * codes.RANKS + rank]
                ):
                    break
                ranks &= ranks - 1
            if not ranks:
                return True
        return False

    def _ranks_chosen(self, core: int, ranks: int, parts: int) -> None:
        """`take` says how many of each of these ranks the move holds. Turn that into a key, or into cards."""
        if self.is_keyed:
            self._record_key(core, parts)
        else:
            self._take_cards(core, ranks)

    def _take_cards(self, core: int, ranks: int) -> None:
        guarded = self.tables.guarded[core]
        if ranks & self.hand.varied and (guarded or not self.any_suits):
            self._choose(core, ranks, 0, 0, 0)
            return
        size = 0
        chosen = self.chosen
        cards = self.hand.cards
        while ranks:
            rank = intrinsics.lowest_bit(ranks)
            ranks &= ranks - 1
            first = self.hand.first[rank]
            for place in range(first, first + self.take[rank]):
                chosen[size] = cards[place]
                size += 1
        if guarded:
            self._offer(core)
        else:
            self._record(core, False)

    def _choose(self, core: int, ranks: int, place: int, wanted: int, size: int) -> bool:
        """Take `wanted` more cards of the rank at `place`, then cards of `ranks`. True ends the choice.

        A card is taken only after its twin, so each choice among interchangeable cards comes once.
        """
        if wanted == 0:
            if ranks == 0:
                return (self._offer(core) and self.any_suits) or self.stopped
            if self.tables.shaped[core] and not self.tables.keeps_shape(core, self.chosen, size, 0):
                return self.stopped
            rank = intrinsics.lowest_bit(ranks)
            return self._choose(core, ranks & (ranks - 1), self.hand.first[rank], self.take[rank], size)
        rank = self.hand.cards[place] >> codes.SUIT_BITS
        found = self.found
        needed = codes.NO_SUIT
        if self.tables.one_suit[core] & intrinsics.bit(rank) or (
            wanted == 1 and rank == self.tables.top[core]
        ):
            needed = self.tables.suit[core]
        for option in range(
            place, self.hand.first[rank] + self.hand.count[codes.ALL_COUNTS + rank] - wanted + 1
        ):
            card = self.hand.cards[option]
            if self.hand.twin[option] >= 0 and not self.taken[self.hand.twin[option]]:
                continue
            if (
                needed != codes.NO_SUIT
                and card & codes.NO_SUIT != needed
                and card & codes.NO_SUIT != codes.NO_SUIT
            ):
                continue
            self.chosen[size] = card
            self.taken[option] = 1
            done = self._choose(core, ranks, option + 1, wanted - 1, size + 1)
            self.taken[option] = 0
            if done:
                return True
        if self.found == found:
            self.fail()
        return self.stopped

    def _offer(self, core: int) -> bool:
        """Record the chosen cards unless a guard of the core refuses them. True if they surely pass."""
        if self.tables.guarded[core]:
            size = self.tables.size[core]
            if self.tables.shaped[core] and not self.tables.keeps_shape(core, self.chosen, size, 0):
                self.fail()
                return False
            if self._lacks_suits(core):
                self._record(core, True)
                return False
            if not self._suits_fit(core) or self._has_barred_plain_card(core) or self._is_excluded(core):
                self.fail()
                return False
        self._record(core, False)
        return True

    def _lacks_suits(self, core: int) -> bool:
        for index in range(self.tables.size[core]):
            card = self.chosen[index]
            if card & codes.NO_SUIT == codes.NO_SUIT and self.tables.told_apart & intrinsics.bit(
                card >> codes.SUIT_BITS
            ):
                return True
        return False

    def _suits_fit(self, core: int) -> bool:
        suit = self.tables.suit[core]
        named = self.tables.named_start[core]
        top_suit = codes.NO_SUIT
        seen = 0  # the suits among the cards that must be mixed
        for index in range(self.tables.size[core]):
            card = self.chosen[index]
            rank = card >> codes.SUIT_BITS
            if self.tables.one_suit[core] & intrinsics.bit(rank) and card & codes.NO_SUIT != suit:
                return False
            if self.tables.mixed[core] & intrinsics.bit(rank):
                seen |= intrinsics.bit(card & codes.NO_SUIT)
            if rank == self.tables.top[core]:
                top_suit = card & codes.NO_SUIT
            if named < self.tables.named_start[core + 1] and self.tables.named[named] == card:
                named += 1
        if seen and seen & (seen - 1) == 0 and seen != intrinsics.bit(codes.NO_SUIT):
            return False
        return named == self.tables.named_start[core + 1] and (suit == codes.NO_SUIT or top_suit == suit)

    def _has_barred_plain_card(self, core: int) -> bool:
        if self.tables.only_wilds[core]:
            for index in range(self.tables.size[core]):
                if not self.tables.wild[self.chosen[index]]:
                    return True
        return False

    def _is_excluded(self, core: int) -> bool:
        if self.inner is None or self.tables.unless[core] == 0:
            return False
        self.inner.hand.load(self.chosen, 0, self.tables.size[core])
        self.inner.start(1, True)
        self.inner.failures = self.failures + 16  # a search of its own costs as much as many failures
        self.inner.search(self.tables.unless[core])
        self.failures = self.inner.failures
        self.stopped = self.failures > self.max_failures
        return self.inner.found > 0 or self.stopped

    def fail(self) -> None:
        self.failures += 1
        if self.failures > self.max_failures:
            self.stopped = True

    def _record_key(self, core: int, parts: int) -> None:
        found = self.found
        if found < self.room:
            self.cores[found], self.keys[found] = core, parts << codes.KEY_CORE_BITS | core
        self.found = found + 1
        self.stopped = self.stopped or found + 1 >= self.most

    def _record(self, core: int, unsure: bool) -> None:
        size = self.tables.size[core]
        if self.is_filtered and not self.move_filter.allows(core, self.chosen, size):
            self.fail()
            return
        start = self.card_count
        if self.found < self.room:
            self.cores[self.found] = core
            self.unsure[self.found] = unsure
        if self.found >= self.skip_cards:
            self.card_count += size
        if self.found >= self.skip_cards and start + size <= self.card_room:
            chosen = self.chosen
            cards = self.cards
            for index in range(size):
                cards[start + index] = chosen[index]
        self.found += 1
        self.last_core = core
        self.unsure_count += unsure
        if self.found >= self.most:
            self.stopped = True
