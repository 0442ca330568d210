"""One hand, kept up to date as cards are played, so that a playout need not index it every turn."""

from outplay.kernel import codes, intrinsics
from outplay.kernel.moves.count_tables import CountTables


class HandTally:
    """A hand's cards by kind and rank, the cores whose bodies it holds, and a bound on the candidates of each.

    Wild cards are in `copies` and `wilds`, and not in the counts by rank.
    """

    def __init__(self, counting: CountTables, ignored_suits: int) -> None:
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.counting = counting
        self.tables = self.counting.tables
        self.ignored_suits = ignored_suits
        self.size = self.wilds = 0
        self.lacks_suits = False  # a card has no suit, where a suit could matter
        self.copies = intrinsics.blank(buffers, codes.CARDS)  # by kind
        self.plain = intrinsics.blank(buffers, codes.RANKS)  # by rank
        self.at_least = intrinsics.zero_words(buffers, self.counting.depth)  # by n: the ranks held n times
        self.within = intrinsics.zero_words(buffers, (self.counting.wild_count + 1) * self.tables.row_words)
        """By n up to the wild cards held, the set of cores whose bodies the plain cards fall short of by n at most."""
        self.bounds = intrinsics.zeros(buffers, self.tables.core_count)
        """By core, no fewer than its candidates. A hand only loses candidates, so an old count will do."""

    def copy_from(self, other: "HandTally") -> None:
        self.size, self.wilds, self.lacks_suits = other.size, other.wilds, other.lacks_suits
        intrinsics.copy_octets(self.copies, other.copies, codes.CARDS)
        intrinsics.copy_octets(self.plain, other.plain, codes.RANKS)
        intrinsics.copy_words(self.at_least, other.at_least, self.counting.depth)
        intrinsics.copy_words(self.within, other.within, (self.wilds + 1) * self.tables.row_words)
        intrinsics.copy_numbers(self.bounds, other.bounds, self.tables.core_count)

    def load(self, cards: bytes | bytearray, start: int, size: int) -> None:
        """Holds these cards, with no core counted yet."""
        depth, words = self.counting.depth, self.tables.row_words
        intrinsics.erase(self.copies, 0, codes.CARDS)
        intrinsics.erase(self.plain, 0, codes.RANKS)
        for level in range(depth):
            self.at_least[level] = 0
        self.size, self.wilds, self.lacks_suits = size, 0, False
        for place in range(start, start + size):
            self._add(cards[place] | self.ignored_suits)
        intrinsics.copy_numbers(self.bounds, self.counting.uncounted, self.tables.core_count)
        for level in range(self.wilds + 1):
            for index in range(words):
                self.within[level * words + index] = self.tables.sets[self.tables.everything + index]
        for index in range(self.counting.needed_count):
            card = self.counting.needed[index]
            held = self._held(card)
            for level in range(held + 1, min(held + self.wilds + 2, depth)):
                self._lose(card, level)

    def _add(self, card: int) -> None:
        rank = card >> codes.SUIT_BITS
        self.copies[self.tables.kind[card]] += 1
        if card & codes.NO_SUIT == codes.NO_SUIT and self.tables.told_apart >> rank & 1:
            self.lacks_suits = True
        if self.tables.wild[card] == codes.WILD:
            self.wilds += 1
        else:
            self.plain[rank] += 1
            self.at_least[self.plain[rank]] |= intrinsics.bit(rank)

    def _held(self, card: int) -> int:
        """How many plain copies of a card the hand holds. One without a suit stands for its rank."""
        if card & codes.NO_SUIT == codes.NO_SUIT:
            return self.plain[card >> codes.SUIT_BITS]
        return 0 if self.tables.wild[card] == codes.WILD else self.copies[self.tables.kind[card]]

    def remove(self, cards: bytes | bytearray, size: int) -> None:
        """Takes away some cards that the hand holds."""
        kinds, wild, copies, plain = self.tables.kind, self.tables.wild, self.copies, self.plain
        self.size -= size
        for place in range(size):
            card = cards[place]
            rank, kind = card >> codes.SUIT_BITS, kinds[card]
            copies[kind] -= 1
            if wild[card] == codes.WILD:
                self.wilds -= 1
                continue
            held = plain[rank]
            plain[rank] = held - 1
            self.at_least[held] &= ~intrinsics.bit(rank)
            self._lose(card | codes.NO_SUIT, held)
            if self.tables.counts_suits and card & codes.NO_SUIT != codes.NO_SUIT:
                self._lose(card, copies[kind] + 1)

    def _lose(self, card: int, times: int) -> None:
        """The bodies that have a card so many times now lack one more card."""
        within, sets, words = self.within, self.counting.sets, self.tables.row_words
        spared, row = self.counting.spared[card * self.counting.depth + times], self.wilds * words
        while row:
            for index in range(words):
                within[row + index] &= sets[spared + index] | within[row - words + index]
            row -= words
        for index in range(words):
            within[index] &= sets[spared + index]
