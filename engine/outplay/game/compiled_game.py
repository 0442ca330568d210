"""What all games under one ruleset share: the kernel's laws, and its referees."""

from typing import TYPE_CHECKING, TypeAlias

from outplay import limits
from outplay.caching import cached
from outplay.errors import LimitError, OutplayError, RulesetError
from outplay.evaluate.compiled import CompiledRules
from outplay.kernel.deal.flow import STORED, ErrorCode
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.kernel.deal.referee import Referee
from outplay.messages import Message, quoted
from outplay.problems import Findings, Problem

if TYPE_CHECKING:
    from fractions import Fraction

    from outplay.tables.flow import Plan

Exact: TypeAlias = "int | Fraction"

_CAUSES = {
    ErrorCode.TOO_LARGE: (f"passes the limit of {limits.FORMULA_VALUE:,}", "cap it with min"),
    ErrorCode.DIVISION_BY_ZERO: ("divides by zero", 'guard the division with "if"'),
    ErrorCode.FRACTIONAL_POWER: ("raises to a power that is no whole number", "round the power with floor"),
    ErrorCode.NOT_WHOLE: ("is set to a number that is not whole", "round it with floor"),
}


class CompiledGame:
    def __init__(self, rules: CompiledRules, plan: "Plan", is_duel: bool) -> None:
        self.rules = rules
        self.plan = plan
        self.play = None if is_duel else rules.ruleset.play
        self.match = None if is_duel else rules.ruleset.match
        self.variables = () if is_duel else rules.ruleset.variables
        self.players = len(plan.flow.shares)
        self.tables = FlowTables(rules.kernel.tables, plan.flow)
        self.idle: list[Referee] = []
        self.cache: dict[object, object] = {}

    def row_of(self, variable: int) -> int:
        return STORED + self.plan.flow.counters + variable

    def error(self, trouble: int, program: int) -> OutplayError:
        if trouble == ErrorCode.TOO_MANY_MOVES:
            return LimitError("a hand in this game has more moves, or candidates to rule out, than the limit")
        if trouble == ErrorCode.TOO_FINE:
            return LimitError(
                f"to be solved, scores must be under the limit of {limits.SOLVED_SCORE:,}, "
                f"and their denominators must divide {limits.PARTS_OF_A_POINT:,}"
            )
        if trouble == ErrorCode.NO_LEGAL_MOVE:
            place = self.play.place if self.play else self.rules.ruleset.place
            message = "a player can be left to lead with no legal move"
            return RulesetError([Problem("no-legal-move", message, place, "let every card be played alone")])
        formula = self.plan.programs[program][0]
        cause, remedy = _CAUSES[ErrorCode(trouble)]
        return RulesetError(
            [Problem("formula-fails", f"in this deal {quoted(formula.name)} {cause}", formula.place, remedy)]
        )


def exact(above: int, below: int) -> Exact:
    return above if below == 1 else _fraction(above, below)


def _fraction(above: int, below: int) -> "Fraction":
    from fractions import Fraction

    return Fraction(above, below)


@cached
def _compiled(rules: CompiledRules) -> tuple[CompiledGame | None, list[Problem]]:
    from outplay.tables.flow import plan_of

    findings, compiled_game = Findings(), None
    with findings:
        compiled_game = CompiledGame(rules, plan_of(rules.ruleset, rules.relation, findings), is_duel=False)
    return compiled_game, findings.problems()


def check_formulas(rules: CompiledRules, findings: Findings) -> bool:
    """Compiles the formulas now, and adds their problems to the findings. Returns whether they compiled."""
    compiled_game, problems = _compiled(rules.base)
    for problem in problems:
        findings.add(*problem)
    return compiled_game is not None


def compiled_game_of(rules: CompiledRules) -> CompiledGame:
    if rules.ruleset.play is None:
        message = Message(
            '{game} has no "play" section, so it judges hands and duels but not whole deals',
            game=rules.ruleset.name,
        )
        raise RulesetError(
            [Problem("missing-key", message, rules.ruleset.place, Message('add "play" and "score"'))]
        )
    compiled_game, problems = _compiled(rules.base)
    if compiled_game is None:
        raise RulesetError([problem for problem in problems if problem.level == "error"])
    return compiled_game


@cached
def compiled_duel_of(rules: CompiledRules) -> CompiledGame:
    from outplay.tables.flow import duel_plan

    return CompiledGame(rules, duel_plan(len(rules.patterns)), is_duel=True)
