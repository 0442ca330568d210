"""Gives each name in a formula its meaning."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from operator import or_
from typing import Literal

from outplay import limits
from outplay.document.nodes import TRUTHS
from outplay.formulas.syntax import Syntax, parse
from outplay.formulas.values import (
    AmongCards,
    AmongCores,
    Choice,
    Count,
    Number,
    Sensed,
    Step,
    Stored,
    Sum,
    Term,
    Value,
    is_about_the_move,
)
from outplay.kernel.deal.flow import Group, Op, Pile
from outplay.messages import closest, quoted
from outplay.model.play import FACTS, FUNCTIONS, GROUPS, QUESTIONS, SENSES, Formula
from outplay.model.ruleset import Ruleset
from outplay.phrases import suggestion
from outplay.problems import Fault, Findings, Place, fault

Moment = Literal["move", "deal", "end"]
"""When a formula is worked out: about a move, as a deal begins, or when it is over."""

_ZERO, _ONE = Number(Fraction(0)), Number(Fraction(1))
_SIGNS = {"+": Op.ADD, "-": Op.SUBTRACT, "*": Op.MULTIPLY, "/": Op.DIVIDE, "^": Op.POWER}
_SIGNS |= {"<": Op.LESS, "=": Op.EQUAL, "==": Op.EQUAL}
_USAGE = {"floor": "floor(A)", "min": "min(A, B)", "max": "max(A, B)"}
_USAGE |= {
    "plays": "plays(GROUP) or plays(GROUP, COMBINATION)",
    "is": "is(COMBINATION)",
    "holds": "holds(CARD)",
}
_USAGE |= {"table-is": "table-is(COMBINATION)", "table-holds": "table-holds(CARD)"}
_USAGE |= {"in-hand": "in-hand(CARD), in-hand(COMBINATION) or in-hand(COMBINATION, SIZE)"}


def _not(value: Value) -> Value:
    return Step(Op.EQUAL, (value, _ZERO))


def _binary(sign: str, left: Value, right: Value) -> Value:
    if sign == ">":
        return _binary("<", right, left)
    if opposite := {"!=": "=", "<=": ">", ">=": "<"}.get(sign):
        return _not(_binary(opposite, left, right))
    return Step(_SIGNS[sign], (left, right))


def _conjuncts(node: Syntax) -> list[Syntax]:
    return [part for side in node.parts for part in _conjuncts(side)] if node.kind == "both" else [node]


def _all(values: list[Value]) -> Value:
    return reduce(lambda first, second: Choice((first, second, _ZERO)), values) if values else _ONE


class Resolver:
    def __init__(
        self,
        formula: Formula,
        moment: Moment,
        ruleset: Ruleset,
        cores: Mapping[str, int],
        from_size: Callable[[int], int],
        findings: Findings,
    ) -> None:
        """`cores` holds those of each combination and ladder, and `from_size` gives those of a size or more."""
        assert ruleset.play
        assert ruleset.score
        self._formula = formula
        self._ruleset = ruleset
        self._cores_by_name = cores
        self._findings = findings
        self._moment = moment
        self._from_size = from_size
        self._terms = [term.name for term in ruleset.score.terms]
        if formula not in ruleset.score.formulas.values():
            self._terms.append("total")
        self._variables = [variable.name for variable in ruleset.variables]
        self._groups = [*GROUPS, *(team.name for team in ruleset.play.teams)]

    def resolve(self) -> Value:
        faults = self._findings.faults
        value = self._value(parse(self._formula))
        if self._findings.faults > faults:
            raise Fault
        return value

    def resolve_apart(self) -> tuple[Value, Value]:
        """Two conditions that make the formula when joined by "and". Only the second is about the move."""
        whole = self.resolve()
        demands = [self._value(node) for node in _conjuncts(parse(self._formula))]
        when = [value for value in demands if not is_about_the_move(value)]
        if not when:
            return _ONE, whole
        return _all(when), _all([value for value in demands if is_about_the_move(value)])

    def _value(self, node: Syntax) -> Value:
        with self._findings:
            return self._named(node) if node.kind in ("name", "call") else self._unnamed(node)
        return _ZERO

    def _unnamed(self, node: Syntax) -> Value:
        if node.kind == "number":
            if len(node.word) > len(str(limits.FORMULA_VALUE)) - 1:
                message = f"{quoted(node.word)} has too many digits"
                raise fault("too-large", message, self._place(node), "use a number of up to 18")
            return Number(Fraction(node.word))
        first, *rest = map(self._value, node.parts)
        match node.kind:
            case "choice":
                return Choice((first, rest[0], rest[1]))
            case "either":
                return Choice((first, _ONE, _not(_not(rest[0]))))
            case "both":
                return Choice((first, _not(_not(rest[0])), _ZERO))
            case "denial":
                return _not(first)
            case "negative":
                return _binary("-", _ZERO, first)
        return _binary(node.word, first, rest[0])

    def _named(self, node: Syntax) -> Value:
        name, parts = node.word, node.parts
        if name == "floor" and len(parts) == 1:
            return Step(Op.FLOOR, (self._value(parts[0]),))
        if name in ("min", "max") and len(parts) > 1:
            return reduce(lambda a, b: Step(Op[name.upper()], (a, b)), map(self._value, parts))
        if name in ("true", "false") and not parts:
            return _ONE if TRUTHS[name] else _ZERO
        known = [*self._terms, *self._variables, *FACTS, *SENSES, *FUNCTIONS, *QUESTIONS]
        if name not in known:
            section = "variables" if self._deletion(node, "variables") else "score"
            raise self._unknown(node, "fact or term", known, section)
        self._check_moment(node)
        if name in QUESTIONS and parts:
            return self._question(node)
        most = 0 if name in (*SENSES, "bid", "deals") else 2 if name == "plays" else 1
        if name in (*FUNCTIONS, *QUESTIONS) or len(parts) > most:
            usage = _USAGE.get(name, f"{name} or {name}(GROUP)" if most else name)
            raise fault(
                "bad-formula", f"{quoted(name)} cannot be used like this", self._place(node), f"write {usage}"
            )
        if name in SENSES:
            return Sensed(SENSES[name])
        group = self._group(parts[0]) if parts else Group.ME.value
        if len(parts) == 2:
            return Count(self._cores(parts[1]), group)
        if name in self._variables:
            return Stored(self._variables.index(name), group)
        return Sum(FACTS[name], group) if name in FACTS else Term(name, group)

    def _check_moment(self, node: Syntax) -> None:
        name = node.word
        if name in (*self._terms, "won") and self._moment != "end":
            message = f"{quoted(name)} is known only when the deal is over"
            raise fault("bad-formula", message, self._place(node), "use a fact or a variable")
        in_play = name in (*SENSES, *QUESTIONS, "beaten") and name != "in-hand"
        if (in_play and self._moment != "move") or (name == "mover" and self._moment == "end"):
            message = f"{quoted(name)} is about a turn, and this formula is not"
            raise fault("bad-formula", message, self._place(node), "let a trigger keep it in a variable")

    def _question(self, node: Syntax) -> Value:
        name, parts = node.word, node.parts
        pile = Pile.HAND if name == "in-hand" else Pile.TABLE if name.startswith("table") else Pile.MOVE
        if name.endswith("is"):
            return AmongCores(reduce(or_, map(self._cores, parts)), pile)
        if pile == Pile.HAND and (
            parts[0].word in self._cores_by_name or parts[0].word not in self._formula.cards
        ):
            size = parts[-1].word if len(parts) > 1 else "1"
            if len(parts) > 2 or not (size.isdecimal() and len(size) < 4):
                raise fault(
                    "bad-formula",
                    f"{quoted(name)} cannot be used like this",
                    self._place(node),
                    f"write {_USAGE[name]}",
                )
            return AmongCores(self._cores(parts[0]) & self._from_size(int(size)), pile)
        for part in parts:
            if part.kind not in ("name", "number") or part.word not in self._formula.cards:
                message = f"{quoted(part.word)} is not a card or a rank of this deck"
                raise fault(
                    "not-in-deck",
                    message,
                    self._place(part),
                    f"write {_USAGE[name]}, with commas between cards",
                )
        return AmongCards(frozenset[int]().union(*(self._formula.cards[part.word] for part in parts)), pile)

    def _group(self, node: Syntax) -> int:
        if node.kind == "name" and node.word in self._groups:
            return self._groups.index(node.word)
        if node.word in self._cores_by_name:
            message = f"{quoted(node.word)} is not a group of seats"
            raise fault(
                "unknown-fact", message, self._place(node), f"say whose, as in plays(all, {node.word})"
            )
        raise self._unknown(node, "group of seats", self._groups, "play")

    def _cores(self, node: Syntax) -> int:
        if node.kind in ("name", "number"):
            if node.word in self._cores_by_name:
                return self._cores_by_name[node.word]
            if deleted := self._deletion(node, "combinations") or self._deletion(node, "ladders"):
                message = f"deleting {quoted(node.word)} also drops its mention at {self._formula.place}"
                self._findings.add(
                    "dropped-mention", message, deleted, "check that nothing should take its place", "note"
                )
                return 0
            if node.word in self._ruleset.unread:
                raise Fault
        raise self._unknown(node, "combination or ladder", list(self._cores_by_name), "")

    def _deletion(self, node: Syntax, section: str) -> Place | None:
        return self._formula.deleted_later.get((section, node.word))

    def _unknown(self, node: Syntax, kind: str, choices: list[str], section: str) -> Fault:
        if deleted := self._deletion(node, section):
            message = f"{quoted(node.word)} is deleted here, but {self._formula.place} still uses it"
            return fault("unknown-name", message, deleted, "keep it, or change what uses it")
        remedy = suggestion(node.word, choices, "names")
        if node.word.partition("-")[0] in choices and not closest(
            node.word, [c for c in choices if "-" in c]
        ):
            remedy = "to subtract, put spaces around the minus sign"
        message = (
            f"there is no {kind} {quoted(node.word)}"
            if node.word.strip("+-*/^<=>!")
            else f"a {kind} goes here"
        )
        return fault("unknown-fact", message, self._place(node), remedy)

    def _place(self, node: Syntax) -> Place:
        return self._formula.within(node.offset, len(node.word))
