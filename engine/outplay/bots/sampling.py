"""Hands the kernel what a view knows."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from outplay.bots.heuristics import heights, trumps
from outplay.caching import cached
from outplay.game.compiled_game import CompiledGame
from outplay.game.view import View
from outplay.kernel.core import without
from outplay.kernel.search.determinizer import Determinizer
from outplay.kernel.values import Move


@cached
def _idle(compiled_game: CompiledGame) -> list[Determinizer]:
    return []


@contextmanager
def determinizer_for(view: View, sample: bool) -> Iterator[Determinizer]:
    """Unless they are to `sample` the hidden cards, it does not matter who is taken to hold which."""
    compiled_game = view._compiled_game
    idle = _idle(compiled_game)
    try:
        determinizer = idle.pop()
    except IndexError:
        determinizer = Determinizer(
            compiled_game.rules.kernel,
            compiled_game.tables,
            heights(compiled_game.rules),
            trumps(compiled_game.rules),
        )
    unseen, known = view.unseen._cards, [b""] * compiled_game.players
    for seat, cards in _known_cards(view).items() if sample else ():
        known[seat] = bytes(sorted((cards & Counter(unseen)).elements()))[: view.hand_sizes[seat]]
        unseen = without(unseen, known[seat])
    known[view.seat] = view.hand._cards
    determinizer.look(view._sight._state, view._knows.knows_teams, tuple(known), unseen)
    yield determinizer
    idle.append(determinizer)


def _known_cards(view: View) -> dict[int, Counter[int]]:
    """Cards that other seats were seen to get, or showed, and have not played."""
    held = {seat: Counter[int]() for seat in range(len(view.hand_sizes))}
    for giver, taker, card in view._knows.gifts:
        held[giver] -= Counter([card])
        held[taker][card] += 1
    if view.declarer is not None:
        shown = view._sight._state.shown
        held[view.declarer] += Counter(view._knows.kitty) | Counter([shown] * (shown >= 0))
    for seat, move in view.history:
        if isinstance(move, Move):
            held[seat] -= Counter(move._cards)
    del held[view.seat]
    return held
