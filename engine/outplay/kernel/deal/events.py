"""The log of what has happened in a game. Each event says who knows of it, and who sees what it holds."""

from typing import NamedTuple

from outplay.kernel import codes, intrinsics

try:
    import cython  # type: ignore[import-untyped, import-not-found, unused-ignore]
except ImportError:
    from outplay.kernel import intrinsics as cython  # type: ignore[no-redef, unused-ignore]

FIRST_ROOM = 192
"""A log that is full makes room for at least so many more events, which is enough for most short deals."""
SPARE_ROOM = 16
"""A copy has room for so many more, since most copies take only a turn or two."""


class Event(NamedTuple):
    """One row of a log. What its columns hold depends on its kind.

    - `DEALT`: a deal begins. `subject` is the number of turns before it, and the seat `value` is first.
      The next events move out of the stock each seat's hand, the kitty, the stock itself and the cards set aside.
    - `FIRST_CHOSEN`: the match makes `seat` first instead.
    - `CARDS_MOVED`: `value` many `cards` go from the zone `subject` to the zone `target`. If the two
      are one hand, those cards of it are shown.
    - `TURN_TAKEN`: `seat` answers the decision `subject`, which may have a seat as its `target`. The answer
      is `value`: a core with its `cards`, a number, a card or a pass.
    - `TRICK_WON`: `seat` wins `value` points.
    - `TRICK_PASSED`: those points go to `seat` instead.
    - `WENT_OUT`: `seat` takes the place `value` or, with 0, is dropped.
    - `ENDED`: the deal is over.

    Where the reader may not see them, `cards` is empty, and any `value` but their number is `codes.UNSEEN`.
    """

    number: int
    kind: int
    seat: int
    subject: int
    target: int
    value: int
    cards: bytes


