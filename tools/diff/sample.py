"""A sample of the plays of two rulesets, for a comparison that must be quick."""

from collections.abc import Iterator

from outplay import Move, inner
from outplay.evaluate.card_kinds import WITHOUT_SUITS
from outplay.evaluate.compiled import CompiledRules
from outplay.kernel.core import rank_of

from ..analysis.deck_moves import DeckMoves
from .common_deck import CommonDeck, Side

_CORES_OF_A_COMBINATION = 100
_PLAYS_OF_CHANGED_CORES = 400
_HIGHEST_RANKS = 3


def ranks_of(cards: bytes) -> bytes:
    return bytes(sorted(cards.translate(WITHOUT_SUITS)))


def sample_of(common: CommonDeck) -> list[bytes]:
    """Choices of ranks in the common numbering. The shared cards may not hold them all."""
    return [*_sample(common.before, common.after.rules), *_sample(common.after, common.before.rules)]


def _sample(side: Side, other: CompiledRules) -> Iterator[bytes]:
    """A play of most cores, and many plays of those that the other rules lack."""
    rules, deck_moves = side.rules, DeckMoves(side.rules)
    known = {pattern.core._replace(unless=pattern.core.unless.bit_count()) for pattern in other.patterns}
    is_new = [p.core._replace(unless=p.core.unless.bit_count()) not in known for p in rules.patterns]
    changed = [core for core in deck_moves.samples if is_new[core]]
    changed = changed[:: len(changed) // _PLAYS_OF_CHANGED_CORES + 1]
    moves: list[Move] = []
    for cores in rules.relation.by_name.values():
        live = deck_moves.smallest_first(cores)
        moves += (
            deck_moves.samples[c] for c in (*live[:: len(live) // _CORES_OF_A_COMBINATION + 1], *live[-1:])
        )
    each = max(1, _PLAYS_OF_CHANGED_CORES // (2 * len(changed) or 1))
    highest = sorted(set(map(rank_of, deck_moves.by_rank)))[-_HIGHEST_RANKS:]
    whole = rules.hand(deck_moves.by_rank)
    for core in changed:
        # The first moves of the whole deck have low kickers and no wild cards, so a smaller hand is asked too.
        body = rules.patterns[core].core.body
        few = (
            c
            for c in deck_moves.by_rank
            if body[rank_of(c)] or rank_of(c) in highest or rules.kinds.is_wild(c)
        )
        for hand in (whole, rules.hand(bytes(few))):
            moves += rules.kernel.first_moves(hand, core, each)
    return (side.shared(ranks_of(inner.cards_of(move))) for move in moves)
