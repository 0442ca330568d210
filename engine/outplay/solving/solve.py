"""`solve`, and the `Solution` that it gives."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from outplay import limits
from outplay.errors import ArgumentError, LimitError
from outplay.game.compiled_game import Exact
from outplay.game.game import Game
from outplay.game.openings import whole_number
from outplay.kernel.deal.flow import Ends, Phase
from outplay.kernel.values import Move

if TYPE_CHECKING:
    from outplay.solving.searches import Test

_SECONDS_BETWEEN_REPORTS = 0.1


@dataclass(frozen=True, slots=True, kw_only=True)
class Solution:
    """What is None was not found within the limits, or was not asked for. Nothing in it is a guess."""

    wins: bool | None = None
    """Whether the side of the seat to move can force a win."""
    move: Move | str | None = None
    """One that wins. Where the score decides, and is known, the best."""
    moves: tuple[Move | str, ...] | None = None
    """All that win, in the order of `legal_moves`."""
    line: tuple[tuple[int, Move | str], ...] | None = None
    """Turns to the end of the game, each with its seat, in which the result comes about."""
    score: "Exact | None" = None
    """Where the score decides: how far a seat of that side ends ahead of one of the other, on average."""
    by: Literal["going-out", "score"]
    nodes: int = 0


def solve(
    game: Game,
    *,
    all_moves: bool = False,
    by: Literal["going-out", "score"] | None = None,
    seconds: float | None = None,
    nodes: int | None = None,
    memory: int = 512,
    progress: Callable[[int], object] | None = None,
) -> Solution:
    """The result of a game of two sides with all hands open, and best play on both. The game does not change.

    `memory` is in MiB. `progress` is called with the count of nodes, about ten times a second.
    """
    from outplay.kernel.search.transposition_table import TranspositionTable
    from outplay.solving.searches import Stopped, search_for

    _check_solvable(game)
    found = [Solution(by=_goal(game, by))]
    most_nodes = 2**62 if nodes is None else whole_number(nodes, "the number of nodes", 0, 2**62)
    transpositions = TranspositionTable(
        whole_number(memory, "the memory in MiB", 1, 2**20) << 20, most_nodes, _watch(seconds, progress)
    )
    game = game.copy()
    try:
        with suppress(Stopped):
            found.extend(
                _findings(game, search_for(game, transpositions, found[0].by == "score"), found[0], all_moves)
            )
    except RecursionError:
        raise LimitError("this game is too long to solve without the compiled kernel") from None
    return replace(found[-1], nodes=transpositions.nodes)


def _check_solvable(game: Game) -> None:
    if not isinstance(game, Game):
        raise ArgumentError(f"solve takes a Game, not a value of type {type(game).__name__}")
    if game.is_over:
        raise ArgumentError("this game is over, so there is nothing to solve")
    if game._state.phase != Phase.PLAY:
        raise ArgumentError(
            "the play has not begun; finish the auction or exchange first, or use Rules.position"
        )
    if (sides := len(set(game._teams()))) != 2:
        raise ArgumentError(
            f"this game has {sides} side{'s' * (sides > 1)}, and only a game of two has one exact result; "
            "solve a duel, or give the players teams"
        )
    if max(map(len, game.hands)) > limits.SOLVED_HAND:
        raise LimitError(f"a hand has more than the limit of {limits.SOLVED_HAND} cards that can be solved")


def _goal(game: Game, by: object) -> Literal["going-out", "score"]:
    if by not in (None, "going-out", "score"):
        raise ArgumentError('a game is solved by "going-out" or by "score"')
    flow = game._compiled_game.plan.flow
    has_more_to_it = flow.ends != Ends.FIRST_OUT or any(flow.points)
    return "score" if by == "score" or (by is None and has_more_to_it) else "going-out"


def _watch(seconds: object, progress: Callable[[int], object] | None) -> Callable[[int], bool]:
    if seconds is not None and (
        isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0
    ):
        raise ArgumentError("the seconds must be a number that is not below 0")
    if not (progress is None or callable(progress)):
        raise ArgumentError("progress must be a function, which is given the count of nodes")
    start = reported = time.monotonic()

    def report(nodes: int) -> bool:
        nonlocal reported
        now = time.monotonic()
        if progress and now - reported >= _SECONDS_BETWEEN_REPORTS:
            reported = now
            progress(nodes)
        return seconds is None or not seconds <= now - start

    return report


def _findings(game: Game, test: "Test", known: Solution, all_moves: bool) -> Iterator[Solution]:
    """What is known after each step, the most wanted first."""
    value, move = test(game, 0)
    yield (known := replace(known, wins=value > 0, move=move if value > 0 else None))
    if all_moves:
        winning = [move for move in game.legal_moves() if known.wins and test(_after(game, move), 0)[0] > 0]
        yield (known := replace(known, moves=tuple(winning)))
    if known.by == "score":
        value = _exact_value(game, test, value)
    end, side = game.copy(), game._teams()[game._state.turn]
    while not end.is_over:
        is_ours = end._teams()[end._state.turn] == side
        if known.by == "score":
            end.play(test(end, value - is_ours)[1])
        else:  # the losers' moves are all as bad, so they answer whenever they can
            end.play(test(end, 0)[1] if is_ours == known.wins else end.legal_moves()[0])
    line = end.history[len(game.history) :]
    known = replace(known, line=line, move=line[0][1] if known.wins else None)
    yield replace(known, score=_lead(end, side)) if known.by == "score" else known


def _after(game: Game, move: Move | str) -> Game:
    later = game.copy()
    later.play(move)
    return later


def _exact_value(game: Game, test: "Test", bound: int) -> int:
    """Close in on it from a first bound, with each test's answer as the next."""
    least, most = (bound, None) if bound > 0 else (None, bound)
    while least is None or most is None or least < most:
        bar = bound - (least is None) if least is None or most is None else (least + most) // 2
        bound = test(game, bar)[0]
        least, most = (bound, most) if bound > bar else (least, bound)
    return least


def _lead(game: Game, side: int) -> Exact:
    from fractions import Fraction

    pairs = list(zip(game._teams(), game.scores or (), strict=True))
    ours, theirs = (
        [score for team, score in pairs if (team == side) == is_ours] for is_ours in (True, False)
    )
    lead = Fraction(sum(ours)) / len(ours) - Fraction(sum(theirs)) / len(theirs)
    return lead.numerator if lead.denominator == 1 else lead
