"""The rank and the suit sign that are printed on a card. They are the same in every language."""

from typing import NamedTuple

from outplay.evaluate.compiled import CompiledRules
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import rank_of, suit_of
from outplay.notation.conventions import conventions


class Card(NamedTuple):
    rank: str
    suit: str
    red: bool


def rank_name(rules: CompiledRules, rank: int) -> str:
    name = rules.deck.ranks[rank]
    customary = any(name in spellings for spellings in conventions().ranks)
    return conventions().pictures.get(name, name) if customary else name


def picture(rules: CompiledRules, card: int) -> Card:
    rank, suit = rules.deck.names(card)
    if suit:
        sign = conventions().pictures.get(suit, suit)
    else:
        sign = conventions().joker_sign if rank in rules.deck.jokers else ""
    return Card(rank_name(rules, rank_of(card)), sign, bool(sign) and (suit or rank) in conventions().red)


def card_name(rules: CompiledRules, card: int) -> str:
    drawn = picture(rules, card)
    return drawn.rank + (drawn.suit if suit_of(card) != NO_SUIT else "")
