"""The cards that two rulesets share, under one numbering."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from outplay.evaluate.compiled import Compiled
from outplay.evaluate.open_suits import completions, fillings_of
from outplay.kernel.core import NO_SUIT, RANKS, Core, card_of, members, rank_of
from outplay.model.ruleset import Deck

_ABSENT = 255
"""Stands for a card that the other side lacks. A deck has this card only if all its ranks are shared."""


class Side:
    """One of the two rulesets, asked about cards in the common numbering."""

    def __init__(self, rules: Compiled, common: Deck) -> None:
        self.rules = rules
        own, shared = bytearray([_ABSENT] * 256), bytearray([_ABSENT] * 256)
        for card in range(256):
            rank, suit = rules.deck.names(card) if rules.deck.supply[card] else ("", None)
            if rank in common.ranks and suit in (*common.suits, None):
                shared[card] = common.card(rank, suit)
                own[shared[card]] = card
        self._own, self._shared = bytes(own), bytes(shared)

    def own(self, cards: bytes) -> bytes:
        return bytes(sorted(cards.translate(self._own)))

    def shared(self, cards: bytes) -> bytes:
        return bytes(sorted(cards.translate(self._shared)))

    def suit_demands(self, core: Core) -> Core:
        """What `completions` reads of a core, in the common numbering."""

        def rank(own: int) -> int:
            return rank_of(self._shared[card_of(own)])

        scope = sum({1 << rank(own) for own in members(core.scope)})
        named = bytes(card_of(rank(rank_of(card))) for card in core.named)
        return core._replace(top=rank(core.top), scope=scope, named=named)


class CommonDeck:
    def __init__(self, before: Compiled, after: Compiled) -> None:
        first, second = before.deck, after.deck
        ranks = tuple(rank for rank in first.ranks if rank in second.ranks)
        suits = tuple(suit for suit in first.suits if suit in second.suits)
        suited = {side.deck.ranks[rank] for side in (before, after) for rank in members(side.suited_ranks)}
        supply = bytearray(8 * RANKS)
        for index, rank in enumerate(ranks):
            for place, suit in (*enumerate(suits), (NO_SUIT, None)):
                supply[card_of(index, place)] = min(
                    deck.supply[deck.card(rank, suit)] for deck in (first, second)
                )
            if rank in suited:
                supply[card_of(index)] = sum(supply[card_of(index, 0) : card_of(index)])
        self.deck = Deck(ranks, (), suits, bytes(supply))
        self.before, self.after = Side(before, self.deck), Side(after, self.deck)
        self._suited = {index for index, rank in enumerate(ranks) if rank in suited}

    def holds(self, cards: bytes) -> bool:
        supply = self.deck.supply
        whole = bytes([card | NO_SUIT for card in cards])
        return all(cards.count(card) <= supply[card] for card in set(cards)) and all(
            whole.count(card) <= supply[card] for card in set(whole)
        )

    def _unknown(self, cards: bytes) -> Counter[int]:
        return Counter(rank for rank in map(rank_of, cards) if rank in self._suited)

    def telling_suits(self, cards: bytes, cores: list[Core]) -> Iterator[bytes]:
        """Suitless cards with enough choices of suits to show all that these cores can tell apart."""
        return completions(cards, self._unknown(cards), cores, self.deck, b"")

    def all_suits(self, cards: bytes, beside: bytes = b"") -> Iterator[bytes]:
        """Suitless cards with each choice of the suits that matter, of those left beside some other cards."""
        unknown = self._unknown(cards)
        given = bytes(card for card in cards if rank_of(card) not in unknown)
        for choice in product(
            *(fillings_of(rank, count, self.deck, beside) for rank, count in unknown.items())
        ):
            yield bytes(sorted(given + b"".join(choice)))
