"""Plays random games to the end, while other threads run."""

from outplay.kernel import codes, intrinsics, random
from outplay.kernel.deal import dealing, fields, tricks, visibility
from outplay.kernel.deal.deal_base import DealBase
from outplay.kernel.deal.referee import Referee
from outplay.kernel.deal.state import State
from outplay.kernel.moves.hand_tally import HandTally
from outplay.kernel.moves.picker import MovePicker

try:
    import cython  # type: ignore[import-untyped, import-not-found, unused-ignore]
except ImportError:
    from outplay.kernel import intrinsics as cython  # type: ignore[no-redef, unused-ignore]

_GAMES_BETWEEN_INTERRUPTS = 1000


def mean_scores(deal: DealBase, games: int, seed: int) -> tuple[float, ...]:
    """Each seat's mean score over random games from the present state of a deal, which does not change."""
    referee = deal.borrow()
    playouts = referee.playouts = referee.playouts or Playouts(referee)
    playouts.begin(deal.state, seed, games > 1)
    left = games
    while left > 0 and not referee.context.error:
        playouts.run(min(left, _GAMES_BETWEEN_INTERRUPTS))
        left -= _GAMES_BETWEEN_INTERRUPTS
        intrinsics.check_signals()
    means = [playouts.sums[seat] / games for seat in range(referee.flow.players)]
    deal.give_back(referee, False)
    return tuple(means)


