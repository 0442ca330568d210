"""The `list` command."""

from argparse import Namespace

import outplay
from outplay.document import files

from .common import as_json


def list_rulesets(args: Namespace) -> int:
    games = [outplay.load(name) for name in outplay.bundled()]
    if args.json:
        paths = files.bundled_paths()
        print(
            as_json(
                {
                    "rulesets": [
                        {"name": g.name, "title": g.title, "options": g.options, "file": paths[g.name]}
                        for g in games
                    ]
                }
            )
        )
        return 0
    width = max(len(game.name) for game in games)
    for game in games:
        options = f" (options: {', '.join(game.options)})" if game.options else ""
        print(f"{game.name:{width}}  {game.title}{options}")
    return 0
