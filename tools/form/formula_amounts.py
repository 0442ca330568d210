"""The controls for the amounts inside formulas: stakes, multipliers and the target of a match.

A number is an amount if a formula gives it as a result, multiplies or divides by it, or raises it to a power. One in a
condition or a sum is left alone, as it mostly counts places or cards. Equal amounts in one formula change together.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from outplay.document.assemble import Document
from outplay.document.nodes import Text as Written
from outplay.formulas.syntax import parse
from outplay.formulas.tree import Syntax, tree_if_sound
from outplay.language import words
from outplay.messages import Capitalized, Message, Phrase, Text
from outplay.model.play import Formula

from ..suggest.edits import Change
from ..suggest.written import value_of
from ..suggest.yaml_text import Path
from ..words.conditions import match_sentences
from ..words.formulas import Reader
from ..words.names import term_title
from ..words.scores import explained
from ..words.shapes import COMPARISONS, is_sign
from .controls import Control, is_whole
from .edited_rules import EditedRules, node_at

_LARGEST = 100_000
_LONGEST_WORDED_IN_FULL = 70
_TRUTHS = ("0", "1")
"""As results and limits, these mostly stand for no and yes."""
_NUMBER = re.compile(r"(?<![\w$.])(?<!\w-)([0-9]+)(?![\w.])")


class _Amount(NamedTuple):
    number: Syntax
    route: tuple[int, ...]
    """Which part to take at each step, from the whole formula to the part that the amount is worded in."""
    least: int


_Finder = Callable[[Syntax], Iterator[_Amount]]


def score_controls(edited: EditedRules) -> Iterator[Control]:
    if not (score := edited.ruleset.score):
        return
    # A term that is compared with something counts places or cards.
    compared = {name for formula in score.formulas.values() for name in _compared_in(parse(formula))}
    find = partial(_amounts, is_zero_sum=score.zero_sum)
    for name, formula in score.formulas.items():
        path = ("score", "total") if name == words.TOTAL.name else ("score", "terms", name)
        title = Capitalized(term_title(edited.ruleset, name))
        if name not in compared:
            yield from _controls(edited, path, title, find, partial(_in_words, edited, formula))


def _compared_in(node: Syntax) -> Iterator[str]:
    for part in node.parts:
        yield from [part.word] if is_sign(node, *COMPARISONS) else _compared_in(part)


def target_controls(edited: EditedRules) -> Iterator[Control]:
    def note(amount: _Amount, is_alone: bool) -> Text:
        assert edited.ruleset.play
        return match_sentences(edited.rules, edited.ruleset.play)["match-ends"]

    yield from _controls(edited, ("match", "ends"), Message("End of the match"), _thresholds, note)


def _formula_at(document: Document | None, path: Path) -> str:
    """The formula with its `$name`s. It is empty if there is none, or if its options' names cannot be told."""
    node = node_at(document, path)
    return (
        str(value_of(node)) if isinstance(node, Written) and (node.place.width or not node.settings) else ""
    )


def _controls(
    edited: EditedRules, path: Path, title: Phrase, find: _Finder, note: Callable[[_Amount, bool], Text]
) -> Iterator[Control]:
    text, usual = _formula_at(edited.document, path), _formula_at(edited.usual, path)
    pieces, usual_pieces = _NUMBER.split(text), _NUMBER.split(usual)
    is_like_the_usual = pieces[::2] == usual_pieces[::2]
    # The usual numbers decide which are amounts, so that a control stays when its number becomes 0 or 1.
    model = usual if is_like_the_usual else text
    tree = tree_if_sound(model.replace("$", "_"))
    places = {match.start(): 2 * index + 1 for index, match in enumerate(_NUMBER.finditer(model))}
    groups: dict[str, dict[int, _Amount]] = defaultdict(dict)
    for amount in find(tree) if tree else ():
        if amount.number.offset in places and is_whole(amount.number.word):
            groups[amount.number.word][places[amount.number.offset]] = amount
    for word, amounts in groups.items():
        first = min(amounts)
        yield Control(
            key="/".join((*path, str(first // 2))),
            kind="number",
            title=title,
            note=note(amounts[first], len(groups) == 1),
            value=pieces[first],
            usual=word if is_like_the_usual else None,
            numbers=range(max(amount.least for amount in amounts.values()), _LARGEST + 1),
            path=path,
            changes_for=partial(_changes, edited, path, pieces, set(amounts)),
        )


def _changes(
    edited: EditedRules, path: Path, pieces: list[str], places: set[int], value: str
) -> list[Change]:
    return [edited.setting(path, "".join(value if i in places else piece for i, piece in enumerate(pieces)))]


def _number_in(node: Syntax) -> Syntax | None:
    node = node.parts[0] if node.kind == "negative" else node
    return node if node.kind == "number" else None


def _mentions(node: Syntax, word: str) -> bool:
    return node.word == word or any(_mentions(part, word) for part in node.parts)


def _amounts(node: Syntax, route: tuple[int, ...] = (), *, is_zero_sum: bool) -> Iterator[_Amount]:
    if not route and (number := _number_in(node)) and number.word not in _TRUTHS:
        yield _Amount(number, route, 0)
    # What a declarer gets for each opponent's stake cannot change alone, or the scores would not add up.
    if node.kind == "choice" and is_zero_sum and _mentions(node.parts[0], words.DECLARER.name):
        return
    is_a_product, is_a_power = is_sign(node, "*", "/"), is_sign(node, "^")
    if not (is_a_product or is_a_power or is_sign(node, "+", "-") or node.kind in ("choice", "negative")):
        return
    for index, part in enumerate(node.parts):
        if (node.kind == "choice" and index == 0) or (is_a_power and index == 1):
            continue
        if not (number := _number_in(part)):
            yield from _amounts(part, (*route, index), is_zero_sum=is_zero_sum)
        elif is_a_product or is_a_power:
            yield _Amount(number, route, int(is_a_power or node.word == "/"))
        elif node.kind == "choice" and number.word not in _TRUTHS:
            yield _Amount(number, (*route, index), 0)


def _thresholds(node: Syntax) -> Iterator[_Amount]:
    for part in node.parts if node.kind in ("both", "either") else ():
        yield from _thresholds(part)
    for part in node.parts if is_sign(node, "<", "<=", ">", ">=") else ():
        if (number := _number_in(part)) and number.word not in _TRUTHS:
            yield _Amount(number, (), 0)


def _in_words(edited: EditedRules, formula: Formula, amount: _Amount, is_alone: bool) -> Text:
    """A short term in full, or else the part that an amount belongs to, with the conditions on which that counts."""
    whole = explained(edited.rules, formula)
    if is_alone and not whole.items and len(formula.on_one_line) <= _LONGEST_WORDED_IN_FULL:
        return whole.on_one_line
    reader, node = Reader(edited.rules, formula, has_places=True), parse(formula)
    tests: list[Syntax] = []
    step = node
    for index in amount.route:
        tests += node.parts[:1] if node.kind == "choice" and index == 1 else ()
        step = node if is_sign(node, "/") and index == 1 else node.parts[index]  # A divisor is worded as one.
        node = node.parts[index]
    said = reader.number(node).text
    if is_sign(node, "^") and (steps := reader.product(step).steps):
        said = steps[-1]
    elif _number_in(node) and amount.route[-1:] == (2,):
        said = Message("otherwise: {amount}", amount=said)
    elif tests:
        said = Message("if {test}: {amount}", test=reader.all_of(tests), amount=said)
    return Capitalized(Message("{clauses}.", clauses=said))
