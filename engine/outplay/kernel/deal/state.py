"""The state of one deal, and how its tricks go. Nothing here touches a Python object."""

from outplay.kernel import intrinsics
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import Effect, Ends, Fact, Lasts, Phase
from outplay.kernel.deal.flow_tables import FlowTables

# Copies of numbers in flow.py. The .pxd file makes them C variables.
PLAY, OVER, FIRST_OUT, TEAM_OUT = (
    Phase.PLAY.value,
    Phase.OVER.value,
    Ends.FIRST_OUT.value,
    Ends.TEAM_OUT.value,
)
RANDOM_SEAT, HOLDER, DEAL, MATCH = flows.RANDOM_SEAT, flows.HOLDER, Lasts.DEAL.value, Lasts.MATCH.value
TAKEN, PLAYS, TRICKS = 8 * Fact.TAKEN, 8 * Fact.PLAYS, 8 * Fact.TRICKS
PLACE, WON, COUNTERS = 8 * Fact.PLACE, 8 * Fact.WON, 8 * flows.STORED
END_TRICK, SKIP = Effect.END_TRICK.value, Effect.SKIP.value
GO_OUT, END_DEAL = Effect.GO_OUT.value, Effect.END_DEAL.value


class State:
    """Seat `n` holds `size[n]` cards, in rising order, from `cards[n * room]` on.

    The kitty follows the seats, and then the table, whose cards only ruled games keep. A set of seats
    has one bit for each. The methods that act check nothing.
    """

    def __init__(self, flow: FlowTables) -> None:
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.flow = flow
        self.room = self.flow.tables.deck_size
        self.cards = intrinsics.blank(buffers, (self.flow.players + 2) * self.room)
        self.size = intrinsics.zeros(buffers, 10)
        self.facts = intrinsics.zeros(buffers, self.flow.fact_count)
        self.team = intrinsics.zeros(buffers, 8)
        self.steps = intrinsics.zeros(buffers, self.flow.most_steps)  # of the exchange, the next one last
        self.deals = self.mode = 0
        self.reset_variables(MATCH)
        self.reset(0)
        self.phase = OVER

    def shuffle(self, seed: int) -> int:
        """Deal the cards one at a time round the table, and choose who is `first`. Returns the next seed."""
        players = self.flow.players
        pack = (players + 1) * self.room
        for place in range(self.flow.deck_size):
            seed = intrinsics.next_seed(seed)
            other = intrinsics.below(seed, place + 1)
            self.cards[pack + place] = self.cards[pack + other]
            self.cards[pack + other] = self.flow.deck[place]
        left = 0
        for seat in range(players + 1):
            self.size[seat] = 0
            left += self.flow.shares[seat]
        holder = -1
        lowest, lowest_holder = 256, 0
        seat = -1
        for place in range(left):
            card = self.cards[pack + place]
            if place >= left - self.flow.shares[players]:
                seat = players
            else:
                seat = (seat + 1) % players
                while self.size[seat] == self.flow.shares[seat]:
                    seat = (seat + 1) % players
                shown_card = self.flow.marker == card or self.flow.marker == card | 7
                if shown_card and (holder < 0 or (self.flow.lowest_holder and seat < holder)):
                    holder = seat
                if card < lowest:
                    lowest, lowest_holder = card, seat
            self.give(seat, card if self.flow.tables.told_apart else card | 7)
        self.first = self.flow.first
        if self.first == HOLDER:
            self.first = holder if holder >= 0 else lowest_holder
        elif self.first == RANDOM_SEAT:
            seed = intrinsics.next_seed(seed)
            self.first = intrinsics.below(seed, players)
        return seed

    def give(self, seat: int, card: int) -> None:
        place = seat * self.room + self.size[seat]
        while place > seat * self.room and self.cards[place - 1] > card:
            self.cards[place] = self.cards[place - 1]
            place -= 1
        self.cards[place] = card
        self.size[seat] += 1

    def remove(self, seat: int, cards: bytes | bytearray, start: int, size: int) -> int:
        """Take cards, in rising order, from a seat. Returns their points."""
        held = self.cards
        kept = seat * self.room
        found = points = 0
        for place in range(kept, kept + self.size[seat]):
            if found < size and held[place] == cards[start + found]:
                points += self.flow.points[held[place] >> 3]
                found += 1
            else:
                held[kept] = held[place]
                kept += 1
        self.size[seat] -= found
        return points

    def copies(self, seat: int, card: int) -> int:
        """How many of a card a seat holds. One without a suit stands for its whole rank."""
        found = 0
        for place in range(seat * self.room, seat * self.room + self.size[seat]):
            found += self.cards[place] == card or self.cards[place] | 7 == card
        return found

    def reset(self, first: int) -> None:
        """Forget all but the cards and what a match carries. A seat that has no cards has gone out."""
        for place in range(TAKEN, 8 * self.flow.variable_row):
            self.facts[place] = 0
        self.reset_variables(DEAL)
        self.active = self.barred = self.waiting = self.window = self.suits = 0
        self.gone_out = self.bid = self.pot = self.step_count = self.size[self.flow.players + 1] = 0
        self.table = self.table_by = self.declarer = self.opener = self.shown = self.won_by = (
            self.won_core
        ) = -1
        for seat in range(self.flow.players):
            self.team[seat] = self.flow.teams[seat]
            if self.size[seat]:
                self.active |= intrinsics.bit(seat)
            else:
                self.gone_out += 1
                self.facts[PLACE + seat] = self.gone_out
        self.turn = self.first = first

    def reset_variables(self, longest: int) -> None:
        """Put those that last no longer than this back to their start."""
        for variable in range(self.flow.variables):
            if self.flow.lasts[variable] <= longest:
                for seat in range(self.flow.players):
                    self.facts[8 * (self.flow.variable_row + variable) + seat] = self.flow.start[variable]
        self.update_mode()

    def update_mode(self) -> None:
        """The tables' mode counts the reversals that differ from their start."""
        self.mode = 0
        for variable in range(self.flow.variables):
            if self.facts[8 * (self.flow.variable_row + variable)] != self.flow.start[variable]:
                self.mode |= self.flow.mode[variable]

    def copy_from(self, other: "State") -> None:
        for seat in range(self.flow.players + 2):
            self.size[seat] = other.size[seat]
            for place in range(seat * self.room, seat * self.room + other.size[seat]):
                self.cards[place] = other.cards[place]
        for seat in range(self.flow.players):
            self.team[seat] = other.team[seat]
        for place in range(self.flow.fact_count):
            self.facts[place] = other.facts[place]
        for place in range(other.step_count):
            self.steps[place] = other.steps[place]
        self.phase, self.turn, self.first, self.deals = other.phase, other.turn, other.first, other.deals
        self.bid, self.declarer, self.opener, self.shown = (
            other.bid,
            other.declarer,
            other.opener,
            other.shown,
        )
        self.table, self.table_by, self.pot, self.suits = other.table, other.table_by, other.pot, other.suits
        self.active, self.waiting, self.barred = other.active, other.waiting, other.barred
        self.gone_out, self.window, self.mode = other.gone_out, other.window, other.mode
        self.step_count, self.won_by, self.won_core = other.step_count, other.won_by, other.won_core

    def next(self, seat: int, among: int) -> int:
        """The first of some seats, of which there is at least one, after this one."""
        later = among >> (seat + 1)
        return seat + 1 + intrinsics.lowest_bit(later) if later else intrinsics.lowest_bit(among)

    def side(self, seat: int) -> int:
        """The seats of a seat's team."""
        side = 0
        for other in range(self.flow.players):
            if self.team[other] == self.team[seat]:
                side |= intrinsics.bit(other)
        return side

    def teams_are_hidden(self) -> bool:
        """Until the shown card's other holders have played it or, if there are none, the declarer has."""
        if self.shown < 0 or self.phase == OVER:
            return False
        holders = self.side(self.declarer) & ~intrinsics.bit(self.declarer)
        if not holders:
            holders = intrinsics.bit(self.declarer)
        for seat in range(self.flow.players):
            if holders & intrinsics.bit(seat) and self.copies(seat, self.shown):
                return True
        return False

    def playable(self) -> int:
        """The set of cores that may be played now. The list of moves and `may_play` both come from it."""
        if self.phase != PLAY:
            return 0
        if self.table < 0:
            return self.flow.tables.leads
        return self.flow.tables.answers[self.mode * self.flow.tables.core_count + self.table]

    def may_play(self, core: int, cards: bytes | bytearray, size: int) -> bool:
        """Filters aside."""
        if not self.flow.tables.has(self.playable(), core):
            return False
        found = 0
        for place in range(self.turn * self.room, self.turn * self.room + self.size[self.turn]):
            if found < size and self.cards[place] == cards[found]:
                found += 1
        return found == size and (size == self.size[self.turn] or not self.flow.tables.last_only[core])

    def suits_in(self, cards: bytes | bytearray, start: int, size: int) -> int:
        """How many cards there are of each suit, in eight bits each. Wild cards have none."""
        suits = 0
        for place in range(start, start + size):
            if cards[place] & 7 != 7 and not self.flow.tables.wild[cards[place]]:
                suits += intrinsics.bit(8 * (cards[place] & 7))
        return suits

    def follows_suit(self, suits: int) -> bool:
        for suit in range(7):
            if suits >> 8 * suit & 255 > self.suits >> 8 * suit & 255:
                return False
        return self.table >= 0

    def lay(self, core: int, cards: bytes | bytearray, start: int, size: int, effects: int) -> None:
        """Put the cards of the seat to move on the table. Unless that ends the deal, `move_on` must follow."""
        seat = self.turn
        self.pot += self.remove(seat, cards, start, size)
        if self.flow.has_formulas:
            suits = self.suits_in(cards, start, size)
            if size != self.size[self.flow.players + 1] or not self.follows_suit(suits):
                self.suits = suits  # otherwise a card without a suit takes the one that is missing
            self.size[self.flow.players + 1] = size
            for place in range(size):
                self.cards[(self.flow.players + 1) * self.room + place] = cards[start + place]
        self.table = core
        self.table_by = seat
        self.facts[PLAYS + seat] += 1
        counters = self.flow.counted[core]
        while counters:
            self.facts[COUNTERS + 8 * intrinsics.lowest_bit(counters) + seat] += 1
            counters &= counters - 1
        self.window = 0
        self.barred &= ~intrinsics.bit(seat)
        if self.size[seat] == 0 or self.flow.has_formulas:
            self.leave(seat, effects | (GO_OUT if self.size[seat] == 0 else 0))
        self.waiting = 0 if effects & END_TRICK else self.active & ~self.barred & ~intrinsics.bit(seat)
        if effects & SKIP and self.waiting:
            self.waiting &= ~intrinsics.bit(self.next(seat, self.waiting))

    def make_turn(self, core: int, cards: bytes | bytearray, start: int, size: int) -> None:
        """A play, or with no cards a pass, where no trigger is to see it."""
        if not size:
            self.make_pass()
            return
        self.lay(core, cards, start, size, 0)
        if self.phase != OVER:
            self.move_on()

    def make_pass(self) -> None:
        if self.window:
            self.window &= ~intrinsics.bit(self.turn)
            if not self.window:
                self.turn = self.table_by
        else:
            self.waiting &= ~intrinsics.bit(self.turn)
            if self.flow.binding_pass:
                self.barred |= intrinsics.bit(self.turn)
        self.move_on()

    def move_on(self) -> None:
        """Those who may play out of turn come first, then those who have yet to answer, then the new leader."""
        if self.window or self.waiting:
            self.turn = self.next(self.turn, self.window if self.window else self.waiting)
            return
        self.turn = self.table_by
        self._take_trick()
        if not self.active & intrinsics.bit(self.turn):
            inherits = self.flow.partner_inherits and not self.teams_are_hidden()
            heirs = self.side(self.turn) & self.active if inherits else 0
            self.turn = self.next(self.turn, heirs if heirs else self.active)

    def _take_trick(self) -> None:
        self.facts[TAKEN + self.table_by] += self.pot
        self.facts[TRICKS + self.table_by] += 1
        self.won_by, self.won_core = self.table_by, self.table
        self.pot = self.barred = 0
        self.table = self.table_by = -1

    def drop(self, seat: int, order: int) -> None:
        """Take a seat out of play, to end below those dropped later or with a higher `order`."""
        if self.active & intrinsics.bit(seat) and self.active != intrinsics.bit(seat):
            self.facts[PLACE + seat] = -(16 * order + 9 - intrinsics.count_bits(self.active))
            self.active &= ~intrinsics.bit(seat)

    def leave(self, seat: int, effects: int) -> None:
        """Let a seat go out if the effects say so, and end the deal if they or the seats left do."""
        if effects & GO_OUT and self.active & intrinsics.bit(seat):
            self.active &= ~intrinsics.bit(seat)
            self.gone_out += 1
            self.facts[PLACE + seat] = self.gone_out
        if effects & END_DEAL or self.is_finished():
            self._finish(seat)

    def is_finished(self) -> bool:
        if self.active & (self.active - 1) == 0:
            return True
        if self.flow.ends != TEAM_OUT:
            return self.flow.ends == FIRST_OUT and self.gone_out > 0
        for seat in range(self.flow.players):
            if not self.side(seat) & self.active:
                return True
        return False

    def _finish(self, last: int) -> None:
        if self.table >= 0:
            self._take_trick()
        self.phase = OVER
        for place in range(self.flow.players, 0, -1):
            lowest = -1
            for seat in range(self.flow.players):
                order = self.facts[PLACE + seat]
                if order < 0 and (lowest < 0 or order > self.facts[PLACE + lowest]):
                    lowest = seat
            if lowest < 0:
                break
            self.facts[PLACE + lowest] = place
        by_team = self.flow.ends == TEAM_OUT and 0 < self.facts[PLACE + last] <= self.gone_out
        has_a_first = self.gone_out > 0 or self.active & (self.active - 1) == 0
        for seat in range(self.flow.players):
            if self.active & intrinsics.bit(seat):
                self.facts[PLACE + seat] = self.gone_out + 1
            if by_team:
                self.facts[WON + seat] = seat == last
            elif has_a_first:
                self.facts[WON + seat] = self.facts[PLACE + seat] == 1
