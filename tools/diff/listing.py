"""Every play of one ruleset, by its ranks alone."""

from collections.abc import Iterator
from itertools import groupby

from outplay import LimitError, Move, inner, limits
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.readings import World
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.moves.queries import MoveQueries
from outplay.messages import Message

from ..analysis.deck_moves import DeckMoves

_NO_SUITS = bytes(card | NO_SUIT for card in range(256))
_NO_SHOWN_CARD = -1


class _TooManyFailuresError(LimitError):
    """One search for the plays of all cores ruled out more candidates than a search may."""


class _Listing(CompiledRules):
    """The same rules, with a kernel that lists as many moves as diff takes."""

    def __init__(self, rules: CompiledRules) -> None:
        super().__init__(rules.ruleset, rules.dialect, rules.recipe, rules.base)
        self.kernel = MoveQueries(rules.kernel.tables, self, {}, limits.DIFF_PLAYS, limits.FAILED_CANDIDATES)

    def too_many_moves(self, limit: int = 0) -> Exception:
        return too_large()

    def too_many_failures(self) -> Exception:
        return _TooManyFailuresError()


def too_large() -> LimitError:
    return LimitError(
        Message(
            "these rules are too large to compare: the limit is {limit:,} plays, suits aside",
            limit=limits.DIFF_PLAYS,
        )
    )


def plays_by_rank(rules: CompiledRules) -> dict[bytes, World | None]:
    """Each choice of ranks that is a play, with its cores, in the ruleset's own numbering.

    The cores are None where they depend on the suits. Such cards may then be no play at all.
    """
    deck = DeckMoves(rules).by_rank
    suited_wilds = deck.translate(_NO_SUITS) != deck
    found: dict[bytes, World | None] = {}
    for core, moves in _moves_by_core(rules, deck):
        plays = [inner.cards_of(move) for move in moves]
        unsure = (
            [inner.cards_of(move) for move in moves if inner.is_unsure(move)]
            if rules.kinds.suited_ranks
            else []
        )
        if suited_wilds:
            plays, unsure = ([cards.translate(_NO_SUITS) for cards in some] for some in (plays, unsure))
            unsure += filter(rules.kinds.may_be_wild, plays)
        # With wild cards there are millions, so only those met before are handled one by one.
        earlier = {cards: found[cards] for cards in found.keys() & plays}
        longer = {cores: cores and (*cores, core) for cores in set(earlier.values())}
        found.update(dict.fromkeys(plays, (core,)))
        found.update({cards: longer[cores] for cards, cores in earlier.items()})
        found.update(dict.fromkeys(unsure))
    return found


def _moves_by_core(rules: CompiledRules, deck: bytes) -> Iterator[tuple[int, list[Move]]]:
    """The kernel counts a list before it makes it, so one search of all cores refuses too many plays quickly."""
    kernel = _Listing(rules).kernel
    try:
        moves = kernel.every_move(kernel.hand(deck), _NO_SHOWN_CARD)
    except _TooManyFailuresError:
        return _one_core_at_a_time(rules, deck)
    return ((core, list(some)) for core, some in groupby(moves, inner.core_of))


def _one_core_at_a_time(rules: CompiledRules, deck: bytes) -> Iterator[tuple[int, list[Move]]]:
    """Each core has a search to itself, and so may rule out as many candidates as all did together."""
    hand, room = rules.hand(deck), limits.DIFF_PLAYS
    for core in range(len(rules.patterns)):
        moves = rules.kernel.first_moves(hand, core, room + 1)
        room -= len(moves)
        if room < 0:
            raise too_large()
        yield core, moves
