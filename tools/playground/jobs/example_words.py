"""A ruleset's examples in a player's words."""

from outplay import OutplayError
from outplay.evaluate.card_phrases import cards_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.phrases import with_article
from outplay.evaluate.plays import parse_play
from outplay.messages import Message, Phrase, Text, listed, printable, worded
from outplay.model.ruleset import DealExample, Example

from ...lint.claims import Kind, claimed
from ..bodies import body
from .wording import option_with_value


@body
class StatedExample:
    number: int
    words: str
    hand: str | None
    """None for an example of a whole deal."""
    table: str | None
    options: dict[str, str]


def stated(rules: CompiledRules, number: int, example: Example | DealExample) -> StatedExample:
    of_cards = example if isinstance(example, Example) else None
    return StatedExample(
        number=number,
        words=worded(in_words(rules, example)),
        hand=of_cards.hand if of_cards else None,
        table=of_cards.other if of_cards and of_cards.claim != "is" else None,
        options=dict(example.settings),
    )


def in_words(rules: CompiledRules, example: Example | DealExample) -> Phrase:
    if isinstance(example, DealExample):
        return Message("the scores of the deal on line {line}", line=example.place.line)
    claim = _claim_in_words(rules, example)
    settings = [option_with_value(rules, *setting) for setting in example.settings]
    return Message("{message} ({remark})", message=claim, remark=listed(settings)) if settings else claim


def _claim_in_words(rules: CompiledRules, example: Example) -> Phrase:
    cards = _cards(rules, example.hand)
    if example.claim == "beats":
        return Message("{cards} beats {table}", cards=cards, table=_cards(rules, example.other))
    if example.claim == "does-not-beat":
        return Message("{cards} does not beat {table}", cards=cards, table=_cards(rules, example.other))
    meant = claimed(rules.ruleset, example.other)
    if meant is Kind.NOTHING:
        return Message("{cards} is not a play", cards=cards)
    if meant is Kind.SOMETHING:
        return Message("{cards} is a play", cards=cards)
    return Message(
        "{cards} is {play}", cards=cards, play=with_article(meant) if meant else printable(example.other)
    )


def _cards(rules: CompiledRules, text: str) -> Text:
    """Cards as people write them. A text that declares a reading, or is not of this deck, stays as it is."""
    try:
        play = parse_play(rules, text)
    except OutplayError:
        return printable(text)
    return printable(text) if play.says_more or not play.cards else cards_phrase(rules, play.cards)
