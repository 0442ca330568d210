"""The `referee` command."""

from argparse import Namespace
from collections.abc import Iterator

import outplay
from outplay import inner
from outplay.phrases import counted

from ..terminal import display
from ..words.figures import as_number
from .common import as_json, coloured, settings_from


def referee(args: Namespace) -> int:
    if args.set and not args.rules:
        raise outplay.ArgumentError("--set goes with --rules; otherwise the options are those in the record")
    rules = outplay.load(args.rules, **settings_from(args.set)) if args.rules else None
    try:
        played = inner.from_file(args.record, rules)
    except outplay.IllegalTurnError as error:
        refusal = {"legal": False, "line": error.line, "cause": error.cause, "reason": error.reason}
        print(as_json(refusal) if args.json else f"{coloured('illegal', 'red')}: {error}")
        return 1
    if args.json:
        fields = _of_a_match(played) if isinstance(played, outplay.Match) else _of_a_game(played)
        print(as_json({"legal": True} | fields))
    else:
        first, *rest = _match_report(played) if isinstance(played, outplay.Match) else _report(played)
        print(f"{coloured('legal', 'green')}: {first}", *rest, sep="\n")
    return 0


def _of_a_game(game: outplay.Game) -> dict[str, object]:
    working = {name: list(map(as_number, row)) for name, row in (game.working or {}).items()}
    return {
        "over": game.is_over,
        "turn": game.turn,
        "hands": list(map(str, game.hands)),
        "table": game.table and str(game.table),
        "variables": game.variables,
        "scores": working.get("total"),
        "working": working or None,
    }


def _of_a_match(match: outplay.Match) -> dict[str, object]:
    return {
        "over": match.is_over,
        "turn": match.turn,
        "scores": list(map(as_number, match.scores)),
        "winners": match.winners,
        "deals": list(map(_of_a_game, match.games)),
    }


def _report(game: outplay.Game) -> list[str]:
    opening = counted(len(game.history), "turn")
    if game.turn is None:
        return [f"{opening}, and the game is over", *display.working(game)]
    return [f"{opening}, and seat {game.turn} is to move", *_position(game, game.turn)]


def _position(game: outplay.Game, turn: int) -> Iterator[str]:
    for name, hand in zip(display.seat_names(game), game.hands, strict=True):
        yield f"{name}: {hand or 'out'}"
    yield from [f"table: {game.table}"] * bool(game.table)
    yield from display.variables(game.view(turn))


def _match_report(match: outplay.Match) -> Iterator[str]:
    games = match.games
    if match.is_over:
        yield f"{counted(len(games), 'deal')}, and the match is over: {display.winners(match)}"
    else:
        yield f"seat {match.turn} is to move in deal {len(games)}"
    for number, game in enumerate(games, start=1):
        yield f"\n{display.deal_heading(number, game)}: {counted(len(game.history), 'turn')}"
        if game.turn is None:
            yield from (*display.working(game), display.sums(games[:number]))
        else:
            yield from _position(game, game.turn)
