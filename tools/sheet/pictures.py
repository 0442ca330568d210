"""Example cards, as they are drawn."""

from collections.abc import Iterable
from itertools import islice

from outplay.evaluate.compiled import Compiled, without
from outplay.kernel.core import NO_SUIT, card_of, rank_of, suit_of
from outplay.notation.customs import customs

from ..analysis.stock import Stock
from .blocks import Card, Cards

_MOVES_TO_CHOOSE_FROM = 500


def rank_name(rules: Compiled, rank: int) -> str:
    name = rules.deck.ranks[rank]
    customary = any(name in spellings for spellings in customs().ranks)
    return customs().pictures.get(name, name) if customary else name


def picture(rules: Compiled, card: int) -> Card:
    rank, suit = rules.deck.names(card)
    drawn = customs().pictures
    suit_sign = drawn.get(suit, suit) if suit else customs().joker_sign * (rank in rules.deck.jokers)
    return Card(
        rank_name(rules, rank_of(card)), suit_sign, (suit or rank) in customs().red and bool(suit_sign)
    )


def card_name(rules: Compiled, card: int) -> str:
    drawn = picture(rules, card)
    return drawn.rank + (drawn.suit if suit_of(card) != NO_SUIT else "")


def row(rules: Compiled, cards: Iterable[int]) -> Cards:
    return Cards(tuple(picture(rules, card) for card in cards))


def example(stock: Stock, core: int) -> Cards:
    """A typical play of a core: its ranks and suits are as varied as the rules allow."""
    rules = stock.rules
    moves = islice(stock.moves(rules.hand(stock.cards), core), _MOVES_TO_CHOOSE_FROM)

    def variety(cards: bytes) -> tuple[bool, int, int]:
        return len(rules.worlds(cards)[0]) == 1, len(set(map(rank_of, cards))), len(set(map(suit_of, cards)))

    cards = _with_varied_suits(rules, max((move._cards for move in moves), key=variety))
    kickers = rules.kickers_of(core, cards)
    pattern = rules.patterns[core]
    order = pattern.combination.order[: pattern.strength + 1][::-1]
    body = sorted(without(cards, kickers), key=lambda card: -order.index(rank_of(card)))
    return Cards(row(rules, body).body, row(rules, kickers).body)


def _with_varied_suits(rules: Compiled, cards: bytes) -> bytes:
    """Where suits do not matter, a play drawn in one suit would suggest that they do."""
    dealt: list[int] = []
    for index, card in enumerate(cards):
        rank = rank_of(card)
        if not rules.suited_ranks >> rank & 1:
            options = [card_of(rank, suit) for suit in reversed(rules.deck.suits_of(rank))]
            left = [option for option in options if dealt.count(option) < rules.deck.supply[option]]
            card = min(
                left, key=lambda o: (dealt.count(o), (options.index(o) - index) % len(options)), default=card
            )
        dealt.append(card)
    return bytes(sorted(dealt))
