"""Answers what formulas ask about a state and a move. Nothing here touches a Python object."""

from outplay.kernel import intrinsics
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import Fact, Group, MoveFact, Pile
from outplay.kernel.deal.state import State
from outplay.kernel.moves.generator import MoveGenerator

# Copies of numbers in flow.py. The .pxd file makes them C variables.
HELD, CARDS, CAUGHT, PLAYERS = Fact.HELD.value, Fact.CARDS.value, Fact.CAUGHT.value, Fact.PLAYERS.value
DECLARER, BID, DEALS, MOVER = Fact.DECLARER.value, Fact.BID.value, Fact.DEALS.value, Fact.MOVER.value
LEAD, OPENING, TABLE_SIZE = MoveFact.LEAD.value, MoveFact.OPENING.value, MoveFact.TABLE_SIZE.value
IS_PASS, SIZE, LAST, HIGHEST = (
    MoveFact.PASS.value,
    MoveFact.SIZE.value,
    MoveFact.LAST.value,
    MoveFact.HIGHEST.value,
)
LOWEST, SAME_RANK, PLACE, PASS = MoveFact.LOWEST.value, MoveFact.SAME_RANK.value, 8 * Fact.PLACE, flows.PASS
OVERLAPS = MoveFact.OVERLAPS.value
ME, TEAM, OPPONENTS = Group.ME.value, Group.TEAM.value, Group.OPPONENTS.value
NEXT, ALL, MOVE, TABLE = Group.NEXT.value, Group.ALL.value, Pile.MOVE.value, Pile.TABLE.value


class FormulaContext:
    """The move in question is that of `mover`: `size` of the `cards` with this `core`, or a pass."""

    def __init__(self, state: State, generator: MoveGenerator) -> None:
        self.buffers: list[bytearray] = []
        self.state = state
        self.generator = generator
        self.generator.any_time = True
        self.rest = intrinsics.blank(self.buffers, self.state.room)
        self.cards: bytes | bytearray = self.rest
        self.consider(-1, PASS, self.rest, 0)

    def consider(self, mover: int, core: int, cards: bytes | bytearray, size: int) -> None:
        self.mover, self.core, self.size = mover, core, size
        self.cards = cards

    def seats(self, group: int, seat: int) -> int:
        if group == ME:
            return intrinsics.bit(seat)
        everyone = intrinsics.bit(self.state.flow.players) - 1
        if group == NEXT:
            others = self.state.active & ~intrinsics.bit(seat)
            return intrinsics.bit(self.state.next(seat, others)) if others else 0
        if group in (TEAM, OPPONENTS):
            return self.state.side(seat) if group == TEAM else everyone & ~self.state.side(seat)
        seats = 0
        for other in range(self.state.flow.players):
            if group == ALL or self.state.team[other] == group - ALL - 1:
                seats |= intrinsics.bit(other)
        return seats

    def fact(self, fact: int, seat: int) -> int:
        size = self.state.size[seat]
        if fact == CARDS:
            return size
        if fact == HELD:
            points = 0
            for place in range(seat * self.state.room, seat * self.state.room + size):
                points += self.state.flow.points[self.state.cards[place] >> 3]
            return points
        if fact == CAUGHT:
            return size > 0 and not 0 < self.state.facts[PLACE + seat] <= self.state.gone_out
        if fact in (BID, DEALS):
            return self.state.bid if fact == BID else self.state.deals
        if fact == DECLARER:
            return seat == self.state.declarer
        return fact == PLAYERS or seat == (self.mover if fact == MOVER else self.state.table_by)

    def sense(self, sense: int) -> int:
        if sense == LEAD:
            return self.state.table < 0
        if sense == TABLE_SIZE:
            return self.state.size[self.state.flow.players + 1] if self.state.table >= 0 else 0
        if sense == OPENING:
            held = 0
            for seat in range(self.state.flow.players):
                held += self.state.size[seat]
            return held == self.state.flow.in_play
        if sense == IS_PASS or self.core == PASS:
            return sense == IS_PASS and self.core == PASS
        held = self.state.size[self.mover]
        if sense in (SIZE, LAST):
            return self.size if sense == SIZE else self.size == held
        if sense == SAME_RANK:
            top = self.state.flow.tables.top
            return self.state.table >= 0 and top[self.core] == top[self.state.table]
        if sense == OVERLAPS:
            ranks = self.state.flow.tables.body_ranks
            return self.state.table >= 0 and ranks[self.core] & ranks[self.state.table] != 0
        if sense in (HIGHEST, LOWEST):
            card = self.cards[self.size - 1 if sense == HIGHEST else 0]
            place = self.mover * self.state.room + (held - 1 if sense == HIGHEST else 0)
            return held > 0 and self.state.flow.height(card) == self.state.flow.height(
                self.state.cards[place]
            )
        return self.state.follows_suit(self.state.suits_in(self.cards, 0, self.size))

    def cards_among(self, cards: int, pile: int, seat: int) -> int:
        members = 256 * cards
        found = 0
        if pile == MOVE:
            for place in range(self.size):
                found += self.state.flow.card_sets[members + self.cards[place]]
        elif pile != TABLE or self.state.table >= 0:
            seat = self.state.flow.players + 1 if pile == TABLE else seat
            for place in range(seat * self.state.room, seat * self.state.room + self.state.size[seat]):
                found += self.state.flow.card_sets[members + self.state.cards[place]]
        return found

    def cores_among(self, cores: int, pile: int, seat: int) -> int:
        words = self.state.flow.core_sets[cores]
        if pile in (MOVE, TABLE):
            core = self.core if pile == MOVE else self.state.table
            return (
                core >= 0 and self.state.flow.core_words[words + (core >> 6)] & intrinsics.bit(core & 63) != 0
            )
        found = 0
        self.generator.hand.load(self.state.cards, seat * self.state.room, self.state.size[seat])
        self.generator.failures = 0
        for index in range(self.generator.tables.row_words):
            bits = self.state.flow.core_words[words + index]
            while bits:
                if self.generator.can_make(index * 64 + intrinsics.lowest_bit(bits)):
                    self._set_aside()
                    found += 1
                else:
                    bits &= bits - 1
        return found

    def _set_aside(self) -> None:
        """Take the move that the finder has found out of its hand."""
        kept = 0
        for place in range(self.generator.hand.size):
            card = self.generator.hand.cards[place]
            if place - kept == self.generator.card_count or card != self.generator.cards[place - kept]:
                self.rest[kept] = card
                kept += 1
        self.generator.hand.load(self.rest, 0, kept)
