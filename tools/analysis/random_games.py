"""Seeded random games, biased towards events that uniform choices seldom bring about."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from outplay import Game, Hand, Move, Rules, inner
from outplay.game.compiled_game import compiled_game_of
from outplay.kernel.core import without

from .deck_moves import DeckMoves

_SMALL_CORES = 15
_MOST_EXTRA_PLAYS = 3
_CHANCE_OF_A_SILENT_SEAT = 0.6


class Position(NamedTuple):
    hands: list[Hand]
    first: int
    bid: int | None

    def under(self, rules: Rules) -> Game:
        hands = [hand if inner.compiled(hand) is inner.compiled(rules) else str(hand) for hand in self.hands]
        return rules.position(hands, self.first, bid=self.bid)


def positions(deck_moves: DeckMoves, count: int) -> Iterator[Position]:
    """Random positions with a few plays in each hand. Half are rich in the plays that the score counts."""
    rules, rng = deck_moves.rules, random.Random(1)
    flow = compiled_game_of(rules).plan.flow
    cores = list(deck_moves.samples)
    small, counted = cores[:_SMALL_CORES], [core for core in cores if flow.counted[core]] or cores
    mixes = [[small], [small, cores], [cores, counted, counted], [counted]]
    for attempt in range(count if cores else 0):
        left, hands = deck_moves.cards, []
        for share in flow.shares:
            hand = b""
            for _ in range(rng.randint(1, 2) + attempt // len(mixes) % (_MOST_EXTRA_PLAYS + 1)):
                core = rng.choice(rng.choice(mixes[attempt % len(mixes)]))
                for move in rules.kernel.first_moves(rules.hand(left), core, 1):
                    if len(hand + inner.cards_of(move)) <= share:
                        hand, left = (
                            bytes(sorted(hand + inner.cards_of(move))),
                            without(left, inner.cards_of(move)),
                        )
            hands.append(rules.hand(hand))
        bid = rng.randint(flow.lowest_bid, flow.highest_bid) or None
        if all(hands):
            yield Position(hands, rng.randrange(len(hands)), bid)


def play_out(game: Game, rng: random.Random, tried: list[Move | str] | None = None) -> int:
    """Plays until the game ends or has no legal move. Returns how many moves were listed on the way.

    In half of the games some seats pass whenever they may, so that one side can win unopposed. In half,
    plays that the score counts are made whenever they can be. `tried` is left with the last move, also
    if a formula failed on it.
    """
    seats = range(len(game.hands))
    silent = (
        {seat for seat in seats if rng.random() < _CHANCE_OF_A_SILENT_SEAT} if rng.random() < 0.5 else set()
    )
    flow = inner.deal_of(game).compiled_game.flow
    counted = flow.counted if rng.random() < 0.5 and flow.counters else None
    listed = 0
    while moves := game.legal_moves():
        listed += len(moves)
        if game.table and game.turn in silent and moves[-1] == "pass":
            moves = ["pass"]
        elif counted:
            moves = [
                move for move in moves if isinstance(move, Move) and counted[inner.core_of(move)]
            ] or moves
        move = rng.choice(moves)
        if tried is not None:
            tried[:] = [move]
        game.play(move)
    return listed
