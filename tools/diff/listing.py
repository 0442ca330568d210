"""Every play of one ruleset, by its ranks alone."""

from outplay import inner, limits
from outplay.evaluate.card_kinds import WITHOUT_SUITS
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.readings import World

from ..analysis.deck_moves import DeckMoves
from .common_deck import Side


def has_more_plays(rules: CompiledRules, most: int) -> bool:
    """It lists no more of them than it takes to know."""
    deck = rules.hand(DeckMoves(rules).by_rank)
    for core in range(len(rules.patterns)):
        most -= len(rules.kernel.first_moves(deck, core, most + 1))
        if most < 0:
            return True
    return False


def plays_by_rank(side: Side) -> dict[bytes, World | None]:
    """Each choice of ranks that is a play, with its cores, in the side's own numbering.

    The cores are None where they depend on the suits. Such cards may then be no play at all.
    """
    rules = side.rules
    deck_moves = DeckMoves(rules)
    deck = rules.hand(deck_moves.by_rank)
    suited_wilds = deck_moves.by_rank.translate(WITHOUT_SUITS) != deck_moves.by_rank
    found: dict[bytes, World | None] = {}
    listed = 0
    for core in range(len(rules.patterns)):
        moves = rules.kernel.first_moves(deck, core, limits.DIFF_PLAYS + 1 - listed)
        listed += len(moves)
        if listed > limits.DIFF_PLAYS:
            raise rules.too_many_moves(limits.DIFF_PLAYS)
        plays = [inner.cards_of(move) for move in moves]
        unsure = (
            [inner.cards_of(move) for move in moves if inner.is_unsure(move)]
            if rules.kinds.suited_ranks
            else []
        )
        if suited_wilds:
            plays, unsure = ([cards.translate(WITHOUT_SUITS) for cards in some] for some in (plays, unsure))
            unsure += filter(rules.kinds.may_be_wild, plays)
        # With wild cards there are millions, so only those met before are handled one by one.
        earlier = {cards: found[cards] for cards in found.keys() & plays}
        longer = {cores: cores and (*cores, core) for cores in set(earlier.values())}
        found.update(dict.fromkeys(plays, (core,)))
        found.update({cards: longer[cores] for cards, cores in earlier.items()})
        found.update(dict.fromkeys(unsure))
    return found
