"""Seeded games in which anything may happen, also what uniform choices seldom bring about."""

import random

from outplay import Game


def play_out(game: Game, rng: random.Random) -> int:
    """Play until the game ends or has no legal move. Returns how many moves were listed on the way.

    In half of the games some seats pass whenever they may, so that one side can win unopposed.
    """
    seats = range(len(game.hands))
    silent = {seat for seat in seats if rng.random() < 0.6} if rng.random() < 0.5 else set()
    listed = 0
    while moves := game.legal_moves():
        listed += len(moves)
        game.play(moves[-1] if game.table and game.turn in silent else rng.choice(moves))
    return listed
