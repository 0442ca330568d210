"""The `diff` command."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import groupby

import outplay
from outplay import limits
from outplay.phrases import counted, listed, printable

from ..diff.compare import Difference, Plays, compare
from .common import as_json, settings_from


def diff_rulesets(args: Namespace) -> int:
    before = outplay.load(args.before, **settings_from([*args.set, *args.set_before]))
    after = outplay.load(args.after, **settings_from([*args.set, *args.set_after]))
    try:
        found = compare(before._compiled, after._compiled)
    except outplay.LimitError:
        message = f"these rules are too large to compare: the limit is {limits.MOVES:,} plays, suits aside"
        raise outplay.LimitError(message) from None
    if args.json:
        sections = {name: [item._asdict() for item in items] for name, items in found._asdict().items()}
        print(as_json({"equal": not any(found)} | sections))
    else:
        print("\n\n".join(_sections(found)) or "These rules play the same.")
    return int(any(found))


def _sections(found: Difference) -> Iterator[str]:
    sections = {
        "Settings": [printable(f"{name}: {after} (was {before})") for name, before, after in found.settings],
        "Plays gained": list(map(_plays, found.gained)),
        "Plays lost": list(map(_plays, found.lost)),
        "Comparisons that flip": list(_flips(found)),
        "Readings that can be declared": [
            f"{cards}: {listed(after, 'or')} (was {listed(before, 'or')})"
            for cards, before, after in found.readings
        ],
    }
    return ("\n  ".join([title, *lines]) for title, lines in sections.items() if lines)


def _plays(plays: Plays) -> str:
    if plays.choices == 1:
        return f"{plays.combination}: {plays.example}"
    return f"{plays.combination}: {counted(plays.choices, 'choice')} of ranks, such as {plays.example}"


def _flips(found: Difference) -> Iterator[str]:
    for (name, now), flips in groupby(found.flips, lambda flip: (flip.combination, flip.beats_after)):
        cases = [f"{flip.table_combination}, as {flip.example} on {flip.table_example}" for flip in flips]
        opening = f"{name} {'now beats' if now else 'no longer beats'}"
        yield f"{opening} {cases[0]}" if len(cases) == 1 else "\n    ".join([opening, *cases])
