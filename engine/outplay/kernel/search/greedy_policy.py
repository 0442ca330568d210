"""A quick way to take any turn, by rules of thumb that hold across climbing games.

It looks only at the hand of the seat to move, and at what everyone can see.
"""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import fields, tricks, visibility
from outplay.kernel.deal.referee import Referee
from outplay.kernel.search.policy import Policy
from outplay.language import words

# The costs of a play. The height of a card runs from 0 to `TOP_HEIGHT`.
TOP_HEIGHT, GOING_OUT, CLEARING_A_RANK, SPLITTING_A_RANK, A_TRUMP, FEEDING = 100, -100_000, 45, 30, 300, 120
STRONG_HEIGHT = 85
"""A card above this height is a reason to bid."""
FEW_CARDS, RICH_POT, PRECIOUS_SET = 4, 20, 4
"""A hand that is about to go out, the points that make a trick worth a trump, and a rank too large to split."""


class GreedyPolicy(Policy):
    def __init__(self, referee: Referee, heights: bytes, trumps: bytes) -> None:
        """`heights` is by mode and card. `trumps` is by core, 1 for those that are worth keeping back."""
        Policy.__init__(self, referee)
        self.buffers: list[bytearray] = []
        tables = self.generator.tables
        if len(heights) != codes.CARDS * tables.modes or len(trumps) != tables.core_count:
            raise ValueError("these heights and trumps are not of these rules")
        self.heights = intrinsics.octets(self.buffers, heights)
        self.trumps = intrinsics.octets(self.buffers, trumps)
        self.work = 0

    def take_turn(self) -> None:
        answer = self.choose()
        if not self.referee.context.error:
            self.referee.act(answer, self.generator.cards, self.start, self.size)

    def choose(self) -> int:
        """The answer for the seat to move. It parts with its lowest card, and otherwise gives the last answer."""
        self.start = self.size = 0
        if self.referee.wants_a_play():
            return self._choose_play()
        count, verb = (
            self.referee.list_answers(),
            self.referee.flow.verb[self.referee.numbers[fields.DECISION]],
        )
        if verb == words.TO_BID or verb == words.TO_GRAB:
            return self._choose_bid(count)
        is_parting = verb == words.TO_GIVE or verb == words.TO_DISCARD
        return self.referee.answers[0 if is_parting or count == 0 else count - 1]

    def _choose_bid(self, count: int) -> int:
        """Bids as far as the hand has more strong cards than an average one. The last answer is the pass."""
        seat, cards = self.referee.numbers[fields.SEAT], self.referee.state.cards
        start = (fields.HAND + seat) * self.referee.state.room
        strong = in_deck = 0
        for place in range(start, start + self._held(seat)):
            strong += self.heights[cards[place] | self.referee.flow.ignored_suits] > STRONG_HEIGHT
        for place in range(self.referee.flow.deck_size):
            in_deck += self.heights[self.referee.flow.deck[place]] > STRONG_HEIGHT
        in_play = (
            self.referee.flow.in_play
            + self.referee.flow.stock
            - self.referee.numbers[fields.SIZE + fields.STOCK]
        )
        average = in_deck * in_play // self.referee.flow.deck_size // self.referee.flow.players
        strong -= average + self.referee.numbers[fields.BID] + (2 if self.referee.flow.shows_card else 0)
        return self.referee.answers[min(strong, count - 1) - 1] if strong > 0 and count > 1 else codes.PASS

    def _choose_play(self) -> int:
        self.referee.ready()
        self.generator.start(self.generator.room, not self.generator.is_filtered)
        self.generator.search(tricks.playable(self.referee.state))
        self.work += 4 + self.generator.found + self.generator.failures // 4
        return self.cheapest_play(self.cost_of_passing() if self.referee.may_pass else -GOING_OUT)

    def _held(self, seat: int) -> int:
        return self.referee.numbers[fields.SIZE + fields.HAND + seat]

    def cost_of_passing(self) -> int:
        """A play is made if it costs less than this."""
        seat, other = self.referee.numbers[fields.SEAT], self.referee.numbers[fields.TABLE_BY]
        if self._is_partner(seat, other):
            return GOING_OUT // 2 if self._held(other) <= self._held(seat) else 0
        is_urgent = self._held(other) <= FEW_CARDS or self.referee.numbers[fields.POT] >= RICH_POT
        return 4 * A_TRUMP if is_urgent or self._held(seat) <= 2 * FEW_CARDS else A_TRUMP // 2

    def _is_partner(self, seat: int, other: int) -> bool:
        is_together = self.referee.numbers[fields.TEAM + seat] == self.referee.numbers[fields.TEAM + other]
        return is_together and not visibility.teams_are_hidden(self.referee.state)

    def cost(self, core: int, cards: bytes | bytearray, start: int) -> int:
        """The cost of a play from the generator's hand. Low cards are cheap, and so is the whole of a rank."""
        numbers = self.referee.numbers
        size, seat = self.generator.tables.size[core], numbers[fields.SEAT]
        if size == self.generator.hand.size:
            return GOING_OUT
        cost = A_TRUMP * self.trumps[core]
        heights = highest = used = 0
        for place in range(start, start + size):
            height, rank = (
                self.heights[codes.CARDS * numbers[fields.MODE] + cards[place]],
                cards[place] >> codes.SUIT_BITS,
            )
            heights, highest, used = heights + height, max(highest, height), used + 1
            if place + 1 == start + size or cards[place + 1] >> codes.SUIT_BITS != rank:
                held = self.generator.hand.count[codes.ALL_COUNTS + rank]
                cost += (
                    -CLEARING_A_RANK
                    if used == held
                    else SPLITTING_A_RANK
                    if held < PRECIOUS_SET
                    else A_TRUMP // 2
                )
                used = 0
        for other in range(self.referee.flow.players if size <= 2 else 0):
            if other != seat and self._held(other) == size:  # That seat could go out on this play.
                if not self._is_partner(seat, other):
                    return cost + FEEDING + TOP_HEIGHT - 2 * heights // size
                is_next = other == self.referee.state.next_among(numbers[fields.ACTIVE], seat)
                cost -= FEEDING if is_next and numbers[fields.TABLE_CORE] == codes.NO_CORE else 0
        return cost + heights // size + highest // 2
