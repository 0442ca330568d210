"""Lists a ruleset's `examples`, and adds or removes one, leaving the rest of its text as it is."""

from typing import Annotated, Literal

from annotated_types import Ge

from outplay import OutplayError, Rules, inner
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import parse_play
from outplay.kernel.core import rank_of
from outplay.messages import Message, worded
from outplay.model.ruleset import Example

from ...lint.claims import Kind
from ...lint.examples import check_example
from ...suggest.contradictions import claims_of, contradict, examples_of
from ...suggest.yaml_text import Value, at, line_of_item, value_of, with_item, with_value, without
from ..bodies import body
from ..questions import AboutRules, Cards
from ..refusals import bad_request
from ..sources import Home, layers_of, rules_of
from .example_words import StatedExample, in_words, stated
from .hands import Evaluate

_PATH = ("examples",)


@body
class KeepExample(Evaluate):
    table: Cards | None = None
    """Without it, the example says what the hand is."""
    holds: bool | None = None
    """Whether the hand is to beat the table or, without one, to be a play. The default is what the rules say.

    If it is given, the examples that contradict the new one are taken out.
    """


@body
class AboutAnExample(AboutRules):
    number: Annotated[int, Ge(0)]
    """Its place among the `examples`, counted from 0."""


@body
class Edit:
    text: str
    line: int
    """Where the example is."""
    replaced: list[str]
    """The examples that contradicted it and are gone, in words."""


@body
class WithoutExample:
    text: str


@body
class Examples:
    examples: list[StatedExample]
    """Those about cards."""
    failing: list[int]
    """The numbers of those that the rules do not pass."""


def keep_example(home: Home, question: KeepExample) -> Edit:
    """The ruleset's text with one more example."""
    rules = rules_of(home, question)
    compiled = inner.compiled(rules)
    new = example_for(rules, question, question.hand, question.table, question.holds)
    claims = claims_of(compiled, new)
    implied = claims_of(compiled, _turned_round(new)) if _overturns(compiled, new) else {}
    text, replaced, like = layers_of(rules)[0].text, [], None
    items = _items(text)
    kept = []
    for example, item in zip(examples_of(compiled.ruleset), items, strict=True):
        others = claims_of(compiled, example)
        if question.holds is not None and contradict(implied | claims, others):
            replaced.append(worded(in_words(compiled, example)))
            continue
        kept.append(item)
        if next(iter(others), None) == next(iter(claims)) and claims.items() <= others.items():
            like = item
    if like is None:
        like = {"hand": new.hand, new.claim: new.other}
        like |= {"with": dict(new.settings)} if new.settings else {}
    if replaced:
        text = with_value(text, _PATH, kept if like in kept else [*kept, like])
    edit = with_example(text, like)
    return Edit(text=edit.text, line=edit.line, replaced=replaced)


def _overturns(rules: CompiledRules, example: Example) -> bool:
    """Whether it newly puts one play over another, and so the other under it. Like ranks may beat each other."""
    if example.claim != "beats" or _passes(rules, example):
        return False
    mine, theirs = (
        bytes(map(rank_of, parse_play(rules, text).cards)) for text in (example.hand, example.other)
    )
    return mine != theirs


def _turned_round(example: Example) -> Example:
    return example._replace(hand=example.other, claim="does-not-beat", other=example.hand)


def example_for(
    rules: Rules, question: AboutRules, hand: str, table: str | None, holds: bool | None
) -> Example:
    """A case as an example, at the question's options."""
    compiled, hand = inner.compiled(rules), " ".join(hand.split())
    claim: Literal["is", "beats", "does-not-beat"]
    parse_play(compiled, hand)
    if table is not None:
        other = " ".join(table.split())
        parse_play(compiled, other)
        claim = "beats" if (rules.beats(hand, other) if holds is None else holds) else "does-not-beat"
    elif holds is None and rules.readings(hand):
        claim, other = "is", rules.move(hand).combination
    else:
        claim, other = "is", (Kind.SOMETHING if holds else Kind.NOTHING).value
    names = (key.replace("_", "-") for key in question.options)
    settings = tuple((name, rules.options[name]) for name in names)
    return Example(hand, claim, other, "", settings, compiled.ruleset.place)


def with_example(text: str, example: Value) -> Edit:
    """Adds an example to the text of a ruleset that loads, unless it is there already."""
    if example not in _items(text):
        text = with_item(text, _PATH, example)
    return Edit(text=text, line=line_of_item(text, _PATH, _items(text).index(example)), replaced=[])


def remove_example(home: Home, question: AboutAnExample) -> WithoutExample:
    """The ruleset's text without one of its examples."""
    rules = rules_of(home, question)
    check_number(rules, question.number)
    text = layers_of(rules)[0].text
    rest = [item for number, item in enumerate(_items(text)) if number != question.number]
    return WithoutExample(text=with_value(text, _PATH, rest) if rest else without(text, _PATH))


def list_examples(home: Home, question: AboutRules) -> Examples:
    """A ruleset's examples about cards, in words."""
    rules = inner.compiled(rules_of(home, question))
    about_cards = [(n, e) for n, e in enumerate(examples_of(rules.ruleset)) if isinstance(e, Example)]
    return Examples(
        examples=[stated(rules, number, example) for number, example in about_cards],
        failing=[number for number, example in about_cards if not _passes(rules, example)],
    )


def check_number(rules: Rules, number: int) -> None:
    if not 0 <= number < len(examples_of(inner.compiled(rules).ruleset)):
        raise bad_request(Message("there is no example {number}", number=number))


def _passes(rules: CompiledRules, example: Example) -> bool:
    try:
        varied = rules.varied({name.replace("_", "-"): value for name, value in example.settings})
    except OutplayError:
        return False
    return check_example(Rules(varied), example, whole=True) is None


def _items(text: str) -> list[Value]:
    examples = at(value_of(text), _PATH)
    return examples if isinstance(examples, list) else []
