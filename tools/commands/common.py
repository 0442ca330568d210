"""What the commands share: loading rules from arguments, and writing to a terminal."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable

import outplay
from outplay.messages import quoted

_COLOURS = {"red": 31, "green": 32, "yellow": 33, "blue": 34}


def settings_from(pairs: Iterable[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals or key.strip() == "dialect":
            raise outplay.ArgumentError(
                f"an option of the ruleset is set as KEY=VALUE, not as {quoted(pair)}"
            )
        settings[key.strip()] = value
    return settings


def load_rules(args: Namespace) -> outplay.Rules:
    return outplay.load(args.rules, dialect=args.dialect, **settings_from(args.set))


def coloured(text: str, colour: str) -> str:
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        return f"\x1b[1;{_COLOURS[colour]}m{text}\x1b[0m"
    return text


def as_json(value: object) -> str:
    import json

    return json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8")


def move_fields(move: outplay.Move | None) -> dict[str, str] | None:
    if move is None:
        return None
    return {"move": str(move), "cards": str(move.cards), "combination": move.combination}
