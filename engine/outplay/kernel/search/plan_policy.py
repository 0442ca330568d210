"""Takes any turn by the plan of the hand: a play is cheap if it leaves a cheap plan, and suits the moment.

In a sampled deal it may also look at whether an opponent has an answer, which stands in for a player's count of the
cards. Chances and costs are in the planner's units, and the weights were fitted in self-play.
"""

from outplay.kernel import codes, intrinsics
from outplay.kernel.deal import fields, queue, tricks, visibility
from outplay.kernel.search.greedy_policy import GreedyPolicy
from outplay.kernel.search.planner import Planner
from outplay.kernel.search.policy import Policy
from outplay.kernel.search.shapes import Shapes
from outplay.language import words

SURE, SURE_BITS = 128, 7
GOING_OUT, RUNNING_OUT, NEVER = -100_000, -2_000, 1_000_000_000
FEW_CARDS = 7
"""A hand of no more cards weighs all its leads, and a larger one only those of its plan."""
LOOKING = 64
"""How far a look at the other hands replaces the chance that a play holds."""

# Any play.
FEEDING = 699
SURE_REST = 7
POINTS_AT_RISK = 244
POINTS_HOLDING = -13
# A lead.
LEAD_HOLDING = -149
LEAD_HEIGHT = 113
LEAD_SIZE = 9
LEAD_TRUMP = -41
LEAD_RETAKEN = -123
LEAD_HOLDING_IN_DANGER = -208
LEAD_SIZE_IN_DANGER = -37
LEAD_TO_OPPONENT_HEIGHT = -102
LEAD_TO_PARTNER = -532
# An answer to an opponent.
ANSWER = -83
ANSWER_DANGER = -404
ANSWER_HOLDING = 110
ANSWER_HOLDING_IN_DANGER = -200
ANSWER_HOLDING_WHEN_READY = -167
ANSWER_HEIGHT = 34
ANSWER_SIZE = 2
ANSWER_TRUMP = -42
ANSWER_TRUMP_WHEN_READY = -41
ANSWER_BEFORE_PARTNER = -92
ANSWER_AS_LAST_PARTNER = -218
ANSWER_POT = -298
ANSWER_POT_HOLDING = 21
ANSWER_TRUMP_HOLDING = 149
ANSWER_TRUMP_IN_DANGER = -170
ANSWER_TO_A_TRUMP = -16
ANSWER_FOR_POINTS = -40
# An answer to a partner.
OVERTAKE = 142
OVERTAKE_HEIGHT = -49
OVERTAKE_HOLDING_TABLE = 368
OVERTAKE_NEARLY_OUT = 114
OVERTAKE_WHEN_READY = -97
OVERTAKE_TRUMP = -24
OVERTAKE_BEFORE_OPPONENT = -169
OVERTAKE_HOLDING_BEFORE_OPPONENT = 51


