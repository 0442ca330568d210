"""Prints seeded deals of each bundled game, with the bots' moves and solved endgames, to compare two builds by."""

import random

import outplay
from outplay.bots import SearchBot

_NODES = 3_000


def solved(game):
    try:
        found = outplay.solve(game, nodes=_NODES, memory=4)
    except outplay.OutplayError as error:
        return str(error)
    return f"solved: {found.wins} {found.score} {found.move} {found.line} {found.nodes}"


def deal(rules, seed):
    game, rng = rules.deal(seed), random.Random(seed)
    print(game.hands, game.playouts(20, seed=seed))
    while not game.is_over:
        view = game.view(game.turn)
        if len(game.history) % 7 == 0:
            print("searched:", SearchBot(seed, effort=3)(view), view.hints()[0])
        if len(game.history) % 7 == 3 and sum(map(len, game.hands)) <= 20:
            print(solved(game))
        game.play(rng.choice(game.legal_moves()))
    print(game.record(), game.scores)


if __name__ == "__main__":
    for name in outplay.bundled():
        rules = outplay.load(name)
        print("game:", name)
        for seed in (2, 2**40 + 3):
            deal(rules, seed)
        first, second = (" ".join(map(str, rules.deal(5).cards(seat)[:7])) for seat in (0, 1))
        print(solved(rules.duel(first, second)))
