"""What the page needs to let people enter cards: the keys to tap, and the cards that a typed text names."""

from typing import Annotated

from annotated_types import MaxLen

from outplay import OutplayError, inner
from outplay.errors import phrase_of
from outplay.evaluate.card_phrases import suit_name
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import cards_in_order, parse_hand, parse_play
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import card_of
from outplay.messages import worded

from ...words.faces import picture
from .. import bounds
from ..bodies import body
from ..questions import AboutRules, Cards
from ..sources import Home, rules_of


@body
class ReadPiles(AboutRules):
    texts: Annotated[list[Cards], MaxLen(bounds.PILES)]


@body
class Pile:
    cards: list[str] | None
    """The text of each card, in the order written. None if the text cannot be read."""
    error: str | None = None
    says_more: bool = False
    """Whether the text also declares a reading."""


@body
class Piles:
    piles: list[Pile]


@body
class SuitKey:
    sign: str
    title: str
    red: bool


@body
class RankKey:
    card: str
    """The card without a suit."""
    suited: list[str | None]
    """The card in each of the keypad's suits, where the deck has it. It is empty for a rank without suits."""


@body
class Keypad:
    suits: list[SuitKey]
    """There are none if no rule looks at suits."""
    ranks: list[RankKey]
    copies: dict[str, int]
    """How many the deck has of each card. Without a suit, a card stands for its whole rank."""


def read_piles(home: Home, question: ReadPiles) -> Piles:
    """The cards that some texts name."""
    rules = inner.compiled(rules_of(home, question))
    return Piles(piles=[_pile(rules, text) for text in question.texts])


def _pile(rules: CompiledRules, text: str) -> Pile:
    try:
        play = parse_play(rules, text)
        if not play.cards:
            parse_hand(rules, play)
    except OutplayError as error:
        return Pile(cards=None, error=worded(phrase_of(error)))
    no_suits = 0 if rules.kinds.suited_ranks else NO_SUIT
    cards = bytes(card | no_suits for card in cards_in_order(rules, text))
    return Pile(cards=rules.names.cards(cards), says_more=play.says_more)


def keypad_of(rules: CompiledRules) -> Keypad:
    deck, name = rules.deck, rules.names.card
    suits = range(len(deck.suits) if rules.kinds.suited_ranks else 0)

    def suit_key(suit: int) -> SuitKey:
        drawn = picture(rules, card_of(0, suit))
        is_red = any(picture(rules, card_of(rank, suit)).red for rank in _ranks_in(rules, suit))
        return SuitKey(sign=drawn.suit, title=worded(suit_name(rules, suit)), red=is_red)

    def rank_key(rank: int) -> RankKey:
        held = deck.suits_of(rank)
        suited = [name(card_of(rank, suit)) if suit in held else None for suit in suits]
        return RankKey(card=name(card_of(rank)), suited=suited if held else [])

    return Keypad(
        suits=list(map(suit_key, suits)),
        ranks=list(map(rank_key, _ranks_in(rules, NO_SUIT))),
        copies={name(card): copies for card, copies in enumerate(deck.supply) if copies},
    )


def _ranks_in(rules: CompiledRules, suit: int) -> list[int]:
    return [rank for rank in range(len(rules.deck.ranks)) if rules.deck.supply[card_of(rank, suit)]]
