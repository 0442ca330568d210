"""Sets up the kernel's search that suits a game, behind one way of asking."""

from collections.abc import Callable

from outplay.bots.heuristics import heights, trumps
from outplay.caching import cached
from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import CompiledGame
from outplay.game.game import Game
from outplay.kernel.deal.flow import PASS, Ends, ErrorCode, Fact, Op
from outplay.kernel.deal.referee import Referee
from outplay.kernel.search import subhand_moves
from outplay.kernel.search.go_out_solver import GoOutSolver
from outplay.kernel.search.greedy_policy import GreedyPolicy
from outplay.kernel.search.minimax import Minimax
from outplay.kernel.search.transposition_table import TranspositionTable
from outplay.kernel.values import Move
from outplay.model.ruleset import Combination

Test = Callable[[Game, int], tuple[int, Move | str]]
"""For a game that follows from the first, and a bar: a least value above the bar, or a greatest not above it.

Values are for the side that was to move in the first game. If the answer suits the seat to move, the move gets it.
"""


class Stopped(Exception):
    """The search has used up what it was allowed."""


def search_for(game: Game, transpositions: TranspositionTable, by_score: bool) -> Test:
    compiled_game, flow = game._compiled_game, game._compiled_game.plan.flow
    kernel, hands = compiled_game.rules.kernel, game.hands
    moves = [kernel.every_move(hand, game._state.shown) for hand in hands]
    is_a_race = (
        not (by_score or flow.has_formulas or flow.shows_card)
        and (flow.ends == Ends.FIRST_OUT or compiled_game.players == 2)
        and (not flow.binding_pass or compiled_game.players == 2)
        and subhand_moves.is_small_enough(
            compiled_game.rules.kinds.by_card, [hand._cards for hand in hands], moves
        )
    )
    if is_a_race:
        parts = subhand_moves.SubhandMoves(
            game._state, moves, game.table, _lanes(compiled_game.rules), transpositions
        )
        race = GoOutSolver(game._state, parts, transpositions)

        def test(later: Game, bar: int) -> tuple[int, Move | str]:
            side, cards, core = race.winner(later._state, later.table)
            _check(
                compiled_game,
                transpositions,
                ErrorCode.NO_LEGAL_MOVE * (side < 0 and not transpositions.stopped),
                0,
            )
            return 2 * side - 1, "pass" if core == PASS else kernel.move(core, cards, False)

        return test

    card_room = max(sum(len(move._cards) for move in some) for some in moves)
    referee = Referee(kernel, compiled_game.tables, max(map(len, moves)), card_room)
    policy = GreedyPolicy(referee, heights(compiled_game.rules), trumps(compiled_game.rules))
    minimax = Minimax(game._state, policy, transpositions, _rows(compiled_game, by_score), by_score)

    def test_fully(later: Game, bar: int) -> tuple[int, Move | str]:
        value, cards, core = minimax.test(later._state, bar)
        _check(compiled_game, transpositions, *minimax.error_code())
        return value, "pass" if core == PASS else kernel.move(core, cards, False)

    return test_fully


def _check(
    compiled_game: CompiledGame, transpositions: TranspositionTable, trouble: int, program: int
) -> None:
    if transpositions.error:
        raise transpositions.error
    if trouble:
        raise compiled_game.error(trouble, program)
    if transpositions.stopped:
        raise Stopped


@cached
def _lanes(rules: CompiledRules) -> list[int]:
    """By core, a number shared by those that differ only in their ranks and suits, and that rules treat alike."""
    clauses = rules.relation.clauses
    sides = [side for by, over, rule in clauses if not isinstance(rule, Combination) for side in (by, over)]
    numbers: dict[object, int] = {}
    return [
        numbers.setdefault(
            (p.combination.name, p.size, p.full_size, *(side >> core & 1 for side in sides)), len(numbers)
        )
        for core, p in enumerate(rules.patterns)
    ]


def _rows(compiled_game: CompiledGame, by_score: bool) -> list[int]:
    """The rows of the state that the rest of the game, or its result, may depend on."""
    flow = compiled_game.plan.flow
    programs = flow.programs if by_score else flow.programs[flow.terms :]
    read = {row for program in programs for op, row, _ in program if op == Op.ROW}
    reversing = {
        compiled_game.row_of(index) for index, variable in enumerate(flow.variables) if variable.mode
    }
    return sorted((read | reversing | {Fact.PLACE.value}) - {Fact.PREVIOUS_PLACE, Fact.WON})
