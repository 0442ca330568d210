"""Checks for variables, filters, triggers and parts of a match that can never do anything."""

from collections.abc import Iterator
from fractions import Fraction

from outplay.formulas.meanings import words_in
from outplay.formulas.syntax import parse
from outplay.formulas.values import Choice, Number, Stored, Value, leaves
from outplay.game.compiled_game import compiled_game_of
from outplay.kernel.deal.flow import NO_PROGRAM
from outplay.messages import quoted
from outplay.model.play import Formula
from outplay.model.ruleset import Ruleset
from outplay.problems import Problem

from ..analysis.conditions import Moment, never_holds
from ..analysis.deck_moves import DeckMoves
from .finding import Finding

_ZERO = Number(Fraction(0))
_MOMENTS: dict[str, Moment] = {"play": "play", "trick": "trick", "deal": "deal"}
_HINTS = {
    "play": {"pass": "it is asked about plays, and never about a pass"},
    "answer": {"pass": "it is asked about plays, and never about a pass", "lead": "a lead is always in turn"},
    "trick": dict.fromkeys(
        ("table-is", "table-holds", "table-size"), "the winning play is the move, not the table"
    ),
    "between-deals": {"place": 'for the deal before, write "previous-place"'},
}


def parts_of(ruleset: Ruleset) -> set[tuple[str, ...]]:
    """All that the findings here, and those about wild cards, can have as their subject."""
    play, match = ruleset.play, ruleset.match
    names = {
        "variable": [variable.name for variable in ruleset.variables],
        "combination": [combination.name for combination in ruleset.combinations],
        "wilds": [""] * bool(ruleset.wilds),
        "forbid": [rule.name for rule in play.forbid] if play else [],
        "must": [rule.name for rule in play.must] if play else [],
        "out-of-turn": [""] * bool(play and play.out_of_turn),
        "trigger": [trigger.name for trigger in play.triggers] if play else [],
        "exchange": [exchange.name for exchange in match.exchanges] if match else [],
        "first": [""] * bool(match and match.first),
    }
    return {(kind, name) for kind, some in names.items() for name in some}


def idle_variables(deck_moves: DeckMoves) -> Iterator[Finding]:
    """To count itself up is no use of a variable. To reverse ranks or to step an option is."""
    ruleset = deck_moves.rules.ruleset
    if ruleset.play is None:
        return
    plan = compiled_game_of(deck_moves.rules).plan
    changes = [*plan.carried, *(change for trigger in plan.flow.triggers for change in trigger.sets)]
    read = {
        leaf.variable
        for program, (_, value) in enumerate(plan.programs)
        for leaf in leaves(value)
        if isinstance(leaf, Stored) and (leaf.variable, program) not in changes
    }
    for index, variable in enumerate(ruleset.variables):
        name, subject = quoted(variable.name), ("variable", variable.name)
        deletion = f'or delete it (in a variant, with "{variable.name}: null")'
        if not (index in read or variable.reverses or variable.option):
            message, remedy = f"nothing reads the variable {name}", f"use it in a formula, {deletion}"
            yield Finding(Problem("unused-variable", message, variable.place, remedy, "warning"), subject)
        elif index not in dict(changes):
            where = 'under "match"' if variable.option else "in a trigger"
            message, remedy = f"nothing sets the variable {name}", f'give it a "set" {where}, {deletion}'
            yield Finding(Problem("unset-variable", message, variable.place, remedy, "warning"), subject)


def idle_conditions(deck_moves: DeckMoves) -> Iterator[Finding]:
    play = deck_moves.rules.ruleset.play
    if play is None or not deck_moves.live:
        return
    plan = compiled_game_of(deck_moves.rules).plan
    rules: list[tuple[str, str, Formula, Value, Moment]] = []
    for when, test, must in plan.flow.filters:
        formula = plan.programs[test][0]
        value: Value = Choice((plan.programs[when][1], plan.programs[test][1], _ZERO))
        rules.append(("must" if must else "forbid", formula.name, formula, value, "turn" if must else "play"))
    if plan.flow.out_of_turn != NO_PROGRAM:
        rules.append(("out-of-turn", "", *plan.programs[plan.flow.out_of_turn], "answer"))
    for trigger, compiled in zip(play.triggers, plan.flow.triggers, strict=True):
        rules.append(("trigger", trigger.name, *plan.programs[compiled.condition], _MOMENTS[trigger.event]))
    for kind, name, formula, value, moment in rules:
        if never_holds(deck_moves, value, moment):
            what = {"trigger": f"the trigger {quoted(name)}", "out-of-turn": quoted(kind)}
            message = (
                f"{what.get(kind, f'the rule {quoted(name)} under {quoted(kind)}')} can never apply: "
                f"{quoted(formula.on_one_line)} is never true"
            )
            problem = Problem(
                "never-applies",
                message,
                formula.place,
                _remedy(deck_moves.rules.ruleset, formula, moment),
                "warning",
            )
            yield Finding(problem, (kind, name))


def idle_match(deck_moves: DeckMoves) -> Iterator[Finding]:
    match = deck_moves.rules.ruleset.match
    if match is None:
        return
    plan = compiled_game_of(deck_moves.rules).plan
    if match.first and never_holds(deck_moves, plan.programs[plan.flow.later_first][1], "between-deals"):
        message = f'"first" of the match picks nobody: {quoted(match.first.on_one_line)} is never true'
        remedy = _remedy(match.first, "between-deals")
        yield Finding(Problem("nobody-first", message, match.first.place, remedy, "warning"), ("first", ""))
    for exchange, compiled in zip(match.exchanges, plan.flow.exchanges, strict=True):
        givers, takers = plan.programs[compiled.givers], plan.programs[compiled.takers]
        empty = [
            (role, formula, f"{quoted(formula.on_one_line)} is never true")
            for role, (formula, value) in (("giver", givers), ("taker", takers))
            if never_holds(deck_moves, value, "between-deals")
        ] or [
            (role, formula, 'each such seat is in both "from" and "to", and so is in neither')
            for role, (formula, value), (_, other) in (("giver", givers, takers), ("taker", takers, givers))
            if never_holds(deck_moves, Choice((other, _ZERO, value)), "between-deals")
        ]
        for role, formula, cause in empty[:1]:
            message = f"the exchange {quoted(exchange.name)} never has a {role}: {cause}"
            problem = Problem(
                "idle-exchange", message, formula.place, _remedy(formula, "between-deals"), "warning"
            )
            yield Finding(problem, ("exchange", exchange.name))


def _remedy(ruleset: Ruleset, formula: Formula, moment: Moment) -> str:
    used = {word.name for word in words_in(ruleset, parse(formula))}
    hints = [hint for word, hint in _HINTS.get(moment, {}).items() if word in used]
    return "; ".join([*hints[:1], "correct the formula, or delete the rule"])
