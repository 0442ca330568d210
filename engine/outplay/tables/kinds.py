"""Works out which cards are interchangeable: those that no core can tell apart."""

from collections.abc import Iterable

from outplay.kernel.core import NO_SUIT, RANKS, Core, card_of, members, rank_of
from outplay.model.ruleset import Deck


def kinds_of(cores: Iterable[Core], deck: Deck) -> bytes:
    """By card, a number that interchangeable cards share.

    Where suits matter at a rank, its card without a suit is a kind of its own.
    """
    by_suit = 0
    named: set[int] = set()
    for core in cores:
        by_suit |= core.scope | (core.suit != NO_SUIT) << core.top
        named.update(core.named)
    kinds = bytearray(card_of(rank_of(card), 0) for card in range(8 * RANKS))
    for rank in {*members(by_suit), *map(rank_of, named)}:
        cards = [card_of(rank, suit) for suit in deck.suits_of(rank)]
        alike = [] if by_suit >> rank & 1 else [card for card in cards if card not in named]
        for card in [*cards, card_of(rank)] if cards else ():
            kinds[card] = alike[0] if card in alike else card
    return bytes(kinds)
