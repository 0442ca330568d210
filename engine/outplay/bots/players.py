"""The bots. With a seed, the same views in the same order get the same moves on every machine."""

from collections.abc import Callable
from math import ceil, copysign, log2, sqrt
from typing import TypeAlias

from outplay.bots.sampling import determinizer_for
from outplay.errors import ArgumentError
from outplay.game.openings import seed_of, whole_number
from outplay.game.view import View
from outplay.kernel import intrinsics
from outplay.kernel.deal.flow import PASS
from outplay.kernel.search.determinizer import Determinizer
from outplay.kernel.values import Move

Bot: TypeAlias = Callable[[View], Move | str]

_MOST_PLAYS_TRIED = 11
_WORK_OF_AN_EFFORT = 1_000


def _choices(view: View) -> list[Move | str]:
    if not isinstance(view, View):
        raise ArgumentError("a bot takes a View, as in bot(game.view(game.turn))")
    if not (choices := view.legal_moves()):
        cause = "the game is over" if view.turn is None else f"seat {view.seat} has no move now"
        raise ArgumentError(f"a bot takes the view of the seat to move, and {cause}")
    return choices


def _as_a_move(view: View, determinizer: Determinizer, choice: Move | int) -> Move | str:
    if isinstance(choice, Move):
        return choice
    return "pass" if choice == PASS else view.legal_moves()[determinizer.options().index(choice)]


def _habit(view: View, choices: list[Move | str], determinizer: Determinizer) -> Move | int:
    """The habits list moves in a guessed deal, where a filter may allow others than it does in the real one."""
    choice = determinizer.by_habit()
    if not view._compiled_game.plan.flow.has_formulas or _as_a_move(view, determinizer, choice) in choices:
        return choice
    plays = [play for play in choices if isinstance(play, Move)]
    costs = determinizer.costs(plays)
    return plays[costs.index(min(costs))]


class RandomBot:
    """Takes each legal move equally often."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed_of(seed)

    def __call__(self, view: View) -> Move | str:
        choices = _choices(view)
        self._seed = intrinsics.next_seed(self._seed)
        return choices[intrinsics.below(self._seed, len(choices))]


class GreedyBot:
    """Sheds low cards and whole ranks, keeps trumps until they are needed, and lets a partner's play stand."""

    def __call__(self, view: View) -> Move | str:
        if len(choices := _choices(view)) == 1:
            return choices[0]
        with determinizer_for(view, sample=False) as determinizer:
            return _as_a_move(view, determinizer, _habit(view, choices, determinizer))


class SearchBot:
    """Deals the unseen cards at random, plays each likely move out greedily, and takes the best on average.

    Its time goes by `effort`, which counts work and not the clock.
    """

    def __init__(self, seed: int | None = None, *, effort: int = 100) -> None:
        self._seed = seed_of(seed)
        self._work = _WORK_OF_AN_EFFORT * whole_number(effort, "the effort", 1, 100_000)

    def __call__(self, view: View) -> Move | str:
        if len(choices := _choices(view)) == 1:
            return choices[0]
        with determinizer_for(view, sample=True) as determinizer:
            left = list(
                dict.fromkeys([_habit(view, choices, determinizer), *self._likely(choices, determinizer)])
            )
            sums = dict.fromkeys(left, 0.0)
            rounds = max(1, ceil(log2(len(left))))
            while len(left) > 1:  # the worse half drops out, so that the close calls get most of the work
                self._seed = intrinsics.next_seed(self._seed)
                seed = intrinsics.below(self._seed, 2**32 - 1) << 24
                for choice, leads in zip(
                    left, determinizer.try_out(left, seed, self._work // rounds), strict=True
                ):
                    for lead in leads:  # the root keeps a rare large stake from outweighing many wins
                        sums[choice] += copysign(sqrt(abs(lead)), lead)
                left = sorted(left, key=lambda choice: -sums[choice])[: (len(left) + 1) // 2]
            return _as_a_move(view, determinizer, left[0])  # the habit wins a tie

    @staticmethod
    def _likely(choices: list[Move | str], determinizer: Determinizer) -> list[Move | int]:
        """The cheapest of each kind of play, then the next cheapest, and so on."""
        plays = [choice for choice in choices if isinstance(choice, Move)]
        seen: dict[object, int] = {}
        ranked = []
        for cost, index in (
            sorted(zip(determinizer.costs(plays), range(len(plays)), strict=True)) if plays else ()
        ):
            kinds = plays[index]._core, plays[index].combination
            ranked.append((tuple(seen.get(kind, 0) for kind in kinds), cost, index))
            seen.update({kind: seen.get(kind, 0) + 1 for kind in kinds})
        others = determinizer.options() or [PASS] * ("pass" in choices)
        best: list[Move | int] = [plays[index] for *_, index in sorted(ranked)[:_MOST_PLAYS_TRIED]]
        return [*best, *others[-_MOST_PLAYS_TRIED:]]
