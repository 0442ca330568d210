"""What the rules say about which cards and plays are good."""

from outplay.evaluate.compiled import CompiledRules
from outplay.kernel.codes import CARDS
from outplay.kernel.core import members, rank_of


def heights(rules: CompiledRules) -> bytes:
    """By mode and card, how much of the deck is no stronger, from 0 to 100. Wild cards count as the strongest."""
    deck, found = rules.deck, bytearray()
    for mode in rules.modes:
        order = list(range(len(deck.ranks)))
        for variable in rules.in_mode(mode).reversals:
            turned = dict(zip(variable.reverses, reversed(variable.reverses), strict=True))
            order = [turned.get(rank, rank) for rank in order]
        below = {rank: sum(map(deck.of_rank, order[: order.index(rank) + 1])) for rank in order}
        total = len(deck.cards())
        found += bytes(
            100 if rules.kinds.is_wild(card) else 100 * below.get(rank_of(card), 0) // total
            for card in range(CARDS)
        )
    return bytes(found)


def trumps(rules: CompiledRules) -> bytes:
    """By core, 1 if it beats a play of another combination and size."""
    patterns, cores = rules.patterns, 0
    alike: dict[object, int] = {}
    for core, pattern in enumerate(patterns):
        for key in (pattern.combination.name, pattern.full_size):
            alike[key] = alike.get(key, 0) | 1 << core
    for pattern, answers in zip(patterns, rules.relation.answers, strict=True):
        cores |= answers & ~alike[pattern.combination.name] & ~alike[pattern.full_size]
    found = set(members(cores))
    return bytes(core in found for core in range(len(patterns)))
