"""Cards, turns and scores as lines of text."""

from collections.abc import Callable, Iterator, Sequence

from outplay import Game, Hand, Match, Move, View, inner
from outplay.evaluate.compiled import CompiledRules
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import suit_of
from outplay.messages import printable
from outplay.model.play import Variable
from outplay.phrases import counted, listed

from ..words.cards import cards_named, ranks_named
from ..words.faces import card_name, picture
from ..words.figures import figure

Colouring = Callable[[str, str], str]


def cards(hand: Hand, coloured: Colouring) -> str:
    """As they can be typed back."""
    rules = inner.compiled(hand)
    names = [
        (card_name(rules, card), suit_of(card) != NO_SUIT and picture(rules, card).red)
        for card in inner.cards_of(hand)
    ]
    return " ".join(coloured(name, "red") if red else name for name, red in names)


def action(move: Move | str, coloured: Colouring) -> str:
    if isinstance(move, str):
        return "give a card" if move == "give" else move
    rules = inner.compiled(move)
    declared = str(move) != str(move.cards)
    title = rules.patterns[inner.core_of(move)].combination.title
    return f"{move if declared else cards(move.cards, coloured)} ({title})"


def variables(view: View) -> Iterator[str]:
    """The options of this deal, what is wild, and each variable that is on or that differs from its start."""
    rules = inner.compiled(view.rules)
    options = [f"{name} = {value}" for name, value in view.variables.items() if isinstance(value, str)]
    wilds = rules.ruleset.wilds
    if wilds and all(name in view.variables for name, _ in rules.ruleset.drawn):
        options.append(f"every {cards_named(rules, wilds.cards, 'and')} is wild")
    yield from [printable(f"In this deal, {listed(options)}.")] * bool(options)
    for variable in rules.ruleset.variables:
        value = view.variables.get(variable.name)
        if value is True:
            yield switched(rules, variable, True)
        elif isinstance(value, tuple) and (variable.option or set(value) != {variable.start}):
            yield f"{variable.name}, by seat: {', '.join(map(str, value))}"


def switched(rules: CompiledRules, variable: Variable, is_on: bool) -> str:
    reversal = (
        f": the ranks {ranks_named(rules, variable.reverses)} are reversed" if variable.reverses else ""
    )
    return f"{variable.name} is {f'on{reversal}' if is_on else 'off'}."


def seat_names(game: Game, viewer: int | None = None) -> list[str]:
    """Each with its team, if the viewer knows that or, without one, if everybody does."""
    views = [game.view(seat) for seat in (range(len(game.hands)) if viewer is None else [viewer])]
    play, teams = inner.compiled_game(game).play, all(view.teams for view in views) and views[0].teams
    return [
        f"seat {seat}" + (f" ({play.teams[teams[seat]].name})" if play and play.teams and teams else "")
        for seat in range(len(game.hands))
    ]


def working(game: Game) -> Iterator[str]:
    """A table with a row for each term of the score, and its formula."""
    score = inner.compiled(game).ruleset.score if inner.compiled_game(game).play else None
    formulas = {name: term.on_one_line for name, term in score.formulas.items()} if score else {}
    rows = [
        ["", *seat_names(game)],
        *([name, *map(figure, values)] for name, values in (game.working or {}).items()),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        figures = "  ".join(cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        yield printable(f"{name:{widths[0]}}  {figures}  {formulas.get(name, '')}".rstrip())


def deal_heading(number: int, game: Game) -> str:
    """With the options that the match has set for it, or that it has drawn and shown."""
    options = [f"{name}={value}" for name, value in game.view(0).variables.items() if isinstance(value, str)]
    return printable(f"Deal {number}" + f" ({', '.join(options)})" * bool(options))


def sums(games: Sequence[Game]) -> str:
    scores = [game.scores for game in games if game.scores]
    totals = ", ".join(figure(sum(column)) for column in zip(*scores, strict=True))
    return f"Sums after {counted(len(scores), 'deal')}, by seat: {totals}"


def winners(match: Match) -> str:
    seats = match.winners or ()
    return f"seat {seats[0]} wins" if len(seats) == 1 else f"seats {listed(map(str, seats))} win"
