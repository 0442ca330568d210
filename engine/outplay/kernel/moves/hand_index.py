"""One hand, indexed in the ways that the search for moves needs."""

from outplay.kernel import codes, intrinsics
from outplay.kernel.moves.tables import MoveTables


class HandIndex:
    """Scratch space that holds one hand at a time.

    Counts are kept in eight planes: one for each suit, and the last for all suits together. A card
    whose suit was left out counts in the plane of every suit that it might have.
    """

    def __init__(self, tables: MoveTables) -> None:
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.tables = tables
        self.size = 0
        self.ranks = 0
        self.varied = 0
        self.wilds = 0  # how many of the cards are wild
        self.unclear = False  # a card may be wild, and its suit was left out
        self.has_suits = False
        self.is_split = False  # the search with wilds has taken these cards apart
        self.shown_card = (
            codes.NO_CARD
        )  # a card that is interchangeable with no other, whatever the tables say
        self.ignored_suits = 0  # With `codes.NO_SUIT` here, the cards lose their suits as they are loaded.
        self.cards = intrinsics.blank(buffers, self.tables.deck_size)  # in rising order
        self.twin = intrinsics.zeros(buffers, self.tables.deck_size)  # by place: the last card like it, or -1
        self.first = intrinsics.zeros(buffers, codes.RANKS)  # by rank: the place of its first card
        self.count = intrinsics.blank(buffers, codes.SUITS * codes.RANKS)  # by plane and rank
        # By plane and n: the ranks held n times or more.
        self.at_least = intrinsics.zero_words(buffers, codes.SUITS * codes.LEVELS)

    def clear(self) -> None:
        self._clear_plane(codes.NO_SUIT)
        for plane in range(codes.NO_SUIT if self.tables.counts_suits else 0):
            self._clear_plane(plane)
        self.size = 0
        self.ranks = 0
        self.varied = 0
        self.wilds = 0
        self.unclear = self.is_split = self.has_suits = False

    def _clear_plane(self, plane: int) -> None:
        at_least = self.at_least
        intrinsics.erase(self.count, plane * codes.RANKS, codes.RANKS)
        for level in range(1, 5):  # nearly always all that is in use, and cheaper than asking
            at_least[plane * codes.LEVELS + level] = 0
        level = 5
        while level < codes.LEVELS and at_least[plane * codes.LEVELS + level]:
            at_least[plane * codes.LEVELS + level] = 0
            level += 1

    def load(self, cards: bytes | bytearray, start: int, size: int) -> None:
        """Hold these cards, which are in rising order and within the deck."""
        self.clear()
        self.size = size
        copy, first, count, at_least = self.cards, self.first, self.count, self.at_least
        held, last, ignored, common = 0, -1, self.ignored_suits, codes.NO_SUIT
        for place in range(size):
            card = cards[start + place] | ignored
            copy[place], rank = card, card >> codes.SUIT_BITS
            held = held * (rank == last) + 1  # no branch, since this one cannot be predicted
            last = rank
            common &= card
            first[rank] = place + 1 - held
            count[codes.ALL_COUNTS + rank] = held
            at_least[codes.ALL_LEVELS + held] |= intrinsics.bit(rank)
        self.has_suits = common != codes.NO_SUIT
        self.ranks = self.at_least[codes.ALL_LEVELS + 1]
        self._index()

    def add(self, rank: int) -> bool:
        """Take one more card without a suit, in any order, unless the deck has no more. See `arrange`."""
        if self.count[codes.ALL_COUNTS + rank] >= self.tables.supply[rank * codes.SUITS + codes.NO_SUIT]:
            return False
        self._tally(codes.NO_SUIT, rank)
        return True

    def arrange(self) -> None:
        """Finish a hand that was built with `clear` and `add`."""
        self.ranks = self.at_least[codes.ALL_LEVELS + 1]
        ranks = self.ranks
        place = 0
        while ranks:
            rank = intrinsics.lowest_bit(ranks)
            ranks &= ranks - 1
            self.first[rank] = place
            for _ in range(self.count[codes.ALL_COUNTS + rank]):
                self.cards[place] = rank * codes.SUITS + codes.NO_SUIT
                place += 1
        self.size = place
        self._index()

    def _index(self) -> None:
        if self.ranks & self.tables.told_apart or self.shown_card >= 0:
            self._index_suits()
        if self.ranks & self.tables.wild_ranks:
            for place in range(self.size):
                self.wilds += self.tables.wild[self.cards[place]] == codes.WILD
                self.unclear = self.unclear or self.tables.wild[self.cards[place]] == codes.PERHAPS_WILD

    def alike(self, card: int, other: int) -> bool:
        """Whether two cards are interchangeable."""
        return card == other or (
            self.tables.kind[card] == self.tables.kind[other] and card != self.shown_card != other
        )

    def _tally(self, plane: int, rank: int) -> None:
        held = self.count[plane * codes.RANKS + rank] + 1
        self.count[plane * codes.RANKS + rank] = held
        self.at_least[plane * codes.LEVELS + held] |= intrinsics.bit(rank)

    def _index_suits(self) -> None:
        """Fill the suits' planes and `twin`, and mark as `varied` the ranks held in several kinds."""
        for place in range(self.size):
            card = self.cards[place]
            rank = card >> codes.SUIT_BITS
            twin = place - 1
            while twin >= self.first[rank] and not self.alike(self.cards[twin], card):
                twin -= 1
            if twin < self.first[rank]:
                twin = -1
                if place > self.first[rank]:
                    self.varied |= intrinsics.bit(rank)
            self.twin[place] = twin
            if self.tables.counts_suits and self.tables.told_apart & intrinsics.bit(rank):
                if card & codes.NO_SUIT < codes.NO_SUIT:
                    self._tally(card & codes.NO_SUIT, rank)
                else:
                    for plane in range(codes.NO_SUIT):
                        if (
                            self.count[plane * codes.RANKS + rank]
                            < self.tables.supply[rank * codes.SUITS + plane]
                        ):
                            self._tally(plane, rank)
