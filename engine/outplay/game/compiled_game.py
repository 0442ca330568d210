"""What all deals under one ruleset share: the flow, its tables and its referees."""

from typing import TYPE_CHECKING, TypeAlias

from outplay import limits
from outplay.caching import cached
from outplay.errors import LimitError, OutplayError, RulesetError
from outplay.evaluate.compiled import CompiledRules
from outplay.game.answers import texts_of
from outplay.kernel import codes
from outplay.kernel.deal.deal_base import Referees
from outplay.kernel.deal.flow_tables import FlowTables
from outplay.messages import Message, Phrase, quoted
from outplay.problems import Findings, Problem

if TYPE_CHECKING:
    from fractions import Fraction

    from outplay.tables.flow import Plan

Exact: TypeAlias = "int | Fraction"


class CompiledGame:
    """The rules of whole deals or, for a duel, of two hands and the plays alone."""

    def __init__(self, rules: CompiledRules, plan: "Plan", is_duel: bool) -> None:
        self.rules = rules
        self.deck = rules.deck.cards()
        self.plan = plan
        self.flow = plan.flow
        self.play = None if is_duel else rules.ruleset.play
        self.match = None if is_duel else rules.ruleset.match
        self.variables = () if is_duel else rules.ruleset.variables
        self.players = len(self.flow.shares)
        self.tables = FlowTables(rules.kernel.tables, self.flow)
        self.texts = [texts_of(rules, decision) for decision in self.flow.decisions]
        """By decision, how each of its answers is written."""
        self.referees = Referees(rules.kernel, self.tables, self.texts)
        self.cache: dict[object, object] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return compiled_game_of if self.play else compiled_duel_of, (self.rules,)

    def error(self, code: int, program: int) -> OutplayError:
        """The exception for one of the kernel's errors. `program` is the formula at fault, if one is."""
        if code == codes.TOO_MANY_MOVES:
            return LimitError(
                Message("a hand in this game has more moves, or candidates to rule out, than the limit")
            )
        if code == codes.TOO_FINE:
            return LimitError(
                Message(
                    "to be solved, scores must be under the limit of {limit:,}, "
                    "and their denominators must divide {parts:,}",
                    limit=limits.SOLVED_SCORE,
                    parts=limits.PARTS_OF_A_POINT,
                )
            )
        if code == codes.NO_LEGAL_MOVE:
            place = self.play.place if self.play else self.rules.ruleset.place
            message = Message("a player can be left to lead with no legal move")
            return RulesetError(
                [Problem("no-legal-move", message, place, Message("let every card be played alone"))]
            )
        if code == codes.UNKNOWN_CODE:
            raise NotImplementedError("the kernel has no case for a word or a step of this game")
        formula = self.plan.programs[program][0]
        failure, remedy = _failure(code, quoted(formula.name))
        message = Message("in this deal {failure}", failure=failure)
        return RulesetError([Problem("formula-fails", message, formula.place, remedy)])


def _failure(code: int, formula: str) -> tuple[Phrase, Phrase]:
    """How a formula has failed, and the remedy."""
    if code == codes.TOO_LARGE:
        failure = Message(
            "{formula} passes the limit of {limit:,}", formula=formula, limit=limits.FORMULA_VALUE
        )
        return failure, Message("cap it with min")
    if code == codes.DIVISION_BY_ZERO:
        return Message("{formula} divides by zero", formula=formula), Message('guard the division with "if"')
    if code == codes.FRACTIONAL_POWER:
        failure = Message("{formula} raises to a power that is no whole number", formula=formula)
        return failure, Message("round the power with floor")
    return Message("{formula} is set to a number that is not whole", formula=formula), Message(
        "round it with floor"
    )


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
