"""Fills in suits that were left out, in every way that could change what some cards are."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from math import prod

from outplay import limits
from outplay.errors import LimitError
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import Core, card_of, rank_of, suit_of
from outplay.messages import Message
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
            choices.append(fillings_of(rank, count, deck, known))
        elif asked_by:
            together.append(fillings_of(rank, count, deck, known))
        else:
            choices.append(fillings_of(rank, count, deck, known)[:1])
    choices.append(_uniform_and_mixed(together, len(deck.suits)))
    if prod(map(len, choices)) > limits.SUIT_CHOICES:
        raise LimitError(
            Message(
                "the missing suits can be filled in more ways than the limit of {limit:,}; write them",
                limit=limits.SUIT_CHOICES,
            )
        )
    given = bytes(card for card in cards if card != card_of(rank_of(card)) or rank_of(card) not in unknown)
    return (bytes(sorted(given + b"".join(choice))) for choice in product(*choices))


def fillings_of(rank: int, count: int, deck: Deck, known: bytes) -> list[bytes]:
    """The ways to take so many cards of a rank from the deck, beside the known cards."""
    cards = [card_of(rank, suit) for suit in deck.suits_of(rank)]
    left = [deck.supply[card] - known.count(card) for card in cards]
    partial = [b""]
    for index, card in enumerate(cards):
        later = sum(left[index + 1 :])
        partial = [
            taken + bytes([card]) * more
            for taken in partial
            for more in range(
                min(left[index], count - len(taken)), max(0, count - len(taken) - later) - 1, -1
            )
        ][: limits.SUIT_CHOICES + 1]
    return partial


def _uniform_and_mixed(fillings: list[list[bytes]], suits: int) -> list[bytes]:
    uniform = (
        choice
        for suit in range(suits)
        for choice in product(
            *([f for f in options if all(suit_of(card) == suit for card in f)] for options in fillings)
        )
    )
    # At most `suits` fillings are uniform, so one more than that includes a mixture if there is any.
    first_few = islice(product(*fillings), suits + 1)
    return list(dict.fromkeys(b"".join(choice) for choice in (*uniform, *first_few)))
