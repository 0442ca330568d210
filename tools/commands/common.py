"""What the commands share: loading rules from arguments, and writing JSON."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterable

import outplay
from outplay.messages import Message, quoted


def settings_from(pairs: Iterable[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals or key.strip() == "dialect":
            raise outplay.ArgumentError(
                Message("an option of the ruleset is set as KEY=VALUE, not as {given}", given=quoted(pair))
            )
        settings[key.strip()] = value
    return settings


def load_rules(args: Namespace) -> outplay.Rules:
    return outplay.load(args.rules, dialect=args.dialect, **settings_from(args.set))


def command_line(words: Iterable[str]) -> str:
    """A command to type. Windows does not read single quotes, and no shell needs any around a Chinese word."""
    if sys.platform == "win32":
        return " ".join(word if re.fullmatch(r"[\w=.:/\\-]+", word) else f'"{word}"' for word in words)
    import shlex

    return " ".join(word if re.fullmatch(r"[\w=./-]+", word) else shlex.quote(word) for word in words)


def as_json(value: object) -> str:
    """The value as JSON. That is for programs, so any phrases in it are in English."""
    import json

    return json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8", default=str)


def move_fields(move: outplay.Move | None) -> dict[str, str] | None:
    if move is None:
        return None
    return {"move": str(move), "cards": str(move.cards), "combination": move.combination}
