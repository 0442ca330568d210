"""The `diff` command."""

from argparse import Namespace

import outplay
from outplay import inner, limits
from outplay.messages import printable

from ..diff.compare import compare
from ..diff.report import sections_of
from .common import as_json, settings_from


def diff_rulesets(args: Namespace) -> int:
    before = _load(args.before, [*args.set, *args.set_before])
    after = _load(args.after, [*args.set, *args.set_after])
    try:
        found = compare(inner.compiled(before), inner.compiled(after))
    except outplay.LimitError:
        message = (
            f"these rules are too large to compare: the limit is {limits.DIFF_PLAYS:,} plays, suits aside"
        )
        raise outplay.LimitError(message) from None
    if args.json:
        sections = {name: [item._asdict() for item in items] for name, items in found._asdict().items()}
        print(as_json({"equal": not any(found)} | sections))
    else:
        print("\n\n".join(sections_of(found)) or "These rules play the same.")
    return int(any(found))


def _load(name: str, settings: list[str]) -> outplay.Rules:
    try:
        return outplay.load(name, **settings_from(settings))
    except outplay.ArgumentError as error:
        message = f"in {printable(name)}: {error} (--set-before and --set-after set one ruleset alone)"
        raise outplay.ArgumentError(message) from None
