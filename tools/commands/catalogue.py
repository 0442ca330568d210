"""The `list` command."""

from argparse import Namespace
from pathlib import Path

import outplay
from outplay import inner
from outplay.document import files

from .common import as_json


def list_rulesets(args: Namespace) -> int:
    games = [_about(outplay.load(name)) for name in outplay.bundled()]
    if args.json:
        print(as_json({"rulesets": games}))
        return 0
    columns = ("name", "players", "parent", "title")
    rows = [list(map(str.upper, columns)), *([str(game[key] or "-") for key in columns] for game in games)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    return 0


def _about(rules: outplay.Rules) -> dict[str, object]:
    play, (_, *parents) = inner.compiled(rules).ruleset.play, inner.compiled(rules).recipe.sources
    return {
        "name": rules.name,
        "title": rules.title,
        "players": play and play.players,
        "parent": Path(parents[0].path).stem if parents else None,
        "options": rules.options,
        "file": files.bundled_paths()[rules.name],
    }
