"""The cards that two rulesets share, under one numbering."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, combinations, product

from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.open_suits import completions, demands_of, fillings_of
from outplay.kernel.codes import NO_SUIT, RANKS
from outplay.kernel.core import Core, card_of, members, rank_of, without
from outplay.model.ruleset import Deck

_ABSENT = 255
"""Stands for a card that the other side lacks. A deck has this card only if all its ranks are shared."""


class Side:
    """One of the two rulesets, asked about cards in the common numbering."""

    def __init__(self, rules: CompiledRules, common: Deck) -> None:
        self.rules = rules
        self.suit_demands = cache(self._suit_demands)
        own, shared = bytearray([_ABSENT] * 256), bytearray([_ABSENT] * 256)
        for card in range(256):
            rank, suit = rules.deck.names(card) if rules.deck.supply[card] else ("", None)
            if rank in common.ranks and suit in (*common.suits, None):
                shared[card] = common.card(rank, suit)
                own[shared[card]] = card
        self._own, self._shared = bytes(own), bytes(shared)
        self.keeps_ranks = rules.deck.ranks == common.ranks
        """Suitless cards have the same numbers on this side as in the common deck."""
        self.keeps_cards = self.keeps_ranks and rules.deck.suits == common.suits

    def own(self, cards: bytes) -> bytes:
        return cards if self.keeps_cards else bytes(sorted(cards.translate(self._own)))

    def shared(self, cards: bytes) -> bytes:
        return bytes(sorted(cards.translate(self._shared)))

    def _suit_demands(self, index: int) -> Core:
        """What `completions` reads of a core, in the common numbering."""
        core = self.rules.patterns[index].core

        def rank(own: int) -> int:
            return rank_of(self._shared[card_of(own)])

        scope = sum({1 << rank(own) for own in members(core.scope)})
        named = bytes(card_of(rank(rank_of(card))) for card in core.named)
        return core._replace(top=rank(core.top), scope=scope, named=named)


class CommonDeck:
    def __init__(self, before: CompiledRules, after: CompiledRules) -> None:
        first, second = before.deck, after.deck
        ranks = tuple(rank for rank in first.ranks if rank in second.ranks)
        suits = tuple(suit for suit in first.suits if suit in second.suits)
        suited = {
            side.deck.ranks[rank] for side in (before, after) for rank in members(side.kinds.suited_ranks)
        }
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
        wild = {side.deck.ranks[rank] for side in (before, after) for rank in members(side.kinds.wild_ranks)}
        self._wild_ranks = sum(1 << index for index, rank in enumerate(ranks) if rank in wild)
        self.wilds = bytes(
            card
            for card in self.deck.cards()
            if any(
                s.rules.kinds.is_wild(c) and not s.rules.kinds.is_wild(c | NO_SUIT)
                for s in (self.before, self.after)
                for c in s.own(bytes([card]))
            )
        )
        """The cards that a side makes wild apart from the rest of their rank."""
        has_suits = any(
            side.rules.deck.suits_of(rank)
            for side in (self.before, self.after)
            for rank in members(side.rules.kinds.wild_ranks)
        )
        is_shared = all(
            side.kinds.wild_ranks.bit_count() == self._wild_ranks.bit_count() == len(wild)
            for side in (before, after)
        )
        self.bare_wilds = (
            bytes(map(card_of, members(self._wild_ranks))) if is_shared and not has_suits else b""
        )
        """The wild cards, if both sides have the same ones and none of them has a suit."""

    def with_wilds(self, ranks: bytes) -> Iterator[bytes]:
        """Suitless cards with each number of those wild cards among them, from the fewest to the most.

        The cards that are left suitless are not wild.
        """
        choices = []
        for rank in sorted(set(map(rank_of, self.wilds))):
            count = ranks.count(card_of(rank))
            wilds = bytes(card for card in self.wilds if rank_of(card) == rank)
            fewest = max(0, count - self.deck.of_rank(rank) + len(wilds))
            choices.append(
                [some for n in range(fewest, count + 1) for some in dict.fromkeys(combinations(wilds, n))]
            )
        for taken in sorted((bytes(chain(*choice)) for choice in product(*choices)), key=len):
            yield bytes(sorted(without(ranks, bytes(card | NO_SUIT for card in taken)) + taken))

    def holds(self, cards: bytes) -> bool:
        supply = self.deck.supply
        whole = bytes([card | NO_SUIT for card in cards])
        return all(cards.count(card) <= supply[card] for card in set(cards)) and all(
            whole.count(card) <= supply[card] for card in set(whole)
        )

    def has_enough_wilds(self, cards: bytes) -> bool:
        """Whether the deck has as many of those wild cards as there are among these, whichever they are."""
        return len(cards) - len(cards.translate(None, self.wilds)) <= len(self.wilds)

    def _unknown(self, cards: bytes) -> Counter[int]:
        return Counter(rank_of(c) for c in cards if c & NO_SUIT == NO_SUIT and rank_of(c) in self._suited)

    def telling_suits(self, cards: bytes, cores: list[Core]) -> Iterator[bytes]:
        """Cards from `with_wilds`, with enough choices of suits to show all that these cores can tell apart."""
        unknown = self._unknown(cards)
        return completions(
            cards, unknown, demands_of(cores, unknown), self.deck, self.wilds, self._wild_ranks
        )

    def all_suits(self, cards: bytes, beside: bytes = b"") -> Iterator[bytes]:
        """Suitless cards with each choice of the suits that matter, of those left beside some other cards."""
        unknown = self._unknown(cards)
        given = bytes(card for card in cards if rank_of(card) not in unknown)
        for choice in product(
            *(fillings_of(rank, count, self.deck, beside) for rank, count in unknown.items())
        ):
            yield bytes(sorted(given + b"".join(choice)))
