"""Plays random games to the end, while other threads run."""

from outplay.kernel import intrinsics
from outplay.kernel.deal import decisions
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import ErrorCode, Phase
from outplay.kernel.deal.referee import Referee
from outplay.kernel.deal.state import State

try:
    import cython  # type: ignore[import-untyped, import-not-found, unused-ignore]
except ImportError:
    from outplay.kernel import intrinsics as cython  # type: ignore[no-redef, unused-ignore]

# Copies of numbers in flow.py. The .pxd file makes them C variables.
PLAY, OVER, REDEAL, PASS = Phase.PLAY.value, Phase.OVER.value, Phase.REDEAL.value, flows.PASS
NO_LEGAL_MOVE, TOO_MANY_MOVES = ErrorCode.NO_LEGAL_MOVE.value, ErrorCode.TOO_MANY_MOVES.value


class Playouts:
    """Each turn is chosen uniformly from what `legal_moves` would list. Trouble is left with the scorer."""

    def __init__(self, start: State, referee: Referee, seed: int) -> None:
        self.buffers: list[bytearray] = []
        self.referee = referee
        self.generator = self.referee.generator
        self.start = State(self.referee.flow)
        self.start.copy_from(start)
        self.state = State(self.referee.flow)
        self.referee.bind(self.state)
        self.seed = seed
        self.most = self.referee.kernel.most
        self.sums = intrinsics.reals(self.buffers, 8)

    def run(self, games: int) -> list[float]:
        """Play so many more, unless there is trouble. Returns each seat's sum over all games so far."""
        with cython.nogil:
            for _ in range(games):
                if not self._play_one():
                    break
        return [self.sums[seat] for seat in range(self.start.flow.players)]

    def _play_one(self) -> bool:
        self.state.copy_from(self.start)
        while self.state.phase != OVER and not self.referee.machine.error_code:
            if self.state.phase == PLAY:
                self._play_cards()
            elif self.state.phase == REDEAL:
                self.seed = self.state.shuffle(self.seed)
                self.referee.begin(self.state.first)
            else:
                count = decisions.list_options(self.state, self.referee.options)
                self.referee.say(self.referee.options[self._choose(count)])
        if not self.referee.machine.run():
            return False
        for seat in range(self.state.flow.players):
            self.sums[seat] += self.referee.machine.score(seat)
        return True

    def _choose(self, choices: int) -> int:
        self.seed = intrinsics.next_seed(self.seed)
        return intrinsics.below(self.seed, choices)

    def _play_cards(self) -> None:
        self.referee.ready()
        self.generator.start(self.most + 1, False)
        self.generator.count_first(self.most + 1)
        self.generator.search(self.state.playable())
        choices = self.generator.found + self.referee.may_pass
        if self.referee.machine.error_code:
            return
        if self.generator.stopped or choices == 0:
            self.referee.machine.error_code = TOO_MANY_MOVES if self.generator.stopped else NO_LEGAL_MOVE
            return
        choice = self._choose(choices)
        if choice == self.generator.found:
            self.referee.play(PASS, self.generator.cards, 0, 0)
        elif choice < self.generator.room:
            self._play_listed(choice)
        else:
            self._play_far_down(choice)

    def _play_listed(self, choice: int) -> None:
        """The finder has each move's core, so only that core need be searched again for the cards."""
        core = self.generator.cores[choice]
        earlier = 0
        while earlier < choice and self.generator.cores[choice - earlier - 1] == core:
            earlier += 1
        self._play_nth(core, earlier)

    def _play_far_down(self, choice: int) -> None:
        for core in range(self.generator.tables.core_count):
            if self.generator.tables.has(self.state.playable(), core):
                if self._play_nth(core, choice):
                    return
                choice -= self.generator.found

    def _play_nth(self, core: int, earlier: int) -> bool:
        """Play the move of a core that comes after so many others, if it has that many."""
        self.generator.start(earlier + 1, False)
        self.generator.count_first(earlier)
        self.generator.search_core(core)
        if self.generator.found <= earlier:
            return False
        self.referee.play(core, self.generator.cards, 0, self.generator.tables.size[core])
        return True