class EventLog:
    """A whole log or, with a `reader`, only what that seat may know. `add` alone decides what that is."""

    def __init__(self, reader: int) -> None:
        self.reader = reader
        self.buffers: list[bytearray] = []
        self.room = self.card_room = 0
        self.rows = intrinsics.zeros(self.buffers, 0)
        self.cards = intrinsics.blank(self.buffers, 0)
        self.clear()

    def clear(self) -> None:
        self.count = self.card_count = 0
        self.deals = self.turns = 0  # How many events of these two kinds there are.
        self.deal_start = 0  # The number of the event that began the latest deal.
        self.reveals = 0  # How often earlier events have been shown to more seats.

    def add(
        self,
        kind: int,
        seat: int,
        subject: int,
        target: int,
        value: int,
        seen_by: int,
        shown_to: int,
        cards: bytes | bytearray,
        start: int,
        size: int,
    ) -> None:
        """The seats `seen_by` know that the event happened, and those `shown_to` see its value and its cards."""
        if self.reader != codes.NOBODY:
            if not seen_by >> self.reader & 1:
                return
            if not shown_to >> self.reader & 1:
                value, size = value if kind == codes.CARDS_MOVED else codes.UNSEEN, 0
        if self.count == self.room or self.card_count + size > self.card_room:
            self._make_room(self.count + 1, self.card_count + size)
            if self.count == self.room or self.card_count + size > self.card_room:
                return  # The memory ran out, which Python has reported.
        rows, row, kept, end = self.rows, codes.EVENT_WIDTH * self.count, self.cards, self.card_count
        if kind == codes.DEALT:
            self.deals, self.deal_start = self.deals + 1, self.count
        self.turns += kind == codes.TURN_TAKEN
        self.count += 1
        self.card_count += size
        rows[row + codes.EVENT_KIND], rows[row + codes.EVENT_SEAT] = kind, seat
        rows[row + codes.EVENT_SUBJECT], rows[row + codes.EVENT_TARGET] = subject, target
        rows[row + codes.EVENT_VALUE] = value
        rows[row + codes.EVENT_SEEN_BY], rows[row + codes.EVENT_SHOWN_TO] = seen_by, shown_to
        rows[row + codes.EVENT_START], rows[row + codes.EVENT_SIZE] = end, size
        for place in range(size):
            kept[end + place] = cards[start + place]

    def reveal(self, decision: int, seat: int, target: int, seats: int) -> None:
        """Shows to some seats the answers that a seat has given to a decision in the latest deal."""
        self.reveals += 1
        for number in range(self.deal_start, self.count):
            rows, row = self.rows, codes.EVENT_WIDTH * number
            is_ours = rows[row + codes.EVENT_SEAT] == seat and rows[row + codes.EVENT_TARGET] == target
            if is_ours and rows[row + codes.EVENT_KIND] == codes.TURN_TAKEN:
                if rows[row + codes.EVENT_SUBJECT] != decision:
                    continue
                rows[row + codes.EVENT_SHOWN_TO] |= seats
                if rows[row + codes.EVENT_VALUE] != codes.PASS:
                    rows[row + codes.EVENT_SEEN_BY] |= seats

    def borrow(self, other: "EventLog") -> None:
        """Goes on with another log, in the memory of that one, until `give_back`."""
        self.rows, self.room, self.cards, self.card_room = (
            other.rows,
            other.room,
            other.cards,
            other.card_room,
        )
        self._count_as(other)

    def _count_as(self, other: "EventLog") -> None:
        self.count, self.card_count = other.count, other.card_count
        self.deals, self.deal_start = other.deals, other.deal_start
        self.turns, self.reveals = other.turns, other.reveals

    def give_back(self, other: "EventLog") -> None:
        if self.room != other.room or self.card_room != other.card_room:
            self._hand_over_memory(other)
        other.borrow(self)

    def _hand_over_memory(self, other: "EventLog") -> None:
        with cython.gil:
            other.buffers = self.buffers

    def _make_room(self, count: int, card_count: int) -> None:
        with cython.gil:
            self._grow(count + max(count, FIRST_ROOM), card_count + max(card_count, FIRST_ROOM))

    def _grow(self, room: int, card_room: int) -> None:
        buffers: list[bytearray] = []
        rows = intrinsics.unset_numbers(buffers, codes.EVENT_WIDTH * room)
        cards = intrinsics.blank(buffers, card_room)
        intrinsics.copy_numbers(rows, self.rows, codes.EVENT_WIDTH * self.count)
        intrinsics.copy_octets(cards, self.cards, self.card_count)
        self.rows, self.cards, self.buffers = rows, cards, buffers
        self.room, self.card_room = room, card_room

    def copy_from(self, other: "EventLog", first: int) -> None:
        """Becomes a copy of another log from one event on, as far as this log's reader may know it."""
        self.clear()
        if self.room <= other.count - first or self.card_room < other.card_count:
            self._grow(other.count - first + SPARE_ROOM, other.card_count + 4 * SPARE_ROOM)
        if self.reader == codes.NOBODY and not first:
            intrinsics.copy_numbers(self.rows, other.rows, codes.EVENT_WIDTH * other.count)
            intrinsics.copy_octets(self.cards, other.cards, other.card_count)
            self._count_as(other)
            return
        for number in range(first, other.count):
            rows, row = other.rows, codes.EVENT_WIDTH * number
            self.add(
                rows[row + codes.EVENT_KIND],
                rows[row + codes.EVENT_SEAT],
                rows[row + codes.EVENT_SUBJECT],
                rows[row + codes.EVENT_TARGET],
                rows[row + codes.EVENT_VALUE],
                rows[row + codes.EVENT_SEEN_BY],
                rows[row + codes.EVENT_SHOWN_TO],
                other.cards,
                rows[row + codes.EVENT_START],
                rows[row + codes.EVENT_SIZE],
            )

    def whole_copy(self) -> "EventLog":
        other = EventLog(self.reader)
        other.copy_from(self, 0)
        return other

    def column(self, number: int, column: int) -> int:
        return self.rows[codes.EVENT_WIDTH * number + column]

    def cards_of(self, number: int) -> bytes:
        start, size = self.column(number, codes.EVENT_START), self.column(number, codes.EVENT_SIZE)
        return intrinsics.copy_out(self.cards, start, size)

    def read(self, kind: int | None = None, first: int = 0, end: int | None = None) -> list[Event]:
        """The events of one kind, or of all, whose numbers lie in a range."""
        events = []
        for number in range(max(0, first), self.count if end is None else min(end, self.count)):
            if kind is None or self.column(number, codes.EVENT_KIND) == kind:
                events.append(
                    Event(
                        number,
                        self.column(number, codes.EVENT_KIND),
                        self.column(number, codes.EVENT_SEAT),
                        self.column(number, codes.EVENT_SUBJECT),
                        self.column(number, codes.EVENT_TARGET),
                        self.column(number, codes.EVENT_VALUE),
                        self.cards_of(number),
                    )
                )
        return events

    def audience(self, number: int) -> tuple[int, int]:
        """The seats that know of an event, and those that see what it holds."""
        if not 0 <= number < self.count:
            raise ValueError("this log has no such event")
        return self.column(number, codes.EVENT_SEEN_BY), self.column(number, codes.EVENT_SHOWN_TO)

    def taken_from(self, zone: int) -> bytes:
        """The cards that have been seen to leave a zone."""
        cards = b""
        for number in range(self.count):
            is_a_move = self.column(number, codes.EVENT_KIND) == codes.CARDS_MOVED
            if is_a_move and self.column(number, codes.EVENT_SUBJECT) == zone:
                cards += self.cards_of(number)
        return cards

    def known_in(self, zone: int, ignored_suits: int) -> bytes:
        """The faces that were seen to enter a zone or to be shown in it, and that must still be there."""
        known = bytearray()
        for number in range(self.deal_start, self.count):
            if self.column(number, codes.EVENT_KIND) != codes.CARDS_MOVED:
                continue
            start, size = self.column(number, codes.EVENT_START), self.column(number, codes.EVENT_SIZE)
            if known and self.column(number, codes.EVENT_SUBJECT) == zone:
                if not size:  # Any of them may be among the cards that left unseen.
                    known.clear()
                for place in range(start, start + size):
                    known = known.replace(bytes([self.cards[place] | ignored_suits]), b"", 1)
            if self.column(number, codes.EVENT_TARGET) == zone:
                for place in range(start, start + size):
                    known.append(self.cards[place] | ignored_suits)
        return bytes(sorted(known))

    def load(self, events: list[Event]) -> None:
        """Takes back what `read` gave, for the log of a view. Like all of a pickle, the events are trusted."""
        self.clear()
        for _, kind, seat, subject, target, value, cards in events:
            self.add(kind, seat, subject, target, value, -1, -1, cards, 0, len(cards))
