# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False
# cython: cdivision=True, auto_pickle=False
"""The state of one deal, and every way that it changes. Nothing here touches a Python object."""

from outplay.kernel import flow as flows
from outplay.kernel import machine
from outplay.kernel.flow import Ends, Fact, Flow, Phase
from outplay.kernel.tables import Tables

# Copies of numbers in flow.py. The .pxd file makes them C variables.
AUCTION, PLAY, OVER, REDEAL = Phase.AUCTION.value, Phase.PLAY.value, Phase.OVER.value, Phase.REDEAL.value
FIRST_OUT, TEAM_OUT = Ends.FIRST_OUT.value, Ends.TEAM_OUT.value
RANDOM_SEAT, HOLDER = flows.RANDOM_SEAT, flows.HOLDER
TAKEN, HELD, CARDS, PLAYS = 8 * Fact.TAKEN, 8 * Fact.HELD, 8 * Fact.CARDS, 8 * Fact.PLAYS
TRICKS, PLACE, WON, CAUGHT = 8 * Fact.TRICKS, 8 * Fact.PLACE, 8 * Fact.WON, 8 * Fact.CAUGHT
PLAYERS, DECLARER, BID, COUNTERS = 8 * Fact.PLAYERS, 8 * Fact.DECLARER, 8 * Fact.BID, 8 * len(Fact)


class Laws:
    """A `Flow` as flat arrays. Nothing changes them once built."""

    def __init__(self, tables: Tables, flow: Flow) -> None:
        keep: list[bytearray] = []
        self.keep = keep
        self.tables = tables
        flows.check(flow, self.tables.core_count, machine.copy_out(self.tables.supply, 0, 256))
        self.players = len(flow.shares)
        self.shares = machine.numbers(keep, [*flow.shares, flow.kitty])
        self.teams = machine.numbers(keep, list(flow.teams))
        self.declarer_team = flow.declarer_team
        self.deck = machine.octets(keep, flow.deck)
        self.deck_size = len(flow.deck)
        self.first = flow.first
        self.marker = flow.marker
        self.lowest_holder = flow.lowest_holder
        self.lowest_bid = flow.lowest_bid
        self.highest_bid = flow.highest_bid
        self.redeal = flow.redeal
        self.binding_pass = flow.binding_pass
        self.partner_inherits = flow.partner_inherits
        self.ends = flow.ends
        self.points = machine.numbers(keep, list(flow.points))
        self.counted = machine.words(keep, list(flow.counted))
        self.fact_count = 8 * flow.rows


