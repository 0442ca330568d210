"""Cards and moves for a person to read, in a form that can be typed back.

English has them as `str()` gives them. Any other language has them as its players write them: with the names of
the jokers and of named cards, and with the sign of a suit before the rank. A dialect's spelling is kept in all.
"""

from collections.abc import Collection, Iterable
from typing import Any

from outplay.caching import cached
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.declaring import Declaration, text_of
from outplay.evaluate.layout import declaration_laid_out
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import card_of, rank_of, suit_of
from outplay.kernel.values import Hand, Move, cards_of, core_of, owner_of
from outplay.messages import Joined, Language, Local, Message, Phrase, Printed, Text, listed
from outplay.messages.language import ENGLISH
from outplay.notation.conventions import conventions
from outplay.notation.spelling import JOKERS

_SUITS = {
    name.template: name
    for name in (Message("diamonds"), Message("clubs"), Message("hearts"), Message("spades"))
}
"""These are the suits that `grammar/spellings.yaml` knows."""


def suit_name(rules: CompiledRules, suit: int) -> Phrase:
    name = rules.deck.suits[suit]
    return _titled(rules, name, _SUITS.get(conventions().suit_names.get(name, ""), name))


def card_phrase(rules: CompiledRules, card: int, english: Text = "") -> Phrase:
    """`english` is for a caller that spells the card in its own way in English."""
    phrase = _phrases(rules.base).get(card)
    if phrase is None:
        phrase = _phrases(rules.base)[card] = Printed(rules.names.card(card), _local_card(rules, card))
    return Printed(english, phrase.local) if english else phrase


def rank_phrase(rules: CompiledRules, rank: int, english: Text = "") -> Phrase:
    return card_phrase(rules, card_of(rank), english)


def cards_phrase(rules: CompiledRules, cards: bytes) -> Phrase:
    """Several cards as one text, in the order given."""
    written = rules.names.write(cards)
    return Printed(written, _Cards((card_phrase(rules, card) for card in cards), " " not in written))


def hand_phrase(hand: Hand) -> Phrase:
    return cards_phrase(rules_of(hand), cards_of(hand))


def written_card_phrase(rules: CompiledRules, text: str) -> Text:
    """A card or a rank that `str()` has written. Any other text is given back."""
    card = _by_name(rules.base).get(text)
    return text if card is None else card_phrase(rules, card)


def ranks_apart(rules: CompiledRules, ranks: Iterable[int]) -> Phrase:
    """Some ranks, with spaces between them."""
    return Joined(" ", (rank_phrase(rules, rank) for rank in ranks))


def wild_cards_phrase(rules: CompiledRules, wilds: Collection[int]) -> Text:
    """A list of cards, in which a rank stands for all of its suits."""
    named = (card for card in sorted(wilds) if suit_of(card) == NO_SUIT or card | NO_SUIT not in wilds)
    return listed(card_phrase(rules, card) for card in named)


def move_phrase(move: Move, *, is_laid_out: bool = True) -> Phrase:
    """A move with its cards as they are laid down. Without `is_laid_out`, English has it as `str()` does."""
    return _Move(move, is_laid_out)


def rules_of(value: Hand | Move) -> CompiledRules:
    rules = owner_of(value)
    assert isinstance(rules, CompiledRules)
    return rules


def is_customary(rank: str) -> bool:
    return any(rank in spellings for spellings in conventions().ranks)


def jokers_of(rules: CompiledRules) -> list[str]:
    """The ranks that players take for jokers. In a deck of the usual ranks, the usual letters are, however listed."""
    deck = rules.deck
    by_letter = conventions().jokers if all(map(is_customary, deck.ranks)) else ()
    return [name for name in deck.ranks if name in deck.jokers or name in by_letter]


@cached
def _by_name(rules: CompiledRules) -> dict[str, int]:
    return {rules.names.card(each): each for card in rules.deck.cards() for each in (card, card | NO_SUIT)}


@cached
def _phrases(rules: CompiledRules) -> dict[int, Printed]:
    return {}


def _titled(rules: CompiledRules, name: str, otherwise: Text) -> Phrase:
    """The ruleset's own title for a rank or a suit, in the languages that have one."""
    return rules.ruleset.glossary.title("cards", name, name).otherwise(otherwise)


def _picture(rules: CompiledRules, name: str) -> str:
    """How a rank or a suit is printed on a card, if this deck reads that as the same."""
    picture, meanings = conventions().pictures.get(name, name), rules.names.spelling.meanings
    return picture if meanings.get(picture) == meanings[name] else name


def _local_card(rules: CompiledRules, card: int) -> Text:
    if rules.dialect:
        return rules.names.card(card)
    rank, suit = rules.deck.names(card)
    jokers = dict(zip(conventions().jokers, JOKERS, strict=True)) if rank in jokers_of(rules) else {}
    name = _titled(rules, rank, jokers.get(rank) or _picture(rules, rank))
    if not suit:
        return name
    sign = _local_suit(rules, suit)
    return Local(Joined("", [name, sign]), Joined("", [sign, name]))


def _local_suit(rules: CompiledRules, suit: str) -> Text:
    sign = _picture(rules, suit)
    return _titled(rules, suit, suit) if sign == suit else sign


class _Cards(Phrase):
    """Cards that may run together do so only where each is one letter or digit."""

    def __init__(self, cards: Iterable[Phrase], may_run_together: bool) -> None:
        self.cards = tuple(cards)
        self.may_run_together = may_run_together

    def in_language(self, language: Language) -> str:
        words = [card.in_language(language) for card in self.cards]
        text = "".join(words)
        return (
            text if self.may_run_together and len(text) == len(words) and text.isascii() else " ".join(words)
        )


class _Move(Phrase):
    """It is worked out only when it is worded. A pickle of it has just the words, and not the rules."""

    def __init__(self, move: Move, is_laid_out: bool) -> None:
        self.move = move
        self.is_laid_out = is_laid_out

    def in_language(self, language: Language) -> str:
        if language.code != ENGLISH.code or language.shows_printed_cards:
            return _local_move(*self._declared()).in_language(language)
        return text_of(*self._declared()) if self.is_laid_out else str(self.move)

    def _declared(self) -> tuple[CompiledRules, Declaration]:
        rules = rules_of(self.move)
        return rules, declaration_laid_out(rules, core_of(self.move), cards_of(self.move))

    def __reduce__(self) -> tuple[Any, ...]:
        return Local, (str(self), _local_move(*self._declared()))


def _local_move(rules: CompiledRules, declared: Declaration) -> Phrase:
    def part(cards: tuple[bytes, ...]) -> Phrase:
        if all(len(card) == 1 for card in cards):
            return cards_phrase(rules, b"".join(cards))
        return Joined(" ", (_with_its_value(rules, *card) for card in cards))

    cards = Joined(" + ", map(part, filter(None, (declared.body, declared.kickers))))
    if declared.combination is None:
        return cards
    return Message("{cards} as {combination}", cards=cards, combination=declared.combination.label)


def _with_its_value(rules: CompiledRules, card: int, value: int | None = None) -> Phrase:
    if value is None:
        return card_phrase(rules, card)
    meant = card_phrase(rules, value)
    if suit_of(card) == NO_SUIT != suit_of(value) and rules.deck.suits_of(rank_of(card)):
        # After a bare rank, the grammar takes a suit only behind the value.
        suit = rules.deck.suits[suit_of(value)]
        sign = rules.names.spelling.written[suit] if rules.dialect else _local_suit(rules, suit)
        meant = Joined("", [rank_phrase(rules, rank_of(value)), sign])
    return Joined("=", [card_phrase(rules, card), meant])