class Playouts:
    """Each turn is chosen uniformly from what `legal_moves` would list. No events are logged."""

    def __init__(self, referee: Referee) -> None:
        self.buffers: list[bytearray] = []
        self.referee = referee
        self.generator = self.referee.generator
        self.flow = self.referee.flow
        self.picker = MovePicker(self.referee.kernel, self.flow.reads_cards_in_play)
        self.start, self.state = State(self.flow), State(self.flow)
        self.state.only_counts_plays = not self.flow.reads_cards_in_play
        self.first_hands = intrinsics.objects(self.buffers, self._new_hands())
        self.hands = intrinsics.objects(self.buffers, self._new_hands())
        self.most = self.referee.kernel.most
        self.seed = self.fraction = 0
        self.sums = intrinsics.reals(self.buffers, codes.SEATS)

    def _new_hands(self) -> list[HandTally]:
        return [HandTally(self.picker.counting, self.flow.ignored_suits) for _ in range(self.flow.players)]

    def begin(self, start: State, seed: int, is_repeated: bool) -> None:
        """For playouts that are repeated, it pays to count the moves of every hand beforehand."""
        self.start.copy_from(start)
        self.referee.bind(self.state)
        self.seed = seed
        self._choose(1)  # This draws the first fraction.
        for seat in range(self.flow.players):
            self.sums[seat], hand = 0.0, cython.cast(HandTally, self.first_hands[seat])
            self._load(hand, self.start, fields.HAND + seat)
            if is_repeated:
                self.picker.number(hand, self.picker.tables.everything)

    def run(self, games: int) -> None:
        """Adds the scores of so many more to `sums`, unless there is an error."""
        with cython.nogil:
            for _ in range(games):
                if not self._play_one():
                    break

    def _play_one(self) -> bool:
        self.state.copy_from(self.start)
        for seat in range(self.flow.players):
            cython.cast(HandTally, self.hands[seat]).copy_from(cython.cast(HandTally, self.first_hands[seat]))
        self.state.changed, numbers = 0, self.state.numbers
        while numbers[fields.STATUS] != codes.OVER and not self.referee.context.error:
            if numbers[fields.STATUS] == codes.TO_BE_DEALT_AGAIN:
                self.seed = dealing.shuffle(self.state, self.seed)
                self.state.changed = codes.EVERYONE
                self.referee.proceed()
            elif numbers[fields.DECISION] == codes.ORDINARY_TURN or self.referee.wants_a_play():
                seat = numbers[fields.SEAT]
                self._play_cards(cython.cast(HandTally, self.hands[seat]), seat)
            else:
                answer = self.referee.answers[self._choose(self.referee.list_answers())]
                self.referee.act(answer, self.generator.cards, 0, 0)
        for seat in range(self.flow.players):
            self._catch_up(cython.cast(HandTally, self.hands[seat]), fields.HAND + seat)
        if not self.referee.machine.run():
            return False
        for seat in range(self.flow.players):
            self.sums[seat] += self.referee.machine.score(seat)
        return True

    def _choose(self, choices: int) -> int:
        """Each random fraction is drawn one choice ahead, so that the processor never waits for it."""
        choice = self.fraction * choices >> 32
        self.seed = random.next_seed(self.seed)
        self.fraction = random.below(self.seed, intrinsics.bit(32))
        return choice

    def _play_cards(self, hand: HandTally, seat: int) -> None:
        self.referee.ready_filters()
        if self.state.changed >> (fields.HAND + seat) & 1:
            self._load(hand, self.state, fields.HAND + seat)
        if not (self._can_count(hand, seat) and self._play_drawn(hand, seat)):
            self._catch_up(hand, fields.HAND + seat)
            self._play_listed(hand)

    def _load(self, hand: HandTally, state: State, zone: int) -> None:
        state.changed &= ~intrinsics.bit(zone)
        hand.load(state.cards, zone * state.room, state.numbers[fields.SIZE + zone])

    def _catch_up(self, hand: HandTally, zone: int) -> None:
        """Where plays are only counted, takes their cards out of a hand in the state, which is about to be read."""
        if self.state.only_counts_plays and not self.state.changed >> zone & 1:
            self.picker.drop_played(hand, self.state.cards, zone * self.state.room)

    def _can_count(self, hand: HandTally, seat: int) -> bool:
        """The picker knows nothing of missing suits, or of a card that is unlike its twins."""
        shown = visibility.telling_card(self.state) if self.flow.shows_card else codes.NO_CARD
        return not (hand.lacks_suits or (shown >= 0 and self.state.copies(seat, shown)))

    def _play_drawn(self, hand: HandTally, seat: int) -> bool:
        """Draws candidates until one is legal, and plays it. It gives up if that takes too long."""
        cores, refused = tricks.playable(self.state), 0
        numbers = self.picker.number(hand, cores)
        while numbers + self.referee.may_pass > 0 and numbers <= self.most and refused < codes.MOST_DRAWS:
            choice = self._choose(numbers + self.referee.may_pass) if numbers else 0
            if choice == numbers:
                self.referee.act(codes.PASS, self.picker.cards, 0, 0)
                return True
            core = self.picker.build(hand, choice, self.state.cards, (fields.HAND + seat) * self.state.room)
            if core == codes.NO_CORE:
                numbers = self.picker.number(hand, cores)
            elif not (self.picker.is_sure or self.picker.is_a_move(core)):
                refused += codes.MOST_DRAWS if self.picker.judge.stopped else 1
            elif self._is_allowed(core):
                self._play(hand, core)
                return True
            else:
                refused += 1
        return False

    def _is_allowed(self, core: int) -> bool:
        size = self.picker.tables.size[core]
        return not self.referee.in_force or self.referee.refusal(core, self.picker.cards, size) == codes.LEGAL

    def _play_listed(self, hand: HandTally) -> None:
        """Searches once to count the moves, and again for the cards of the one that is chosen."""
        self.referee.load_hand()
        self._search(self.most + 1, self.most + 1)
        choices = self.generator.found + self.referee.may_pass
        if self.referee.context.error:
            return
        if self.generator.stopped or choices == 0:
            self.referee.context.error = (
                codes.TOO_MANY_MOVES if self.generator.stopped else codes.NO_LEGAL_MOVE
            )
            return
        choice = self._choose(choices)
        if choice == self.generator.found:
            self.referee.act(codes.PASS, self.generator.cards, 0, 0)
            return
        self._search(choice + 1, choice)
        intrinsics.copy_octets(self.picker.cards, self.generator.cards, self.generator.card_count)
        self._play(hand, self.generator.last_core)

    def _search(self, most: int, skipped: int) -> None:
        self.generator.start(most, False)
        self.generator.skip_cards = skipped
        self.generator.search(tricks.playable(self.state))

    def _play(self, hand: HandTally, core: int) -> None:
        """Plays the cards that the picker has."""
        size = self.picker.tables.size[core]
        self.referee.act(core, self.picker.cards, 0, size)
        hand.remove(self.picker.cards, size)