class State:
    """Seat `n` holds `size[n]` cards, in rising order, from `cards[n * room]` on. The kitty follows them.

    A set of seats has one bit for each. The methods that act check nothing: ask the `may_` ones first.
    """

    def __init__(self, laws: Laws) -> None:
        keep: list[bytearray] = []
        self.keep = keep
        self.laws = laws
        self.room = self.laws.tables.deck_size
        self.cards = machine.blank(keep, (self.laws.players + 2) * self.room)
        self.size = machine.zeros(keep, 9)
        self.team = machine.zeros(keep, 8)
        self.facts = machine.zeros(keep, self.laws.fact_count)
        self.open(0)
        self.phase = OVER

    def shuffle(self, seed: int) -> int:
        """Deal the cards one at a time round the table, and choose who is `first`. Returns the next seed."""
        players = self.laws.players
        pack = (players + 1) * self.room
        for place in range(self.laws.deck_size):
            seed = machine.next_seed(seed)
            other = machine.below(seed, place + 1)
            self.cards[pack + place] = self.cards[pack + other]
            self.cards[pack + other] = self.laws.deck[place]
        left = 0
        for seat in range(players + 1):
            self.size[seat] = 0
            left += self.laws.shares[seat]
        holder = -1
        lowest, lowest_holder = 256, 0
        seat = -1
        for place in range(left):
            card = self.cards[pack + place]
            if place >= left - self.laws.shares[players]:
                seat = players
            else:
                seat = (seat + 1) % players
                while self.size[seat] == self.laws.shares[seat]:
                    seat = (seat + 1) % players
                marked = self.laws.marker == card or self.laws.marker == card | 7
                if marked and (holder < 0 or (self.laws.lowest_holder and seat < holder)):
                    holder = seat
                if card < lowest:
                    lowest, lowest_holder = card, seat
            self._give(seat, card if self.laws.tables.told_apart else card | 7)
        self.first = self.laws.first
        if self.first == HOLDER:
            self.first = holder if holder >= 0 else lowest_holder
        elif self.first == RANDOM_SEAT:
            seed = machine.next_seed(seed)
            self.first = machine.below(seed, players)
        return seed

    def _give(self, seat: int, card: int) -> None:
        place = seat * self.room + self.size[seat]
        while place > seat * self.room and self.cards[place - 1] > card:
            self.cards[place] = self.cards[place - 1]
            place -= 1
        self.cards[place] = card
        self.size[seat] += 1

    def open(self, first: int) -> None:
        """Begin with the cards as they lie. A seat that has none has gone out."""
        for place in range(self.laws.fact_count):
            self.facts[place] = 0
        self.active = self.barred = 0
        self.gone_out = self.bid = self.pot = 0
        self.table = self.table_by = self.declarer = -1
        for seat in range(self.laws.players):
            self.team[seat] = self.laws.teams[seat]
            if self.size[seat]:
                self.active |= machine.bit(seat)
            else:
                self.gone_out += 1
                self.facts[PLACE + seat] = self.gone_out
        self.waiting = self.active
        self.turn = self.first = first
        self.phase = AUCTION
        if not self.laws.highest_bid:
            self.declare(first, 0)

    def declare(self, seat: int, bid: int) -> None:
        """End the auction: this seat takes the kitty and leads."""
        kitty = self.laws.players
        for place in range(self.size[kitty]):
            self._give(seat, self.cards[kitty * self.room + place])
        self.size[kitty] = 0
        for other in range(self.laws.players):
            self.team[other] = self.laws.teams[other]
        if self.laws.declarer_team >= 0:
            self.team[seat] = self.laws.declarer_team
        self.declarer = self.turn = seat
        self.bid = bid
        self.waiting = 0
        self.phase = PLAY

    def copy_from(self, other: "State") -> None:
        for seat in range(self.laws.players + 1):
            self.size[seat] = other.size[seat]
            for place in range(seat * self.room, seat * self.room + other.size[seat]):
                self.cards[place] = other.cards[place]
        for seat in range(self.laws.players):
            self.team[seat] = other.team[seat]
        for place in range(self.laws.fact_count):
            self.facts[place] = other.facts[place]
        self.phase, self.turn, self.first = other.phase, other.turn, other.first
        self.bid, self.declarer, self.gone_out = other.bid, other.declarer, other.gone_out
        self.table, self.table_by, self.pot = other.table, other.table_by, other.pot
        self.active, self.waiting, self.barred = other.active, other.waiting, other.barred

    def least_bid(self) -> int:
        return max(self.bid + 1, self.laws.lowest_bid)

    def may_bid(self, bid: int) -> bool:
        return self.phase == AUCTION and self.least_bid() <= bid <= self.laws.highest_bid

    def may_pass(self) -> bool:
        return self.phase == AUCTION or (self.phase == PLAY and self.table >= 0)

    def playable(self) -> int:
        """The set of cores that may be played now. The list of moves and `may_play` both come from it."""
        if self.phase != PLAY:
            return 0
        return self.laws.tables.everything if self.table < 0 else self.laws.tables.answers[self.table]

    def may_play(self, core: int, cards: bytes | bytearray, size: int) -> bool:
        if not self.laws.tables.has(self.playable(), core):
            return False
        found = 0
        for place in range(self.turn * self.room, self.turn * self.room + self.size[self.turn]):
            if found < size and self.cards[place] == cards[found]:
                found += 1
        return found == size

    def make_bid(self, bid: int) -> None:
        self.bid = bid
        self.declarer = self.turn
        self.waiting = self.active & ~machine.bit(self.turn)
        if bid == self.laws.highest_bid:
            self.declare(self.turn, bid)
        else:
            self.turn = self._next(self.turn, self.waiting)

    def make_pass(self) -> None:
        self.waiting &= ~machine.bit(self.turn)
        if self.phase == PLAY:
            if self.laws.binding_pass:
                self.barred |= machine.bit(self.turn)
            self._move_on()
        elif self.waiting:
            self.turn = self._next(self.turn, self.waiting)
        elif self.declarer >= 0:
            self.declare(self.declarer, self.bid)
        elif self.laws.redeal:
            self.phase = REDEAL
        else:
            self.declare(self.first, self.laws.lowest_bid)

    def make_play(self, core: int, cards: bytes | bytearray, start: int, size: int) -> None:
        seat = self.turn
        held = self.cards
        kept = seat * self.room
        found = 0
        for place in range(kept, kept + self.size[seat]):
            if found < size and held[place] == cards[start + found]:
                self.pot += self.laws.points[held[place] >> 3]
                found += 1
            else:
                held[kept] = held[place]
                kept += 1
        self.size[seat] -= found
        self.table = core
        self.table_by = seat
        self.facts[PLAYS + seat] += 1
        counters = self.laws.counted[core]
        while counters:
            self.facts[COUNTERS + 8 * machine.lowest_bit(counters) + seat] += 1
            counters &= counters - 1
        if self.size[seat] == 0:
            self.active &= ~machine.bit(seat)
            self.gone_out += 1
            self.facts[PLACE + seat] = self.gone_out
            if self._is_finished(seat):
                self._finish(seat)
                return
        self.waiting = self.active & ~self.barred & ~machine.bit(seat)
        self._move_on()

    def _next(self, seat: int, among: int) -> int:
        """The first of some seats, of which there is at least one, after this one."""
        later = among >> (seat + 1)
        return seat + 1 + machine.lowest_bit(later) if later else machine.lowest_bit(among)

    def _partners(self, seat: int) -> int:
        """Those of a seat's team who still have cards."""
        partners = 0
        for other in range(self.laws.players):
            if self.team[other] == self.team[seat]:
                partners |= machine.bit(other)
        return partners & self.active

    def _move_on(self) -> None:
        if self.waiting:
            self.turn = self._next(self.turn, self.waiting)
            return
        self.turn = self.table_by
        self._take_trick()
        if not self.active & machine.bit(self.turn):
            heirs = self._partners(self.turn) if self.laws.partner_inherits else 0
            self.turn = self._next(self.turn, heirs if heirs else self.active)

    def _take_trick(self) -> None:
        self.facts[TAKEN + self.table_by] += self.pot
        self.facts[TRICKS + self.table_by] += 1
        self.pot = self.barred = 0
        self.table = self.table_by = -1

    def _is_finished(self, seat: int) -> bool:
        """Whether this seat's going out ends the deal."""
        if self.laws.ends == TEAM_OUT:
            return not self._partners(seat)
        return self.laws.ends == FIRST_OUT or self.active & (self.active - 1) == 0

    def _finish(self, last: int) -> None:
        self._take_trick()
        self.phase = OVER
        for seat in range(self.laws.players):
            for place in range(seat * self.room, seat * self.room + self.size[seat]):
                self.facts[HELD + seat] += self.laws.points[self.cards[place] >> 3]
            if self.size[seat]:
                self.facts[PLACE + seat] = self.gone_out + 1
            won = seat == last if self.laws.ends == TEAM_OUT else self.facts[PLACE + seat] == 1
            self.facts[WON + seat] = won
            self.facts[CARDS + seat] = self.size[seat]
            self.facts[CAUGHT + seat] = self.size[seat] > 0
            self.facts[PLAYERS + seat] = 1
            self.facts[DECLARER + seat] = seat == self.declarer
            self.facts[BID + seat] = self.bid
