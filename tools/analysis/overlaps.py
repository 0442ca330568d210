"""Finds cards that fit two cores at once, without listing the moves of either."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from outplay.kernel.core import Core, card_of, members
from outplay.kernel.layout import ranks_in

from .stock import Stock


def overlaps(stock: Stock) -> dict[tuple[str, str], bytes]:
    """For each two combinations that can read the same cards, and each one that can in two ways, such cards.

    The cards are as few as possible, and have suits where these matter.
    """
    rules = stock.rules
    found: dict[tuple[str, str], bytes] = {}
    for first, second in _rivals(stock):
        names = rules.patterns[first].combination.name, rules.patterns[second].combination.name
        for cards in () if names in found else _candidates(stock, first, second):
            stock.step()
            worlds = rules.worlds_with_suits(cards).items()
            both = [
                c for world, c in worlds if {first, second} <= {rules.patterns[core].family for core in world}
            ]
            if both:
                found[names] = both[0]
                break
    return found


def _rivals(stock: Stock) -> Iterator[tuple[int, int]]:
    """Each two families of one size that have room for the ranks of each other's bodies."""
    patterns = stock.rules.patterns
    by_size = defaultdict(list)
    for family in sorted({patterns[core].family for core in stock.samples}):
        by_size[patterns[family].size].append(family)
    for size in sorted(by_size):
        body = {family: ranks_in(patterns[family].core.body) for family in by_size[size]}
        reach = {family: body[family] | ranks_in(patterns[family].core.caps) for family in body}
        for index, second in enumerate(by_size[size]):
            for first in by_size[size][:index]:
                if not (body[first] & ~reach[second] or body[second] & ~reach[first]):
                    yield first, second


def _candidates(stock: Stock, first: int, second: int) -> Iterator[bytes]:
    """Suitless cards that both cores have room for, rank by rank. Other demands may still refuse them."""
    one, other = stock.rules.patterns[first].core, stock.rules.patterns[second].core
    if sum(map(max, one.body, other.body)) > one.size:
        return
    ranks = members(ranks_in(one.body) | ranks_in(one.caps))
    options = [
        sorted(_counts(stock, one, rank) & _counts(stock, other, rank), reverse=True) for rank in ranks
    ]
    if all(options):
        totals = accumulate(
            reversed(options), lambda sums, counts: {s + c for s in sums for c in counts}, initial={0}
        )
        yield from _fill(ranks, options, list(totals)[::-1], one.size)


def _counts(stock: Stock, core: Core, rank: int) -> set[int]:
    most = min(core.body[rank] + min(core.caps[rank], core.free), stock.rules.deck.of_rank(rank))
    return set(range(core.body[rank], most + 1, core.group))


def _fill(
    ranks: Sequence[int], options: Sequence[list[int]], totals: Sequence[set[int]], size: int
) -> Iterator[bytes]:
    """`totals[n]` holds the sizes that the ranks from the nth on can make up."""
    if size not in totals[0]:
        return
    if not ranks:
        yield b""
        return
    for count in options[0]:
        for rest in _fill(ranks[1:], options[1:], totals[1:], size - count):
            yield bytes([card_of(ranks[0])]) * count + rest


def is_within(stock: Stock, name: str, other: str) -> bool:
    """Whether all cards that read as one combination read as the other too."""
    rules = stock.rules
    deck = rules.hand(stock.by_rank)
    cores = stock.smallest_first(rules.relation.by_name[name])

    def escapes(cards: bytes) -> bool:
        worlds = ({rules.patterns[core].combination.name for core in world} for world in rules.worlds(cards))
        return any(name in names and other not in names for names in worlds)

    if any(escapes(stock.samples[core]._cards) for core in cores):
        return False
    for core in cores:
        for move in stock.moves(deck, core):
            stock.step()
            if escapes(move._cards):
                return False
    return True
