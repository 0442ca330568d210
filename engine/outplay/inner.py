"""The inner interface: how the tools get from a public object to what is behind it.

The public classes show only what is promised to users. Nothing here is promised to them, and no tool reads a
private attribute. Errors are opened by the functions at the end of `errors.py`.
"""

from outplay.evaluate.compiled import CompiledRules
from outplay.game.compiled_game import CompiledGame
from outplay.game.game import Game
from outplay.game.view import View
from outplay.kernel.values import Hand, Move, cards_of, core_of, is_unsure, owner_of
from outplay.rules import Rules, from_file

__all__ = [
    "cards_of",
    "compiled",
    "compiled_game",
    "core_of",
    "first_piles",
    "from_file",
    "hidden_options",
    "is_out_of_turn",
    "is_unsure",
    "shuffles",
    "teams",
]


def compiled(value: Rules | Game | View | Hand | Move) -> CompiledRules:
    """The compiled rules that a value belongs to."""
    if isinstance(value, Rules):
        return value._compiled
    if isinstance(value, Game | View):
        return compiled_game(value).rules
    owner = owner_of(value)
    assert isinstance(owner, CompiledRules)
    return owner


def compiled_game(value: Game | View) -> CompiledGame:
    return value._compiled_game


def teams(game: Game) -> list[int]:
    """The number of each seat's team, even where the players do not know it yet."""
    return game._teams()


def shuffles(game: Game) -> list[int]:
    """For each time that the cards were dealt, the number of turns before it."""
    return [turns for turns, _ in game._deals]


def first_piles(game: Game) -> tuple[bytes, ...]:
    """Each seat's cards and then the kitty, as they were first dealt."""
    return game._deals[0][1].piles


def is_out_of_turn(game: Game) -> bool:
    """Whether the seat to move is being offered a play out of turn."""
    return bool(game._state.window)


def hidden_options(view: View) -> tuple[str, ...]:
    """The options that the deal has drawn and not yet shown."""
    return view._knows.undrawn
