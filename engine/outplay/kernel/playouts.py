# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False
# cython: cdivision=True, auto_pickle=False
"""Plays random games to the end, while other threads run."""

from outplay.kernel import machine
from outplay.kernel.flow import Phase, Trouble
from outplay.kernel.interpreter import Interpreter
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

    def __init__(self, start: State, scorer: Scorer, kernel: Interpreter, seed: int) -> None:
        self.keep: list[bytearray] = []
        self.state = start
        self.start = State(self.state.laws)
        self.start.copy_from(self.state)
        self.state = State(self.start.laws)
        self.scorer = scorer
        self.kernel = kernel
        self.seed = seed
        self.most = self.kernel.most
        self.trouble = 0
        self.sums = machine.reals(self.keep, 8)

    def run(self, games: int) -> list[float]:
        """Play so many more, unless there is `trouble`. Returns each seat's sum over all games so far."""
        self.finder = self.kernel.take_finder()
        with cython.nogil:
            for _ in range(games):
                if not self._play_one():
                    break
        self.kernel.idle.append(self.finder)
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
        self.finder.skip = self.most + 1  # first only count the moves
        self.finder.search(self.state.playable())
        choices = self.finder.found + self.state.may_pass()
        if self.finder.stopped or choices == 0:
            self.trouble = TOO_MANY_MOVES if self.finder.stopped else NO_LEGAL_MOVE
            return False
        choice = self._choose(choices)
        if choice == self.finder.found:
            self.state.make_pass()
            return True
        if choice < self.finder.room:
            self._play_listed(choice)
        else:
            self._play_far_down(choice)
        return True

    def _play_listed(self, choice: int) -> None:
        """The finder has each move's core, so only that core need be searched again for the cards."""
        core = self.finder.cores[choice]
        earlier = 0
        while earlier < choice and self.finder.cores[choice - earlier - 1] == core:
            earlier += 1
        self._play_nth(core, earlier)

    def _play_far_down(self, choice: int) -> None:
        for core in range(self.finder.tables.core_count):
            if self.finder.tables.has(self.state.playable(), core):
                if self._play_nth(core, choice):
                    return
                choice -= self.finder.found

    def _play_nth(self, core: int, earlier: int) -> bool:
        """Play the move of a core that comes after so many others, if it has that many."""
        self.finder.start(earlier + 1, False)
        self.finder.skip = earlier
        self.finder.search_core(core)
        if self.finder.found <= earlier:
            return False
        self.state.make_play(core, self.finder.cards, 0, self.finder.tables.size[core])
        return True
