"""Each term of a score in plain sentences, for the rule sheet and for the working of a score."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from outplay.evaluate.compiled import CompiledRules
from outplay.formulas.syntax import parse
from outplay.formulas.tree import Syntax
from outplay.messages import Capitalized, Joined, Message, MessageIn, Phrase, Spaced, Text
from outplay.model.play import Formula
from outplay.model.ruleset import Ruleset

from .figures import ordinal, signed
from .formulas import LOOSE, SINGLE, Reader, cases_of
from .shapes import chained, fixed_value, is_sign, names_in, truths


class Explanation(NamedTuple):
    """A sentence, or the opening of a list and then its items."""

    opening: Phrase
    items: tuple[Phrase, ...] = ()

    @property
    def on_one_line(self) -> Phrase:
        items = Message("{opening} {items}.", opening=self.opening, items=Joined(Message("; "), self.items))
        return Spaced(items if self.items else self.opening)


def explained(rules: CompiledRules, term: Formula) -> Explanation:
    reader, tree = Reader(rules, term, has_places=True), parse(term)
    if term.name in truths(rules):
        return Explanation(
            Message("A condition, which you meet if {condition}.", condition=reader.truth(tree).whole)
        )
    if by_place := _by_place(rules.ruleset, tree):
        return _sentence(by_place)
    if _is_a_factor(rules.ruleset, term):
        base, steps, tests = reader.product(tree)
        if not (base or tests) and (tree.kind != "choice" or fixed_value(rules.ruleset, tree.parts[2]) == 1):
            return _sentence(Joined(Message(", then "), steps))
    return _as_a_list(reader, tree) or _sentence(reader.number(tree).text)


def _sentence(text: Text) -> Explanation:
    return Explanation(Capitalized(Message("{clauses}.", clauses=text)))


def _as_a_list(reader: Reader, tree: Syntax) -> Explanation | None:
    """For a formula whose parts would be hard to tell apart in one sentence."""
    cases = (
        [(tests, reader.number(value)) for tests, value in cases_of(tree)] if tree.kind == "choice" else []
    )
    if cases[2:] or any(
        amount.binding < SINGLE and (tests or amount.binding == LOOSE) for tests, amount in cases
    ):
        items = [
            Message("if {test}: {amount}", test=reader.all_of(tests), amount=amount.text)
            if tests
            else Message("otherwise: {amount}", amount=amount.text)
            for tests, amount in cases
        ]
        return Explanation(Message("The first of these that applies:"), tuple(items))
    addends = reader.addends(tree) if is_sign(tree, "+", "-") else []
    if addends[1:] and (addends[3:] or any(amount.binding < SINGLE for _, amount in addends)):
        parts = [
            MessageIn("list", "minus {number}", number=amount.within(SINGLE))
            if is_taken
            else Joined("", [amount.text])
            for is_taken, amount in addends
        ]
        return Explanation(Message("Add up:"), tuple(parts))
    base, steps, tests = reader.product(tree) if is_sign(tree, "*", "/") else (None, [], [])
    if base and steps[1:] and not tests:
        return Explanation(Message("Start from {amount}. That is then:", amount=base.text), tuple(steps))
    if base and steps and base.binding == LOOSE and not tests:
        return Explanation(
            Message("Start from {amount}. That is then {step}.", amount=base.text, step=steps[0])
        )
    return None


def _by_place(ruleset: Ruleset, tree: Syntax) -> Text | None:
    """The value for each place, if it depends on nothing else."""
    players = ruleset.play.players if ruleset.play else 0
    found = [fixed_value(ruleset, tree, place) for place in range(1, players + 1)]
    values = [value for value in found if value is not None]
    if len(values) < players or len(set(values)) < 2 or tree.kind == "name":
        return None
    *_, (last, alike) = ((value, len(list(run))) for value, run in groupby(values))
    named = values[:-alike] if alike > 1 else values
    said: list[Text] = [
        Message("{amount} for coming {place}", amount=signed(value), place=ordinal(place))
        for place, value in enumerate(named, 1)
    ]
    said += [Message("otherwise {amount}", amount=signed(last))] if alike > 1 else []
    return Joined(MessageIn("clauses", ", "), said)


def _is_a_factor(ruleset: Ruleset, term: Formula) -> bool:
    """Whether the score uses a term, and only to multiply by."""
    trees = [parse(formula) for formula in ruleset.score.formulas.values()] if ruleset.score else []
    uses = sum(node.word == term.name for tree in trees for node in names_in(ruleset, tree))
    return 0 < uses == sum(node.word == term.name for tree in trees for node in _factors(tree))


def _factors(node: Syntax) -> Iterator[Syntax]:
    if not is_sign(node, "*"):
        for part in node.parts:
            yield from _factors(part)
        return
    for divides, part in chained(node, "*", "/"):
        yield from [part] if part.kind == "name" and not divides else _factors(part)
