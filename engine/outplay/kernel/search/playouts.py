"""Plays random games to the end, while other threads run."""

from outplay.kernel import codes, intrinsics, random
from outplay.kernel.deal import dealing, fields, tricks
from outplay.kernel.deal.deal_base import DealBase
from outplay.kernel.deal.referee import Referee
from outplay.kernel.deal.state import State

try:
    import cython  # type: ignore[import-untyped, import-not-found, unused-ignore]
except ImportError:
    from outplay.kernel import intrinsics as cython  # type: ignore[no-redef, unused-ignore]

_GAMES_BETWEEN_INTERRUPTS = 1000


def sum_of_playouts(deal: DealBase, games: int, seed: int) -> list[float]:
    """Each seat's total score over random games from the present state of a deal, which does not change."""
    referee = deal.borrow()
    playouts = Playouts(deal.state, referee, seed)
    sums: list[float] = []
    while games > 0 and not referee.context.error:
        sums = playouts.run(min(games, _GAMES_BETWEEN_INTERRUPTS))
        games -= _GAMES_BETWEEN_INTERRUPTS
        intrinsics.check_signals()
    deal.give_back(referee, False)
    return sums


class Playouts:
    """Each turn is chosen uniformly from what `legal_moves` would list. No events are logged."""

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
        self.sums = intrinsics.reals(self.buffers, codes.SEATS)

    def run(self, games: int) -> list[float]:
        """Plays so many more, unless there is an error. Returns each seat's sum over all games so far."""
        with cython.nogil:
            for _ in range(games):
                if not self._play_one():
                    break
        return [self.sums[seat] for seat in range(self.start.flow.players)]

    def _play_one(self) -> bool:
        self.state.copy_from(self.start)
        numbers = self.state.numbers
        while numbers[fields.STATUS] != codes.OVER and not self.referee.context.error:
            if numbers[fields.STATUS] == codes.TO_BE_DEALT_AGAIN:
                self.seed = dealing.shuffle(self.state, self.seed)
                self.referee.proceed()
            elif numbers[fields.DECISION] == codes.ORDINARY_TURN or self.referee.wants_a_play():
                self._play_cards()
            else:
                answer = self.referee.answers[self._choose(self.referee.list_answers())]
                self.referee.act(answer, self.generator.cards, 0, 0)
        if not self.referee.machine.run():
            return False
        for seat in range(self.state.flow.players):
            self.sums[seat] += self.referee.machine.score(seat)
        return True

    def _choose(self, choices: int) -> int:
        self.seed = random.next_seed(self.seed)
        return random.below(self.seed, choices)

    def _play_cards(self) -> None:
        self.referee.ready()
        self.generator.start(self.most + 1, False)
        self.generator.count_first(self.most + 1)
        self.generator.search(tricks.playable(self.state))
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
        elif choice < self.generator.room:
            self._play_listed(choice)
        else:
            self._play_far_down(choice)

    def _play_listed(self, choice: int) -> None:
        """The generator has each move's core, so only that core need be searched again for the cards."""
        core = self.generator.cores[choice]
        earlier = 0
        while earlier < choice and self.generator.cores[choice - earlier - 1] == core:
            earlier += 1
        self._play_nth(core, earlier)

    def _play_far_down(self, choice: int) -> None:
        """Finds a move past those whose cores the generator had room for, by searching core after core."""
        cores = tricks.playable(self.state)
        for core in range(self.generator.tables.core_count):
            if self.generator.tables.has(cores, core):
                if self._play_nth(core, choice):
                    return
                choice -= self.generator.found

    def _play_nth(self, core: int, earlier: int) -> bool:
        """Plays the move of a core that comes after so many others, if it has that many."""
        self.generator.start(earlier + 1, False)
        self.generator.count_first(earlier)
        self.generator.search_core(core)
        if self.generator.found <= earlier:
            return False
        self.referee.act(core, self.generator.cards, 0, self.generator.tables.size[core])
        return True
