"""Fills in suits that were left out, in every way that could change what some cards are."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, islice, product

from outplay.kernel.core import NO_SUIT, Core, card_of, rank_of
from outplay.model.ruleset import Deck


def completions(
    cards: bytes, unknown: Counter[int], cores: Iterable[Core], deck: Deck, known: bytes
) -> Iterator[bytes]:
    """The cards with suits for `unknown`, a count by rank, that the deck has beside the `known` cards.

    Completions that no core among `cores` could tell apart are mostly skipped. Ranks that the cores do
    not look at are filled in once. Ranks that they look at only to ask "all of one suit?" are filled in
    with each single suit, and with at least one mixture. The other ranks are filled in every way.
    """
    scopes, pinned = set(), set()
    for core in cores:
        scopes |= {core.scope} - {0}
        pinned |= set(map(rank_of, core.named))
        if core.suit != NO_SUIT and not core.one_suit:
            pinned.add(core.top)
    choices: list[Sequence[bytes]] = []
    together = []
    for rank, count in unknown.items():
        asked_by = sum(scope >> rank & 1 for scope in scopes)
        if rank in pinned or 0 < asked_by < len(scopes):
            choices.append(_fillings(rank, count, deck, known))
        elif asked_by:
            together.append(_fillings(rank, count, deck, known))
        else:
            choices.append(_fillings(rank, count, deck, known)[:1])
    choices.append(_uniform_and_mixed(together, len(deck.suits)))
    given = bytes(card for card in cards if card != card_of(rank_of(card)) or rank_of(card) not in unknown)
    return (bytes(sorted(given + b"".join(choice))) for choice in product(*choices))


def _fillings(rank: int, count: int, deck: Deck, known: bytes) -> list[bytes]:
    left = {
        card: deck.supply[card] - known.count(card)
        for card in (card_of(rank, s) for s in deck.suits_of(rank))
    }
    spare = sum(left.values()) - count
    # Choosing the cards to leave is the shorter search when most are taken.
    picks = combinations_with_replacement(left, min(count, spare))
    sets = [Counter(pick) for pick in picks if all(pick.count(card) <= left[card] for card in left)]
    return [bytes((chosen if count <= spare else Counter(left) - chosen).elements()) for chosen in sets]


def _uniform_and_mixed(fillings: list[list[bytes]], suits: int) -> list[bytes]:
    uniform = (
        choice
        for suit in range(suits)
        for choice in product(
            *([f for f in options if all(card & 7 == suit for card in f)] for options in fillings)
        )
    )
    # At most `suits` fillings are uniform, so one more than that includes a mixture if there is any.
    first_few = islice(product(*fillings), suits + 1)
    return list(dict.fromkeys(b"".join(choice) for choice in (*uniform, *first_few)))