class PlanPolicy(Policy):
    """Takes turns in the state that the greedy policy's referee is bound to. `forget` must follow any other change.

    One seat, the `viewer`, plans against the cards that it cannot see, and the others against all that are left.
    """

    def __init__(self, greedy: GreedyPolicy, shapes: Shapes) -> None:
        buffers: list[bytearray] = []
        self.buffers = buffers
        self.greedy = greedy
        Policy.__init__(self, self.greedy.referee)
        self.flow = self.referee.flow
        self.shapes = shapes
        self.tables = self.shapes.tables
        if self.tables is not self.generator.tables:
            raise ValueError("these shapes are not of these rules")
        self.own, self.others = Planner(shapes), Planner(shapes)
        self.counts = intrinsics.zeros(buffers, codes.SEATS)
        # The cores that fit.
        self.bodies = intrinsics.zero_words(buffers, codes.SEATS * self.tables.row_words)
        self.threats = intrinsics.zero_words(buffers, self.tables.row_words)  # Those of all opponents.
        self.holding = self.own.holding
        self.height = self.own.height
        self.viewer = self.seat = self.opponents = self.stale = self.before = self.danger = 0
        self.work = 0
        self.looks = self.bids = True
        self.rich_pot = 0  # The points of a card that has any, on average, times the number of players.
        points = [abs(self.flow.points[self.flow.deck[place]]) for place in range(self.flow.deck_size)]
        if any(points):
            self.rich_pot = self.flow.players * sum(points) // len(list(filter(None, points)))

    def weigh(self, viewer: int) -> None:
        """Prices the plays for the cards that are left in the state."""
        numbers, cards, room = self.referee.numbers, self.referee.state.cards, self.referee.state.room
        self.viewer, size = viewer, 0
        for zone in range(self.flow.zone_count):
            if zone != fields.TABLE and zone != fields.DISCARD and zone != fields.HAND + viewer:
                for place in range(zone * room, zone * room + numbers[fields.SIZE + zone]):
                    self.own.pool[size] = self.others.pool[size] = cards[place]
                    size += 1
        for place in range(self._held(viewer)):
            self.others.pool[size + place] = cards[(fields.HAND + viewer) * room + place]
        active, mode = numbers[fields.ACTIVE], numbers[fields.MODE]
        rivals = self._opponents_of(viewer) or active & ~intrinsics.bit(viewer)
        self.own.weigh(size, self._mean_hand(rivals), max(1, intrinsics.count_bits(rivals)), mode)
        allies = max(1, intrinsics.count_bits(active & ~rivals))
        self.others.weigh(size + self._held(viewer), self._mean_hand(active), allies, mode)
        for seat in range(self.flow.players):
            self.counts[seat] = -1
        self.forget()

    def _mean_hand(self, seats: int) -> int:
        cards = 0
        for seat in range(self.flow.players):
            cards += self._held(seat) * (seats >> seat & 1)
        return max(1, cards // max(1, intrinsics.count_bits(seats)))

    def _held(self, seat: int) -> int:
        return self.referee.numbers[fields.SIZE + fields.HAND + seat]

    def _opponents_of(self, seat: int) -> int:
        side = 1 << seat if visibility.teams_are_hidden(self.referee.state) else self.referee.state.side(seat)
        return self.referee.numbers[fields.ACTIVE] & ~side

    def spent(self) -> int:
        """All the work so far, in steps that take about as long as each other."""
        return self.work + self.own.work + self.others.work

    def forget(self) -> None:
        self.stale = self.flow.everyone

    def _note_hands(self) -> None:
        while self.stale:
            seat = intrinsics.lowest_bit(self.stale)
            self.stale &= self.stale - 1
            start, size = (fields.HAND + seat) * self.referee.state.room, self._held(seat)
            counts = self.shapes.counts_of(self.referee.state.cards, start, size)
            if counts != self.counts[seat]:
                self._note_bodies(seat, counts, size)

    def _note_bodies(self, seat: int, counts: int, size: int) -> None:
        has_shrunk = self.counts[seat] >= 0 and self.shapes.holds(self.counts[seat], counts)
        self.counts[seat], row = counts, seat * self.tables.row_words
        self.work += 1 if has_shrunk else 3 * self.tables.row_words
        for index in range(self.tables.row_words):
            bits = (
                self.bodies[row + index] if has_shrunk else self.tables.sets[self.tables.everything + index]
            )
            fitting = 0
            while bits:
                place = intrinsics.lowest_bit(bits)
                bits &= bits - 1
                core = index * codes.WORD_BITS + place
                body = self.shapes.core_body[core]
                fits = ((counts - body) ^ counts ^ body) & self.shapes.borrows == 0
                fitting |= intrinsics.bit(place) * (fits & (self.tables.size[core] <= size))
            self.bodies[row + index] = fitting

    def take_turn(self) -> None:
        is_a_play = self.referee.wants_a_play()
        answer = self.choose()
        if self.flow.moves_cards or not is_a_play:
            self.forget()
        elif answer != codes.PASS:
            self.stale = intrinsics.bit(self.seat)
        if not self.referee.context.error:
            self.referee.act(answer, self.generator.cards, self.start, self.size)

    def choose(self) -> int:
        """The answer for the seat to move. It declines what it may, and bids as the greedy policy does."""
        self.start = self.size = 0
        self.seat = self.referee.numbers[fields.SEAT]
        self.work += 10 if self.flow.has_formulas else 2
        self._note_hands()
        if self.referee.wants_a_play():
            return self._choose_play()
        decision = self.referee.numbers[fields.DECISION]
        verb = self.flow.verb[decision]
        if (verb == words.TO_BID or verb == words.TO_GRAB) and self.flow.may_pass[decision] and not self.bids:
            return codes.PASS
        if verb != words.TO_GIVE and verb != words.TO_DISCARD:
            return self.greedy.choose()
        self.take_stock()
        best, least = codes.PASS, NEVER
        for index in range(self.referee.list_answers()):
            cost = self.cost_of_parting(self.referee.answers[index])
            if cost < least:
                best, least = self.referee.answers[index], cost
        return best

    def _choose_play(self) -> int:
        numbers, cores = self.referee.numbers, tricks.playable(self.referee.state)
        is_a_lead = numbers[fields.TABLE_CORE] == codes.NO_CORE
        is_stuck = not (
            is_a_lead or self.counts[self.seat] & self.shapes.wilds or self._fits(self.seat, cores)
        )
        if is_stuck and not self.flow.has_formulas:
            return codes.PASS
        self.referee.ready()
        self.take_stock()
        self.generator.start(self.generator.room, not self.generator.is_filtered)
        if is_a_lead and self.shapes.cover_the_leads and self._held(self.seat) > FEW_CARDS:
            self._search_the_plan()
        if not self.generator.found:
            self.generator.search(cores)
        self.work += 6 + 2 * self.generator.found + self.generator.failures // 4
        self.work += 2 * self.tables.row_words * self.generator.hand.wilds
        return self.cheapest_play(self.cost_of_passing() if self.referee.may_pass else NEVER)

    def _search_the_plan(self) -> None:
        """Finds the leads that have a shape of the plan. It keeps the wild cards back."""
        plays = self._lay_out(self.counts[self.seat])
        plan = self.own.plan if self.seat == self.viewer else self.others.plan
        wilds, self.generator.hand.wilds = self.generator.hand.wilds, 0
        for index in range(plays):
            core = self.shapes.first_core[plan[index]]
            while core != codes.NO_CORE and not self.generator.stopped:
                if self.tables.has(self.tables.leads, core):
                    self.generator.search_core(core)
                core = self.shapes.next_core[core]
        self.generator.hand.wilds = wilds

    def _lay_out(self, counts: int) -> int:
        """Returns the number of plays."""
        if self.seat == self.viewer:
            self.own.lay_out(counts)
            return self.own.plays
        self.others.lay_out(counts)
        return self.others.plays

    def _cost_of(self, counts: int) -> int:
        return self.own.cost(counts) if self.seat == self.viewer else self.others.cost(counts)

    def _fits(self, seat: int, cores: int) -> bool:
        for index in range(self.tables.row_words):
            if self.bodies[seat * self.tables.row_words + index] & self.tables.sets[cores + index]:
                return True
        return False

    def take_stock(self) -> None:
        """Works out what the costs of all the choices of the seat to move share."""
        self.seat = self.referee.numbers[fields.SEAT]
        self._note_hands()
        self.holding = self.own.holding if self.seat == self.viewer else self.others.holding
        self.height = self.own.height if self.seat == self.viewer else self.others.height
        self.opponents, self.danger = self._opponents_of(self.seat), 0
        self.before = self._cost_of(self.counts[self.seat])
        for index in range(self.tables.row_words):
            self.threats[index] = 0
        for other in range(self.flow.players):
            if self.opponents >> other & 1:
                self.danger = max(self.danger, self._nearness(other))
                for index in range(self.tables.row_words):
                    bodies = self.bodies[other * self.tables.row_words + index]
                    self.threats[index] |= bodies & self.shapes.shaped[index]

    def _nearness(self, seat: int) -> int:
        """How near a seat is to going out. It is `SURE` with one card."""
        return 3 * SURE // (max(1, self._held(seat)) + 2)

    def _answers_to(self, core: int) -> int:
        return self.tables.answers[self.referee.numbers[fields.MODE] * self.tables.core_count + core]

    def _is_safe(self, core: int) -> bool:
        """Whether no opponent can answer a play."""
        if not self.looks:
            return self.holding[core] == SURE
        answers = self._answers_to(core)
        for index in range(self.tables.row_words):
            if self.threats[index] & self.tables.sets[answers + index]:
                return False
        return True

    def _unsafe_plays(self, counts: int) -> int:
        """How many plays in the plan of some cards can be answered: 0, 1, or 2 for more."""
        plays, unsafe = self._lay_out(counts), 0
        plan = self.own.plan if self.seat == self.viewer else self.others.plan
        for index in range(plays):
            unsafe += not self._is_safe(self.shapes.first_core[plan[index]])
            if unsafe == 2:
                break
        return unsafe

    def cost(self, core: int, cards: bytes | bytearray, start: int) -> int:
        """The cost of a legal play, after `take_stock`."""
        numbers, size = self.referee.numbers, self.tables.size[core]
        if size == self._held(self.seat):
            return GOING_OUT - self.shapes.is_trump[core]
        rest = self.counts[self.seat] - self.shapes.counts_of(cards, start, size)
        after, is_safe, holding = self._cost_of(rest), self._is_safe(core), self.holding[core]
        cost = after - self.before + self._feeding(core, self.opponents)
        if after < 3 * SURE:
            unsafe = self._unsafe_plays(rest)
            if is_safe and unsafe < 2:
                return RUNNING_OUT + cost
            cost += 0 if unsafe else SURE_REST
        if self.looks:
            holding += LOOKING * (SURE * is_safe - holding) >> SURE_BITS
        if self.rich_pot:
            points = 0
            for place in range(start, start + size):
                points += self.flow.points[cards[place]]
            cost += (
                self._share_of_a_pot(points) * (POINTS_AT_RISK * SURE + POINTS_HOLDING * holding)
                >> 2 * SURE_BITS
            )
        if numbers[fields.TABLE_CORE] == codes.NO_CORE:
            return cost + (self._leading(core, holding) >> SURE_BITS)
        ready = holding * max(0, min(SURE, SURE - (after >> 2))) >> SURE_BITS
        if self._opposes(numbers[fields.TABLE_BY]):
            return cost + (self._answering(core, holding, ready) >> SURE_BITS)
        return cost + (self._overtaking(core, holding, ready) >> SURE_BITS)

    def _opposes(self, other: int) -> bool:
        """It holds for an opponent who has gone out, too."""
        numbers = self.referee.numbers
        if numbers[fields.TEAM + other] != numbers[fields.TEAM + self.seat]:
            return True
        return other != self.seat and visibility.teams_are_hidden(self.referee.state)

    def _share_of_a_pot(self, points: int) -> int:
        return SURE * abs(points) // self.rich_pot * (1 if points > 0 else -1)

    def cost_of_passing(self) -> int:
        numbers = self.referee.numbers
        return self._feeding(numbers[fields.TABLE_CORE], self.opponents & numbers[fields.WAITING])

    def _feeding(self, core: int, seats: int) -> int:
        """The risk that one of some seats goes out on a play."""
        size = self.tables.size[core]
        for other in range(self.flow.players):
            if seats >> other & 1 and self._held(other) == size:
                return FEEDING * (SURE - self.height[core]) // size >> SURE_BITS
        return 0

    def _leading(self, core: int, holding: int) -> int:
        size, height, active = self.tables.size[core], self.height[core], self.referee.numbers[fields.ACTIVE]
        cost = LEAD_HOLDING * holding + LEAD_HEIGHT * height + LEAD_SIZE * size * SURE
        cost += LEAD_TRUMP * SURE if self.shapes.is_trump[core] else LEAD_RETAKEN * self._retaking(core)
        cost += self.danger * ((LEAD_HOLDING_IN_DANGER * holding >> SURE_BITS) + LEAD_SIZE_IN_DANGER * size)
        following = self.referee.state.next_among(active, self.seat)
        if not self.opponents >> following & 1:
            return cost + (LEAD_TO_PARTNER * (SURE - height) if self._held(following) == size == 1 else 0)
        has_a_partner = active & ~self.opponents != intrinsics.bit(self.seat)
        return cost + LEAD_TO_OPPONENT_HEIGHT * height * has_a_partner

    def _retaking(self, core: int) -> int:
        """The best chance of holding among the seat's own answers to a play."""
        answers, best = self._answers_to(core), 0
        for index in range(self.tables.row_words):
            bits = self.bodies[self.seat * self.tables.row_words + index] & self.shapes.ordinary[index]
            bits &= self.tables.sets[answers + index]
            while bits:
                best = max(best, self.holding[index * codes.WORD_BITS + intrinsics.lowest_bit(bits)])
                bits &= bits - 1
        return best

    def _answering(self, core: int, holding: int, ready: int) -> int:
        numbers = self.referee.numbers
        danger, height = self._nearness(numbers[fields.TABLE_BY]), self.height[core]
        cost = (ANSWER + ANSWER_SIZE * self.tables.size[numbers[fields.TABLE_CORE]]) * SURE
        cost += ANSWER_DANGER * danger + ANSWER_HOLDING * holding + ANSWER_HEIGHT * height
        cost += ANSWER_HOLDING_WHEN_READY * ready + (
            ANSWER_HOLDING_IN_DANGER * holding * self.danger >> SURE_BITS
        )
        if self.rich_pot:
            pot = self._share_of_a_pot(numbers[fields.POT])
            cost += ANSWER_FOR_POINTS * SURE + pot * (
                ANSWER_POT + (ANSWER_POT_HOLDING * holding >> SURE_BITS)
            )
        if self.shapes.is_trump[core]:
            cost += ANSWER_TRUMP * SURE + ANSWER_TRUMP_WHEN_READY * ready + ANSWER_TRUMP_IN_DANGER * danger
            cost += ANSWER_TRUMP_HOLDING * self.holding[core]
            cost += ANSWER_TO_A_TRUMP * SURE * self.shapes.is_trump[numbers[fields.TABLE_CORE]]
        partners = numbers[fields.ACTIVE] & ~self.opponents & ~intrinsics.bit(self.seat)
        if partners & numbers[fields.WAITING]:
            return cost + ANSWER_BEFORE_PARTNER * height
        return cost + (ANSWER_AS_LAST_PARTNER * height if partners else 0)

    def _overtaking(self, core: int, holding: int, ready: int) -> int:
        numbers = self.referee.numbers
        cost = (OVERTAKE + OVERTAKE_TRUMP * self.shapes.is_trump[core]) * SURE + OVERTAKE_WHEN_READY * ready
        cost += OVERTAKE_HEIGHT * self.height[core] + OVERTAKE_NEARLY_OUT * self._nearness(
            numbers[fields.TABLE_BY]
        )
        table = self.holding[numbers[fields.TABLE_CORE]]
        if not self.opponents & numbers[fields.WAITING]:
            return cost + OVERTAKE_HOLDING_TABLE * SURE
        cost += OVERTAKE_HOLDING_TABLE * table + OVERTAKE_BEFORE_OPPONENT * SURE
        return cost + OVERTAKE_HOLDING_BEFORE_OPPONENT * (holding - table)

    def cost_of_parting(self, card: int) -> int:
        """The cost of giving or discarding a card of the hand, after `take_stock`. A strong one may help a partner."""
        if card == codes.PASS:
            return 0
        unit = self.shapes.unit[card]
        cost = self._cost_of(self.counts[self.seat] - unit) - self.before
        target = queue.column(self.referee.state, 0, fields.TASK_TARGET)
        if target == codes.NOBODY:
            return cost
        return cost + ((-self._cost_of(unit) if self._opposes(target) else self._cost_of(unit)) >> 1)
