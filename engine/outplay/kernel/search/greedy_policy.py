"""A quick way to take any turn, by rules of thumb that hold across climbing games.

It looks only at the hand of the seat to move, and at what everyone can see.
"""

from outplay.kernel import intrinsics
from outplay.kernel.deal import decisions
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import ErrorCode, Phase
from outplay.kernel.deal.referee import Referee

# Copies of numbers in flow.py. The .pxd file makes them C variables.
EXCHANGE, AUCTION, PLAY = Phase.EXCHANGE.value, Phase.AUCTION.value, Phase.PLAY.value
PASS, NO_LEGAL_MOVE = flows.PASS, ErrorCode.NO_LEGAL_MOVE.value

# Costs. A card's height runs from 0 to 100.
GOING_OUT, CLEARING_A_RANK, SPLITTING_A_RANK, A_TRUMP, FEEDING = -100_000, 45, 30, 300, 120
FEW_CARDS = 4


class GreedyPolicy:
    def __init__(self, referee: Referee, heights: bytes, trumps: bytes) -> None:
        """`heights` is by mode and card. `trumps` is by core, 1 for those that are worth keeping back."""
        self.buffers: list[bytearray] = []
        self.referee = referee
        self.generator = self.referee.generator
        if (
            len(heights) != 256 * self.generator.tables.modes
            or len(trumps) != self.generator.tables.core_count
        ):
            raise ValueError("these habits are not of these rules")
        self.heights = intrinsics.octets(self.buffers, heights)
        self.trumps = intrinsics.octets(self.buffers, trumps)
        self.start = self.work = 0

    def take_turn(self) -> None:
        """In the state that the referee is bound to."""
        if self.referee.state.phase != PLAY:
            self.referee.say(self.option())
            return
        core = self.core()
        if not self.referee.machine.error_code:
            self.referee.play(
                core, self.generator.cards, self.start, self.generator.tables.size[core] if core >= 0 else 0
            )

    def option(self) -> int:
        """Give the lowest card, show the highest, and bid as far as the hand is higher than most."""
        options = self.referee.options
        count = decisions.list_options(self.referee.state, options)
        if self.referee.state.phase != AUCTION:
            return options[0 if self.referee.state.phase == EXCHANGE else count - 1]
        seat, room = self.referee.state.turn, self.referee.state.room
        strong = expected = 0
        for place in range(seat * room, seat * room + self.referee.state.size[seat]):
            strong += self.heights[self.referee.state.cards[place]] > 85
        for place in range(self.referee.flow.deck_size):
            expected += self.heights[self.referee.flow.deck[place]] > 85
        expected = (
            expected * self.referee.flow.in_play // self.referee.flow.deck_size // self.referee.flow.players
        )
        strong -= expected + self.referee.state.bid + 2 * self.referee.flow.shows_card
        return options[min(strong, count - 1) - 1] if strong > 0 and count > 1 else PASS

    def core(self) -> int:
        """That of the play to make, whose cards the finder has from `start` on; or `PASS`."""
        self.referee.ready()
        self.generator.start(self.generator.room, not self.generator.is_filtered)
        self.generator.search(self.referee.state.playable())
        self.work += 4 + self.generator.found + self.generator.failures // 4
        best, least = PASS, self.cost_of_passing() if self.referee.may_pass else -GOING_OUT
        start = 0
        for index in range(self.generator.found):
            core = self.generator.cores[index]
            if start + self.generator.tables.size[core] > self.generator.card_room:
                break
            cost = self.cost(core, self.generator.cards, start)
            if cost < least:
                best, least, self.start = core, cost, start
            start += self.generator.tables.size[core]
        if best == PASS and not self.referee.may_pass and not self.referee.machine.error_code:
            self.referee.machine.error_code = NO_LEGAL_MOVE
        return best

    def cost_of_passing(self) -> int:
        """A play is made if it costs less than this."""
        seat, other = self.referee.state.turn, self.referee.state.table_by
        if self._is_partner(seat, other):
            return GOING_OUT // 2 if self.referee.state.size[other] <= self.referee.state.size[seat] else 0
        is_urgent = self.referee.state.size[other] <= FEW_CARDS or self.referee.state.pot >= 20
        return 4 * A_TRUMP if is_urgent or self.referee.state.size[seat] <= 2 * FEW_CARDS else A_TRUMP // 2

    def _is_partner(self, seat: int, other: int) -> bool:
        is_together = self.referee.state.team[seat] == self.referee.state.team[other]
        return is_together and not self.referee.state.teams_are_hidden()

    def cost(self, core: int, cards: bytes | bytearray, start: int) -> int:
        """For a play from the finder's hand. Low cards are cheap, and so is playing the whole of a rank."""
        size, seat = self.generator.tables.size[core], self.referee.state.turn
        if size == self.generator.hand.size:
            return GOING_OUT
        cost = A_TRUMP * self.trumps[core]
        height = highest = used = 0
        for place in range(start, start + size):
            card = cards[place]
            height += self.heights[256 * self.referee.state.mode + card]
            highest = max(highest, self.heights[256 * self.referee.state.mode + card])
            used += 1
            if place + 1 == start + size or cards[place + 1] >> 3 != card >> 3:
                held = self.generator.hand.count[7 * 32 + (card >> 3)]
                cost += -CLEARING_A_RANK if used == held else SPLITTING_A_RANK if held < 4 else A_TRUMP // 2
                used = 0
        after = self.referee.state.next(seat, self.referee.state.active)
        for other in range(self.referee.flow.players):
            if other != seat and self.referee.state.size[other] == size <= 2:  # it could go out on this
                if not self._is_partner(seat, other):
                    return cost + FEEDING + 100 - 2 * height // size
                cost -= FEEDING if other == after and self.referee.state.table < 0 else 0
        return cost + height // size + highest // 2
