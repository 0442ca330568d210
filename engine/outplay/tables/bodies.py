"""Lists the bodies that a combination can have in a deck, rank by rank."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from outplay.kernel.core import rank_of
from outplay.model.ruleset import AnyOf, Combination, Deck, Exactly, Same


class Body(NamedTuple):
    counts: Mapping[int, int]
    top: int
    strength: int
    """The top rank's place in the combination's order."""
    neighbours: tuple[int, ...] = ()
    """For a run, the ranks just past its ends."""
    open_cards: int = 0
    """For `any`, how many more cards it has, of `open_ranks`."""
    open_ranks: tuple[int, ...] = ()
    width: int = 1
    """For a run, how many cards each step has."""


def bodies(combination: Combination, deck: Deck) -> Iterator[Body]:
    allowed = [r for r in combination.order if combination.ranks is None or r in combination.ranks]
    match combination.body:
        case Same(width=width, length=length):
            seen = set()  # an order that repeats ranks can give the same cards at two widths
            for cards in width.up_to(max(deck.supply)):
                enough = [rank for rank in allowed if deck.of_rank(rank) >= cards]
                if length is None:
                    yield from (Body({rank: cards}, rank, combination.order.index(rank)) for rank in enough)
                    continue
                for ranks in length.up_to(len(enough)):
                    for run in _runs(combination.order, set(enough), cards, ranks, deck):
                        if frozenset(run.counts.items()) not in seen:
                            seen.add(frozenset(run.counts.items()))
                            yield run
        case Exactly(cards=cards):
            counts = Counter(map(rank_of, cards))
            in_deck = all(deck.supply[card] >= cards.count(card) for card in cards) and _fits(counts, deck)
            if cards and in_deck and all(rank in allowed for rank in counts):
                top = max(counts, key=combination.order.index)
                yield Body(counts, top, combination.order.index(top))
        case AnyOf(count=count):
            for size in count.up_to(sum(map(deck.of_rank, allowed))):
                for place, top in enumerate(allowed):
                    body = Body(
                        {top: 1}, top, combination.order.index(top), (), size - 1, tuple(allowed[: place + 1])
                    )
                    if sum(map(deck.of_rank, body.open_ranks)) >= size:
                        # The kernel draws one lot of free cards, and kickers need that for themselves.
                        yield from _spelled_out(body, deck) if combination.kickers else [body]


def _fits(counts: Mapping[int, int], deck: Deck) -> bool:
    return all(deck.of_rank(rank) >= count for rank, count in counts.items())


def _runs(order: tuple[int, ...], allowed: set[int], width: int, length: int, deck: Deck) -> list[Body]:
    """Where an order that repeats ranks gives the same cards twice, they count as the higher run."""
    runs: dict[tuple[int, ...], Body] = {}
    for start in range(len(order) - length + 1):
        window = order[start : start + length]
        if allowed.issuperset(window):
            counts = {rank: width * window.count(rank) for rank in window}
            if _fits(counts, deck):
                neighbours = order[max(0, start - 1) : start] + order[start + length : start + length + 1]
                if lower := runs.pop(tuple(sorted(window)), None):
                    neighbours += lower.neighbours
                runs[tuple(sorted(window))] = Body(
                    counts, window[-1], start + length - 1, neighbours, width=width
                )
    return list(runs.values())


def _spelled_out(body: Body, deck: Deck) -> Iterator[Body]:
    """Each way to fill the open cards of a body."""
    if not body.open_cards:
        yield body._replace(open_ranks=())
        return
    *lower, rank = body.open_ranks
    held = body.counts.get(rank, 0)
    least = max(0, body.open_cards - sum(map(deck.of_rank, lower)))
    for more in range(least, min(body.open_cards, deck.of_rank(rank) - held) + 1):
        counts = {**body.counts, rank: held + more} if more else body.counts
        yield from _spelled_out(
            body._replace(counts=counts, open_cards=body.open_cards - more, open_ranks=tuple(lower)), deck
        )
