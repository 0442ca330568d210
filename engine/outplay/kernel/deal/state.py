"""The state of one deal, laid out as `fields` says, and the moving of cards between its zones."""

from outplay.kernel import codes, intrinsics, random
from outplay.kernel.deal import fields
from outplay.kernel.deal.events import EventLog
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.language import words


class State:
    """Zone `n` holds `numbers[fields.SIZE + n]` cards, from `cards[n * room]` on.

    Zones hold the cards as they were dealt, suits and all. Where the rules ignore suits, moves and answers name a
    card by its *face*, which is `card | flow.ignored_suits`. The methods that Python cannot call check nothing.
    """

    def __init__(self, flow: FlowTables, log: EventLog | None = None) -> None:
        """A state without a log, as in playouts and searches, keeps no events."""
        self.buffers: list[bytearray] = []
        self.flow = flow
        self.is_logged = log is not None
        self.log: EventLog = log  # type: ignore[assignment]
        self.room = self.flow.tables.deck_size
        self.cards = intrinsics.blank(self.buffers, self.flow.zone_count * self.room)
        self.numbers = intrinsics.zeros(self.buffers, self.flow.number_count)
        intrinsics.copy_numbers(self.numbers, self.flow.start, self.flow.queue_at)
        self.changed = 0  # The zones that have changed other than by a play, since a reader cleared this.
        self.only_counts_plays = False
        """A play changes the sizes of the zones, and moves no card. Whoever sets this must keep track of the hands."""
        self.cursor = 0  # Where the next task goes in the queue. It means nothing between turns.

    def reset(self, longest: int) -> None:
        """Puts the numbers that last no longer than this back to their start. Only variables last for a trick."""
        for offset in range(
            self.flow.variables_at if longest == words.FOR_A_TRICK else 0, self.flow.queue_at
        ):
            if self.flow.lasts[offset] <= longest:
                self.numbers[offset] = self.flow.start[offset]
        self.update_mode()

    def numbers_in_use(self) -> int:
        """The numbers past the end of the queue mean nothing."""
        return self.flow.queue_at + fields.TASK_WIDTH * self.numbers[fields.QUEUED]

    def copy_from(self, other: "State") -> None:
        intrinsics.copy_numbers(self.numbers, other.numbers, other.numbers_in_use())
        intrinsics.copy_octets(self.cards, other.cards, self.flow.zone_count * self.room)

    def update_mode(self) -> None:
        mode = 0
        for variable in range(self.flow.variables):
            offset = self.flow.variables_at + codes.SEATS * variable
            mode |= self.flow.mode[variable] if self.numbers[offset] != self.flow.start[offset] else 0
        self.numbers[fields.MODE] = mode

    def announce(self, kind: int, seat: int, value: int) -> None:
        """Logs an event that everyone sees."""
        if self.is_logged:
            self.log.add(kind, seat, 0, 0, value, self.flow.everyone, self.flow.everyone, self.cards, 0, 0)

    def viewers(self, zone: int) -> int:
        """The seats that see the cards of a zone."""
        is_open = zone >= fields.HAND and self.numbers[fields.OPEN_HANDS] >> (zone - fields.HAND) & 1
        return self.flow.everyone if is_open else self.flow.viewers[zone]

    def log_arrival(self, source: int, target: int, size: int, shown_to: int) -> None:
        """Logs that the last cards of a zone came from another. Those who see either zone are shown them too."""
        if self.is_logged:
            start = target * self.room + self.numbers[fields.SIZE + target] - size
            self.log_cards(source, target, shown_to, self.cards, start, size)

    def log_cards(
        self, source: int, target: int, shown_to: int, cards: bytes | bytearray, start: int, size: int
    ) -> None:
        if self.is_logged:
            everyone = self.flow.everyone
            if shown_to != codes.EVERYONE:
                shown_to |= self.viewers(source) | self.viewers(target)
            seats = everyone & shown_to
            self.log.add(
                codes.CARDS_MOVED, codes.NOBODY, source, target, size, everyone, seats, cards, start, size
            )

    def move(
        self, source: int, target: int, faces: bytes | bytearray, start: int, size: int, shown_to: int
    ) -> None:
        """Moves cards with these faces, in rising order, out of a sorted zone."""
        cards, ignored = self.cards, self.flow.ignored_suits
        kept, end = source * self.room, target * self.room + self.numbers[fields.SIZE + target]
        found = 0
        last, lowest = kept + self.numbers[fields.SIZE + source], faces[start] & ~codes.NO_SUIT if size else 0
        while kept < last and cards[kept] < lowest:
            kept += 1
        place = kept
        while found < size and place < last:  # with no branch inside, since none could be predicted
            card = cards[kept] = cards[end + found] = cards[place]
            is_taken = card | ignored == faces[start + found]
            found += is_taken
            kept += 1 - is_taken
            place += 1
        intrinsics.shift_down(cards, kept, place, last - place)
        self._arrive(source, target, found, shown_to)

    def move_all(self, source: int, target: int, shown_to: int) -> None:
        self.move_first(source, target, self.room, shown_to)

    def move_first(self, source: int, target: int, most: int, shown_to: int) -> None:
        """Moves so many cards from the start of a zone, or as many as it has."""
        cards, held = self.cards, self.numbers[fields.SIZE + source]
        size = min(most, held)
        start, end = source * self.room, target * self.room + self.numbers[fields.SIZE + target]
        for place in range(size):
            cards[end + place] = cards[start + place]
        for place in range(start + size, start + held):
            cards[place - size] = cards[place]
        if size:
            self._arrive(source, target, size, shown_to)

    def _arrive(self, source: int, target: int, size: int, shown_to: int) -> None:
        """Finishes a move whose cards have been written after those of the target."""
        numbers = self.numbers
        before = numbers[fields.SIZE + target]
        numbers[fields.SIZE + source] -= size
        numbers[fields.SIZE + target] += size
        if target != fields.TABLE:
            self.changed |= intrinsics.bit(source) | intrinsics.bit(target)
        if self.is_logged:
            self.log_arrival(source, target, size, shown_to)
        if self.flow.is_sorted[target] and (before or not self.flow.is_sorted[source]):
            self._sort_in(target, before, size)

    def _sort_in(self, zone: int, before: int, size: int) -> None:
        self.numbers[fields.SIZE + zone] = before
        for place in range(zone * self.room + before, zone * self.room + before + size):
            self.insert(zone, self.cards[place])

    def insert(self, zone: int, card: int) -> None:
        """Puts a card from outside the state into a sorted zone. No event is logged."""
        cards, start = self.cards, zone * self.room
        place = start + self.numbers[fields.SIZE + zone]
        while place > start and cards[place - 1] > card:
            cards[place] = cards[place - 1]
            place -= 1
        cards[place] = card
        self.numbers[fields.SIZE + zone] += 1

    def shuffle_into_stock(self, cards: bytes | bytearray, start: int, size: int, seed: int) -> int:
        """Makes these cards the stock, in a random order. Returns the next seed."""
        stock = fields.STOCK * self.room
        for place in range(size):
            seed = random.next_seed(seed)
            other = random.below(seed, place + 1)
            self.cards[stock + place] = self.cards[stock + other]
            self.cards[stock + other] = cards[start + place]
        self.numbers[fields.SIZE + fields.STOCK] = size
        return seed

    def copies(self, seat: int, card: int) -> int:
        """How many of a card a seat holds. One without a suit stands for its whole rank."""
        start, found = (fields.HAND + seat) * self.room, 0
        for place in range(start, start + self.numbers[fields.SIZE + fields.HAND + seat]):
            found += self.cards[place] == card or self.cards[place] | codes.NO_SUIT == card
        return found

    def count_in(self, zone: int, card_set: int) -> int:
        """How many cards of a zone are in a set."""
        found = 0
        for place in range(zone * self.room, zone * self.room + self.numbers[fields.SIZE + zone]):
            found += self.flow.is_in_set(card_set, self.cards[place])
        return found

    def next_among(self, seats: int, seat: int) -> int:
        """The first of some seats to sit after a seat, in the direction of play. There must be one."""
        if not self.flow.changes_the_order:
            return intrinsics.next_bit(seats, seat)
        for _ in range(self.flow.players):
            seat = self.numbers[fields.NEXT_SEAT + seat]
            if seats >> seat & 1:
                break
        return seat

    def side(self, seat: int) -> int:
        """The seats of a seat's team."""
        side = 0
        for other in range(self.flow.players):
            side |= (self.numbers[fields.TEAM + other] == self.numbers[fields.TEAM + seat]) << other
        return side

    def number(self, field: int) -> int:
        self._check_offsets(field, 1)
        return self.numbers[field]

    def row(self, field: int) -> tuple[int, ...]:
        """A field's number for each seat."""
        self._check_offsets(field, self.flow.players)
        return tuple([self.numbers[field + seat] for seat in range(self.flow.players)])

    def _check_offsets(self, first: int, count: int) -> None:
        if not 0 <= first <= self.flow.number_count - count:
            raise ValueError("this is no field of this game")

    def faces(self, zone: int) -> bytes:
        """The cards of a zone as the rules see them."""
        if not 0 <= zone < self.flow.zone_count:
            raise ValueError("this is no zone of this game")
        size = self.numbers[fields.SIZE + zone]
        return intrinsics.copy_faces(self.cards, zone * self.room, size, self.flow.ignored_suits)

    def dump(self) -> tuple[list[int], list[bytes]]:
        """The numbers, and the cards of each zone."""
        zones = []
        for zone in range(self.flow.zone_count):
            zones.append(intrinsics.copy_out(self.cards, zone * self.room, self.numbers[fields.SIZE + zone]))
        return [self.numbers[offset] for offset in range(self.numbers_in_use())], zones

    def load(self, numbers: list[int], zones: list[bytes]) -> None:
        """Takes back what `dump` gave. Like all of a pickle, it is trusted."""
        for offset in range(min(len(numbers), self.flow.number_count)):
            self.numbers[offset] = numbers[offset]
        for zone in range(self.flow.zone_count):
            for place in range(len(zones[zone])):
                self.cards[zone * self.room + place] = zones[zone][place]
