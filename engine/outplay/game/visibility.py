"""Makes the view that a seat has of a game."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from outplay.errors import OutplayError
from outplay.game.compiled_game import compiled_game_of
from outplay.game.openings import Deal
from outplay.game.view import Knowledge, View
from outplay.kernel.deal.flow import Phase
from outplay.kernel.deal.game_base import GameBase
from outplay.kernel.values import Move

if TYPE_CHECKING:
    from outplay.game.game import Game


def view_of(game: "Game", seat: int) -> View:
    settled = game._state.phase > Phase.AUCTION
    undrawn = () if settled else game._opening.drawn
    if undrawn:
        game = _before_the_draw(game)
    if game._state.window and game.turn != seat:  # as if those who may play out of turn could not
        game = game.copy()
        while game._state.window and game.turn != seat:
            game.play("pass")
    compiled_game, state = game._compiled_game, game._state
    start, deal = game._deals[-1]
    sees_kitty = settled and (
        seat == state.declarer or (compiled_game.play and compiled_game.play.show_kitty)
    )
    sight = GameBase(compiled_game.rules.kernel, compiled_game.tables, compiled_game.idle)
    knows_teams = sight._see(game, seat)
    sight._offered = tuple(game.legal_moves()) if state.turn == seat else ()
    if game._secrets:
        history, gifts = tuple(_history(game, start, seat)), tuple(_gifts(game, start, seat))
    else:
        history, gifts = tuple(zip(game._seats[start:], game._actions[start:], strict=True)), ()
    kitty = deal.piles[-1] if sees_kitty else b""
    return View(
        compiled_game,
        sight,
        Knowledge(seat, history, game._opening.table, kitty, knows_teams, undrawn, gifts),
    )


def _before_the_draw(game: "Game") -> "Game":
    """The same game under rules that do not give away what was drawn, unless that changes the deal itself."""
    rules, opening = game._compiled_game.rules, game._opening
    blank = rules.varied({name: values[0] for name, values in rules.ruleset.drawn if name in opening.drawn})
    with suppress(OutplayError, ValueError):
        deals = tuple(
            Deal(
                tuple(
                    bytes(sorted(blank.deck.card(*rules.deck.names(card)) for card in pile)) for pile in piles
                ),
                first,
            )
            for _, (piles, first) in game._deals
        )
        other = type(game)(compiled_game_of(blank), opening._replace(deals=deals))
        other._replay(game._actions)
        return other
    return game


def _history(game: "Game", start: int, seat: int) -> Iterator[tuple[int, Move | str]]:
    """A chance to play out of turn that was not taken leaves no trace for the others."""
    hidden = {index for index, other, _ in game._secrets if not _sees(game, seat, index, other)}
    for index, (mover, action) in enumerate(game.history[start:], start):
        if index not in hidden:
            yield mover, action
        elif action != "pass":
            yield mover, "give"


def _gifts(game: "Game", start: int, seat: int) -> Iterator[tuple[int, int, int]]:
    for index, taker, card in game._secrets:
        if index >= start and card >= 0 and _sees(game, seat, index, taker):
            yield game._seats[index], taker, card


def _sees(game: "Game", seat: int, index: int, other: int) -> bool:
    is_open = (
        game._compiled_game.match
        and game._compiled_game.match.shows_exchanges
        and game._actions[index] != "pass"
    )
    return bool(is_open) or seat in (game._seats[index], other)
