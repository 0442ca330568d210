"""Gives each name in a formula its meaning."""

from collections.abc import Mapping
from fractions import Fraction
from functools import reduce

from outplay import limits
from outplay.document.nodes import TRUTHS
from outplay.formulas.syntax import Syntax, parse
from outplay.formulas.values import Choice, Count, Number, Step, Sum, Term, Value
from outplay.kernel.flow import Fact, Group, Op
from outplay.model.play import FACTS, FUNCTIONS, GROUPS, Formula
from outplay.model.ruleset import Ruleset
from outplay.phrases import closest, quoted, suggestion
from outplay.problems import Fault, Findings, Place, fault

_ZERO, _ONE = Number(Fraction(0)), Number(Fraction(1))
_SIGNS = {"+": Op.ADD, "-": Op.SUBTRACT, "*": Op.MULTIPLY, "/": Op.DIVIDE, "^": Op.POWER}
_SIGNS |= {"<": Op.LESS, "=": Op.EQUAL, "==": Op.EQUAL}


def _not(value: Value) -> Value:
    return Step(Op.EQUAL, (value, _ZERO))


def _binary(sign: str, left: Value, right: Value) -> Value:
    if sign == ">":
        return _binary("<", right, left)
    if opposite := {"!=": "=", "<=": ">", ">=": "<"}.get(sign):
        return _not(_binary(opposite, left, right))
    return Step(_SIGNS[sign], (left, right))


class Resolver:
    def __init__(
        self, formula: Formula, ruleset: Ruleset, cores: Mapping[str, int], findings: Findings
    ) -> None:
        """`cores` holds those of each combination and ladder."""
        assert ruleset.play
        assert ruleset.score
        self._formula = formula
        self._ruleset = ruleset
        self._cores_by_name = cores
        self._findings = findings
        self._terms = [term.name for term in ruleset.score.terms]
        self._groups = [*GROUPS, *(team.name for team in ruleset.play.teams)]

    def resolve(self) -> Value:
        faults = self._findings.faults
        value = self._value(parse(self._formula))
        if self._findings.faults > faults:
            raise Fault
        return value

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
        if name not in (*FACTS, *FUNCTIONS, *self._terms):
            raise self._unknown(node, "fact or term", [*self._terms, *FACTS, *FUNCTIONS], "score")
        if name in FUNCTIONS or len(parts) > {"bid": 0, "plays": 2}.get(name, 1):
            usage = {"floor": "floor(A)", "bid": "bid", "plays": "plays(GROUP) or plays(GROUP, COMBINATION)"}
            remedy = f"write {usage.get(name, f'{name}(A, B)' if name in FUNCTIONS else f'{name} or {name}(GROUP)')}"
            raise fault("bad-formula", f"{quoted(name)} cannot be used like this", self._place(node), remedy)
        group = self._group(parts[0]) if parts else Group.ME.value
        if len(parts) == 2:
            return Count(self._cores(parts[1]), group)
        return Sum(Fact[name.upper()], group) if name in FACTS else Term(name, group)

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
