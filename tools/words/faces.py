"""What a card is called: as it is typed, as a sentence names it, and as it is drawn."""

from typing import NamedTuple

from outplay.evaluate.card_phrases import is_customary, jokers_of
from outplay.evaluate.compiled import CompiledRules
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import rank_of, suit_of
from outplay.messages import Capitalized, Joined, Language, Message, Phrase, Text
from outplay.notation.conventions import conventions


class Card(NamedTuple):
    rank: Text
    suit: str
    red: bool
    is_a_joker: bool = False
    has_a_cap: bool = False
    """It is one of the usual two jokers, and no other card without a suit."""


def rank_name(rules: CompiledRules, rank: int) -> str:
    """A short name that can be typed. It is the same in every language."""
    name = rules.deck.ranks[rank]
    return conventions().pictures.get(name, name) if is_customary(name) else name


def card_name(rules: CompiledRules, card: int) -> str:
    return rank_name(rules, rank_of(card)) + _sign(rules, card)


def rank_title(rules: CompiledRules, rank: int) -> Text:
    """A rank as a sentence names it: "10", "big joker" or "Dragon"."""
    name, jokers = rules.deck.ranks[rank], jokers_of(rules)
    if name in jokers and name in conventions().jokers:
        small, big = Message("small joker"), Message("big joker")
        return Message("joker") if len(jokers) == 1 else small if name == conventions().jokers[0] else big
    written = name.capitalize() if name.isalpha() and not is_customary(name) else rank_name(rules, rank)
    return rules.ruleset.glossary.title("cards", name, written)


def card_title(rules: CompiledRules, card: int) -> Text:
    rank, sign = rank_title(rules, rank_of(card)), _sign(rules, card)
    if sign and rules.deck.ranks[rank_of(card)] in jokers_of(rules):
        return Message("{suit} {joker}", suit=sign, joker=rank)
    return Message("{rank}{suit}", rank=rank, suit=sign) if sign else rank


def one(title: Text) -> Phrase:
    """One of the things that a title names, such as "an 8"."""
    return _WithArticle(title)


def several(title: Text) -> Phrase:
    """More than one of a card, such as "8s"."""
    return Message("{card}s", card=title)


class _WithArticle(Phrase):
    def __init__(self, title: Text) -> None:
        self.title = title

    def in_language(self, language: Language) -> str:
        return language.with_article(Joined("", [self.title]).in_language(language))


def picture(rules: CompiledRules, card: int) -> Card:
    rank, suit = rules.deck.names(card)
    title, is_a_joker = rank_title(rules, rank_of(card)), rank in jokers_of(rules)
    is_red = rank in conventions().red if is_a_joker else suit in conventions().red
    has_a_cap = is_a_joker and rank in conventions().jokers
    return Card(
        Capitalized(title) if is_a_joker else title, _sign(rules, card), is_red, is_a_joker, has_a_cap
    )


def _sign(rules: CompiledRules, card: int) -> str:
    suit = "" if suit_of(card) == NO_SUIT else rules.deck.suits[suit_of(card)]
    return conventions().pictures.get(suit, suit)
