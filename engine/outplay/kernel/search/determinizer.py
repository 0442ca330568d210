"""Deals the cards that a seat cannot see at random, and tries moves in the games that result."""

from outplay.kernel import intrinsics
from outplay.kernel.deal import decisions
from outplay.kernel.deal import flow as flows
from outplay.kernel.deal.flow import Phase
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.kernel.deal.referee import Referee
from outplay.kernel.deal.state import State
from outplay.kernel.moves.queries import MoveQueries
from outplay.kernel.search.greedy_policy import GreedyPolicy
from outplay.kernel.values import Move

try:
    import cython  # type: ignore[import-untyped, import-not-found, unused-ignore]
except ImportError:
    from outplay.kernel import intrinsics as cython  # type: ignore[no-redef, unused-ignore]

# Copies of numbers in flow.py. The .pxd file makes them C variables.
PLAY, OVER, PASS = Phase.PLAY.value, Phase.OVER.value, flows.PASS


class Determinizer:
    """Scratch space for one decision at a time. A choice is a `Move`, or a number as in `decisions`."""

    def __init__(self, kernel: MoveQueries, flow: FlowTables, heights: bytes, trumps: bytes) -> None:
        self.buffers: list[bytearray] = []
        self.referee = Referee(kernel, flow)
        self.policy = GreedyPolicy(self.referee, heights, trumps)
        self.sight, self.guess, self.state = State(flow), State(flow), State(flow)
        self.known = State(flow)  # only its cards count: those that each seat surely holds
        self.unseen = intrinsics.blank(self.buffers, self.state.room)
        self.unseen_count = self.seat = 0
        self.knows_teams = True

    def look(self, sight: State, knows_teams: bool, known: tuple[bytes, ...], unseen: bytes) -> None:
        """Take a state as its seat to move sees it, each seat's known cards, and the rest that are in play."""
        flow = self.state.flow
        self.referee.kernel.hand(bytes(sorted(b"".join(known) + unseen)))
        if sight.flow is not flow or len(known) != flow.players or sight.phase >= OVER:
            raise ValueError("this is no turn of a game under these laws")
        self.sight.copy_from(sight)
        self.seat, self.knows_teams = sight.turn, knows_teams
        lack = sight.size[flow.players]
        self.known.size[flow.players] = 0
        for seat in range(flow.players):
            self.known.size[seat] = 0
            for card in known[seat][: sight.size[seat]]:
                self.known.give(seat, card)
            lack += sight.size[seat] - self.known.size[seat]
        if lack > len(unseen):
            raise ValueError("there are too few cards for these hands")
        self.unseen_count = len(unseen)
        for place in range(len(unseen)):
            self.unseen[place] = unseen[place]
        self.referee.bind(self.state)
        self._deal(0)
        self.state.copy_from(self.guess)

    def options(self) -> list[int]:
        """Before the first play, the choices in the order of `legal_moves`."""
        count = decisions.list_options(self.sight, self.referee.options) if self.sight.phase != PLAY else 0
        return [self.referee.options[index] for index in range(count)]

    def by_habit(self) -> Move | int:
        """Where a filter reads what the seat cannot see, this may be no legal choice."""
        self._restart()
        if self.state.phase != PLAY:
            return self.policy.option()
        core = self.policy.core()
        if core == PASS:
            return PASS
        cards = intrinsics.copy_out(
            self.referee.generator.cards, self.policy.start, self.state.flow.tables.size[core]
        )
        return self.referee.kernel.move(core, cards, False)

    def costs(self, moves: list[Move]) -> list[int]:
        """What the habits make of some legal plays."""
        self._restart()
        self.referee.ready()
        costs = []
        for move in moves:
            if not self.state.may_play(move._core, move._cards, len(move._cards)):
                raise ValueError("this is no legal move")
            costs.append(self.policy.cost(move._core, move._cards, 0))
        return costs

    def try_out(self, choices: list[Move | int], seed: int, work: int) -> list[list[float]]:
        """For each legal choice, the lead in score that it ends in, in each of the same guessed deals.

        It goes on until about so many moves have been weighed, and takes one deal at least. A deal in which
        a formula fails may be one that cannot happen, so it counts for no choice.
        """
        results: list[list[float]] = [[] for _ in choices]
        self.policy.work = 0
        while self.policy.work < work:
            seed = self._deal(seed)
            leads = []
            for index in range(len(choices)):
                leads.append(self._try(choices[index]))
                if self.referee.machine.error_code:
                    break
            else:
                for index in range(len(choices)):
                    results[index].append(leads[index])
        return results

    def _restart(self) -> None:
        self.state.copy_from(self.guess)
        self.referee.machine.error_code = 0

    def _try(self, choice: Move | int) -> float:
        self._restart()
        self.policy.work += 8
        if isinstance(choice, Move):
            move = choice
            if not self.state.may_play(move._core, move._cards, len(move._cards)):
                raise ValueError("this is no legal move")
            self.referee.play(move._core, move._cards, 0, len(move._cards))
        elif self.state.phase == PLAY and choice == PASS and self.state.table >= 0:
            self.referee.play(PASS, self.unseen, 0, 0)
        elif decisions.may_say(self.state, choice):
            self.referee.say(choice)
        else:
            raise ValueError("this is no legal move")
        with cython.nogil:
            while self.state.phase < OVER and not self.referee.machine.error_code:
                self.policy.take_turn()
        return self._lead() if self.state.phase == OVER and self.referee.machine.run() else 0.0

    def _lead(self) -> float:
        """The seat's score, less the mean of its opponents'."""
        theirs, opponents = 0.0, 0
        for seat in range(self.state.flow.players):
            if self.state.team[seat] != self.state.team[self.seat]:
                theirs += self.referee.machine.score(seat)
                opponents += 1
        return self.referee.machine.score(self.seat) - theirs / max(1, opponents)

    def _deal(self, seed: int) -> int:
        """Fill `guess`. Returns the next seed."""
        self.guess.copy_from(self.sight)
        dealt = 0
        for seat in range(self.guess.flow.players + 1):
            self.guess.size[seat] = 0
            for place in range(self.known.size[seat]):
                self.guess.give(seat, self.known.cards[seat * self.known.room + place])
            while self.guess.size[seat] < self.sight.size[seat]:
                seed = intrinsics.next_seed(seed)
                place = dealt + intrinsics.below(seed, self.unseen_count - dealt)
                self.unseen[dealt], self.unseen[place] = self.unseen[place], self.unseen[dealt]
                self.guess.give(seat, self.unseen[dealt])
                dealt += 1
        for seat in range(self.guess.flow.players):
            if not self.knows_teams and self.guess.shown >= 0 and self.guess.copies(seat, self.guess.shown):
                self.guess.team[seat] = self.guess.team[self.guess.declarer]
        return seed
