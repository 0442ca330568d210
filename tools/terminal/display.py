"""Cards, turns and scores as lines of text."""

from collections.abc import Callable, Iterator

from outplay import Game, Hand, Move
from outplay.evaluate.compiled import Compiled
from outplay.kernel.core import NO_SUIT, suit_of
from outplay.phrases import printable

from ..figures import figure
from ..sheet.pictures import card_name, picture

Colouring = Callable[[str, str], str]


def cards(rules: Compiled, hand: Hand, coloured: Colouring) -> str:
    """As they can be typed back."""
    names = [
        (card_name(rules, card), suit_of(card) != NO_SUIT and picture(rules, card).red)
        for card in hand._cards
    ]
    return " ".join(coloured(name, "red") if red else name for name, red in names)


def action(rules: Compiled, move: Move | str, coloured: Colouring) -> str:
    if isinstance(move, str):
        return move
    declared = str(move) != str(move.cards)
    title = rules.patterns[move._core].combination.title
    return f"{move if declared else cards(rules, move.cards, coloured)} ({title})"


def seat_names(game: Game) -> list[str]:
    """Each with its team, once that is known."""
    play, teams = game._book.play, game.view(0).teams
    return [
        f"seat {seat}" + (f" ({play.teams[teams[seat]].name})" if play and play.teams and teams else "")
        for seat in range(len(game.hands))
    ]


def working(game: Game) -> Iterator[str]:
    """A table with a row for each term of the score, and its formula."""
    score = game._book.rules.ruleset.score if game._book.play else None
    formulas = {name: term.on_one_line for name, term in score.formulas.items()} if score else {}
    rows = [
        ["", *seat_names(game)],
        *([name, *map(figure, values)] for name, values in (game.working or {}).items()),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        figures = "  ".join(cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        yield printable(f"{name:{widths[0]}}  {figures}  {formulas.get(name, '')}".rstrip())
