"""The `referee` command."""

from argparse import Namespace

import outplay
from outplay.phrases import counted

from ..figures import as_number
from ..terminal import display
from .common import as_json, coloured, settings_from


def referee(args: Namespace) -> int:
    if args.set and not args.rules:
        raise outplay.ArgumentError("--set goes with --rules; otherwise the options are those in the record")
    rules = outplay.load(args.rules, **settings_from(args.set)) if args.rules else None
    try:
        game = outplay.load_game(args.record, rules=rules)
    except outplay.IllegalTurnError as error:
        fields = {"legal": False, "line": error.line, "cause": error.cause, "reason": error.reason}
        print(as_json(fields) if args.json else f"{coloured('illegal', 'red')}: {error}")
        return 1
    if args.json:
        working = {name: list(map(as_number, row)) for name, row in (game.working or {}).items()}
        position = {
            "turn": game.turn,
            "hands": list(map(str, game.hands)),
            "table": game.table and str(game.table),
        }
        scores = {"scores": working.get("total"), "working": working or None}
        print(as_json({"legal": True, "over": game.is_over} | position | scores))
    else:
        print(*_report(game), sep="\n")
    return 0


def _report(game: outplay.Game) -> list[str]:
    opening = f"{coloured('legal', 'green')}: {counted(len(game.history), 'turn')}"
    if game.is_over:
        return [f"{opening}, and the game is over", *display.working(game)]
    hands = [
        f"{name}: {hand or 'out'}" for name, hand in zip(display.seat_names(game), game.hands, strict=True)
    ]
    return [
        f"{opening}, and seat {game.turn} is to move",
        *hands,
        *[f"table: {game.table}"] * bool(game.table),
    ]
