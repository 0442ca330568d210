"""The other engines, behind the calls that are timed. Where one lacks a call, this is the least glue."""

import random
from collections.abc import Callable
from typing import Any

from .workload import RANKS, Position

_DOUZERO_NUMBERS = dict(zip(RANKS, [*range(3, 15), 17, 20, 30], strict=True))
_BOMB, _ROCKET = 4, 5

RLCARD_IMPORT = "import rlcard.games.doudizhu.game"


def openspiel_states(positions: list[Position]) -> tuple[list[Any], list[Any]]:
    """Each position as the landlord is to lead, and as the next player is to answer."""
    import pyspiel

    game = pyspiel.load_game("dou_dizhu")
    start = game.new_initial_state()
    plays = reversed(range(4, game.num_distinct_actions()))  # of several readings, keep the first
    actions = {_sorted_cards(start.action_to_string(0, action)): action for action in plays}
    leading, answering = [], []
    for hands, lead in positions:
        state = game.new_initial_state()
        state.apply_action(0)  # the first card dealt is face up, so seat 0 bids first
        dealt = dict.fromkeys(range(len(RANKS)), 0)
        for turn in range(51):
            rank = RANKS.index(hands[turn % 3][turn // 3])
            state.apply_action(51 + (rank + 13 * dealt[rank] if rank < 13 else 39 + rank))
            dealt[rank] += 1
        state.apply_action(3)  # a bid of 3 ends the auction
        leading.append(state)
        answering.append(state.child(actions[_sorted_cards(lead)]))
    return leading, answering


def openspiel_game(state: Any, rng: random.Random) -> object:
    state = state.clone()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return state.returns()


def openspiel_rollouts(state: Any, games: int) -> Callable[[Any], object]:
    """So many random games in C++. A search of one simulation runs its evaluator on the root, and no more."""
    import pyspiel

    evaluator = pyspiel.RandomRolloutEvaluator(games, 1)
    search: Callable[[Any], object] = pyspiel.MCTSBot(
        state.get_game(), evaluator, 2.0, 1, 1000, False, 1, False
    ).mcts_search
    return search


def _sorted_cards(text: str) -> str:
    return "".join(sorted(text.replace("(BWJ)", "X").replace("(CJ)", "Y").replace("-", "")))


def douzero_numbers(text: str) -> list[int]:
    return sorted([_DOUZERO_NUMBERS[card] for card in text])


def douzero_read() -> Callable[[str], object]:
    from douzero.env.move_detector import get_move_type

    return lambda text: get_move_type(sorted([_DOUZERO_NUMBERS[card] for card in text]))


def douzero_compare() -> Callable[[list[int], list[int]], bool]:
    """It takes cards that are sorted into its own form already, so its time includes no reading of text."""
    from douzero.env.move_detector import get_move_type

    def beats(cards: list[int], table: list[int]) -> bool:
        mine, theirs = get_move_type(cards), get_move_type(table)
        if mine["type"] == theirs["type"] and mine.get("len") == theirs.get("len"):
            return bool(mine.get("rank", 0) > theirs.get("rank", 0))
        return bool(mine["type"] == _ROCKET or (mine["type"] == _BOMB and theirs["type"] != _ROCKET))

    return beats
