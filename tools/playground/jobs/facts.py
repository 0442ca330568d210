"""The facts of a deal that stand beside the hand, such as the bid, the variables and the unseen cards."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from outplay import View, inner
from outplay.evaluate.card_phrases import card_phrase, cards_phrase, rank_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.kernel.core import rank_of
from outplay.kernel.deal import fields
from outplay.messages import Message, MessageIn, Printed, Text
from outplay.model.play import Variable

from ...terminal.display import has_a_stock
from ...words.cards import value_title
from ...words.variables import asks_of, is_a_call, value_in_words, variable_title
from ..bodies import body


class Fact(NamedTuple):
    name: str
    title: Text
    value: Text
    """In English, cards and the values of options are as the rules write them."""
    variable: Variable | None = None
    cards: bytes = b""


@body
class Unseen:
    rank: str
    count: int


def unseen_by(view: View) -> list[Unseen]:
    """Each rank of the deck, from high to low."""
    rules, counts = inner.compiled(view), Counter(map(rank_of, inner.cards_of(view.unseen)))
    ranks = filter(rules.deck.of_rank, reversed(range(len(rules.deck.ranks))))
    return [Unseen(rank=rules.names.rank(rank), count=counts[rank]) for rank in ranks]


def calls_of(view: View, seat: int) -> Iterator[Text]:
    """What a seat is known to have said, in answer to the deal's own questions."""
    ruleset = inner.compiled(view).ruleset
    for variable in ruleset.variables:
        title, row = variable_title(ruleset, variable.name), row_of(view, variable)
        if row and asks_of(ruleset, variable) and row[seat] != variable.start:
            yield (
                title
                if is_a_call(ruleset, variable)
                else Message("{title} {value}", title=title, value=row[seat])
            )


def row_of(view: View, variable: Variable) -> tuple[int, ...]:
    """Empty for a variable that is secret, or that has no number for each seat."""
    value = view.variables.get(variable.name)
    return value if isinstance(value, tuple) else ()


def facts_of(view: View) -> Iterator[Fact]:
    rules = inner.compiled(view)
    if view.bid:
        yield Fact("bid", MessageIn("fact", "bid"), str(view.bid))
    if view.kitty:
        kitty = inner.cards_of(view.kitty)
        yield Fact("kitty", MessageIn("fact", "kitty"), cards_phrase(rules, kitty), cards=kitty)
    if view.shown:
        card = inner.knowledge_of(view).deal.state.number(fields.SHOWN_CARD)
        yield Fact("shown", MessageIn("fact", "shown"), card_phrase(rules, card), cards=bytes([card]))
    if has_a_stock(view):
        yield Fact("stock", MessageIn("fact", "stock"), str(view.stock_size))
    if view.order != tuple(sorted(view.order)):
        yield Fact("order", MessageIn("fact", "order"), value_in_words(view.order))
    yield from _variables(view)


def _variables(view: View) -> Iterator[Fact]:
    """The options that deals set, and each variable that has something to tell."""
    rules = inner.compiled(view)
    glossary, variables = rules.ruleset.glossary, {v.name: v for v in rules.ruleset.variables}
    for name, value in view.variables.items():
        if name not in variables:
            title = Printed(str(value), value_title(rules, name, str(value)))
            yield Fact(name, glossary.title("options", name), title)
        elif told := _told(rules, variables[name], value):
            yield Fact(name, glossary.title("variables", name), told, variables[name])


def _told(rules: CompiledRules, variable: Variable, value: str | bool | tuple[int, ...]) -> Text:
    """Empty for a rank that is not named, a question that nobody has answered, or a number that all seats share."""
    if isinstance(value, str):
        return (
            rank_phrase(rules, rules.deck.ranks.index(value), value) if value in rules.deck.ranks else value
        )
    if isinstance(value, bool):
        return value_in_words(value)
    if set(value) == {variable.start if asks_of(rules.ruleset, variable) else value[0]}:
        return ""
    return value_in_words(value)
