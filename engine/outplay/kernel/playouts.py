# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False
# cython: cdivision=True, auto_pickle=False
"""Plays random games to the end, while other threads run."""

from outplay.kernel import machine
from outplay.kernel.finder import Finder
from outplay.kernel.flow import Phase, Trouble
from outplay.kernel.scorer import Scorer
from outplay.kernel.state import State

try:
    import cython  # type: ignore[import-untyped, import-not-found, unused-ignore]
except ImportError:
    from outplay.kernel import machine as cython  # type: ignore[no-redef, unused-ignore]

# Copies of numbers in flow.py. The .pxd file makes them C variables.
AUCTION, OVER, REDEAL = Phase.AUCTION.value, Phase.OVER.value, Phase.REDEAL.value
NO_LEGAL_MOVE, TOO_MANY_MOVES = Trouble.NO_LEGAL_MOVE.value, Trouble.TOO_MANY_MOVES.value


class Playouts:
    """Each turn is chosen uniformly from what `legal_moves` would list."""

    def __init__(self, start: State, scorer: Scorer, finder: Finder, seed: int, most: int) -> None:
        self.keep: list[bytearray] = []
        self.state = start
        self.start = State(self.state.laws)
        self.start.copy_from(self.state)
        self.state = State(self.start.laws)
        self.scorer = scorer
        self.finder = finder
        self.seed = seed
        self.most = most
        self.trouble = 0
        self.sums = machine.reals(self.keep, 8)

    def run(self, games: int) -> list[float]:
        """Play so many more, unless there is `trouble`. Returns each seat's sum over all games so far."""
        with cython.nogil:
            for _ in range(games):
                if not self._play_one():
                    break
        return [self.sums[seat] for seat in range(self.start.laws.players)]

    def _play_one(self) -> bool:
        self.state.copy_from(self.start)
        while self.state.phase != OVER:
            if self.state.phase == REDEAL:
                self.seed = self.state.shuffle(self.seed)
                self.state.open(self.state.first)
            elif self.state.phase == AUCTION:
                bid = self.state.least_bid()
                bid += self._choose(self.state.laws.highest_bid - bid + 2)
                if self.state.may_bid(bid):
                    self.state.make_bid(bid)
                else:
                    self.state.make_pass()
            elif not self._play_cards():
                return False
        if not self.scorer.run(self.state):
            self.trouble = self.scorer.trouble
            return False
        score = (self.scorer.terms - 1) * 8
        for seat in range(self.state.laws.players):
            self.sums[seat] += machine.ratio(self.scorer.above[score + seat], self.scorer.below[score + seat])
        return True

    def _choose(self, choices: int) -> int:
        self.seed = machine.next_seed(self.seed)
        return machine.below(self.seed, choices)

    def _play_cards(self) -> bool:
        seat = self.state.turn
        self.finder.hand.load(self.state.cards, seat * self.state.room, self.state.size[seat])
        self.finder.start(self.most + 1, False)
        self.finder.search(self.state.playable())
        choices = self.finder.found + self.state.may_pass()
        if self.finder.stopped or choices == 0:
            self.trouble = TOO_MANY_MOVES if self.finder.stopped else NO_LEGAL_MOVE
            return False
        choice = self._choose(choices)
        if choice == self.finder.found:
            self.state.make_pass()
            return True
        if not self.finder.fitted():
            self.finder.start(choice + 1, False)
            self.finder.skip = choice
            self.finder.search(self.state.playable())
            choice = 0
        start = 0
        for index in range(choice):
            start += self.finder.tables.size[self.finder.cores[index]]
        core = self.finder.cores[choice]
        self.state.make_play(core, self.finder.cards, start, self.finder.tables.size[core])
        return True
