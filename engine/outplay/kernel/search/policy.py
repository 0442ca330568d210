"""What the ways of taking a turn have in common: each gives the plays a cost, and makes the cheapest."""

from outplay.kernel import codes
from outplay.kernel.deal.referee import Referee


class Policy:
    """Takes turns in the state that its referee is bound to."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.generator = self.referee.generator
        self.start = self.size = 0  # Where the generator has the cards of the play that was chosen.

    def cost(self, core: int, cards: bytes | bytearray, start: int) -> int:
        """The cost of a play from the generator's hand."""
        return 0

    def cheapest_play(self, least: int) -> int:
        """The core of the cheapest play that the generator has found, or a pass if none costs less than `least`."""
        best, start = codes.PASS, 0
        for index in range(self.generator.found):
            core = self.generator.cores[index]
            size = self.generator.tables.size[core]
            if start + size > self.generator.card_room:
                break
            cost = self.cost(core, self.generator.cards, start)
            if cost < least:
                best, least, self.start, self.size = core, cost, start, size
            start += size
        if best == codes.PASS and not self.referee.may_pass and not self.referee.context.error:
            self.referee.context.error = codes.NO_LEGAL_MOVE
        return best
