"""Runs the benchmark, and prints Markdown tables of times and ratios."""

import argparse
import os
import shutil
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import outplay
from outplay import kernel

from ..site.host import chromium
from .family import family, worst_hands
from .games import against_the_release, long_run, whole_games
from .hands import cold_starts, contest, in_process
from .learning import learning
from .opponents import opponents
from .simulation import simulations
from .site import visits
from .solving import duels, whole_deals
from .suggest import FIRST_SEED, suggestions
from .tables import tables

_PARTS = ("hands", "games", "learning", "family", "tables", "solver", "bots", "suggest", "site")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m outplay.tools.benchmark", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"some of: {', '.join(_PARTS)} (default: all)"
    )
    parser.add_argument(
        "--reference",
        metavar="FOLDER",
        default="../shared",
        help="where the plain Python judge, solver and hard deals are (default: %(default)s, if it exists)",
    )
    parser.add_argument(
        "--released", metavar="PYTHON", help="a Python that has the last release installed, to compare with"
    )
    parser.add_argument("--site", metavar="FOLDER", type=Path, help="a built static site, for the part site")
    parser.add_argument("--quick", action="store_true", help="a small workload, to see that it all runs")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(_PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")
    if args.released is not None and not shutil.which(args.released):
        parser.error(f"there is no Python at {args.released!r}")
    parts = args.parts or [part for part in _PARTS if part != "site" or args.site]
    if "site" in parts and not (args.site and (args.site / "service-worker.js").is_file()):
        parser.error("the part site needs --site FOLDER, with a site that outplay.tools.site has built")
    if "site" in parts and not (find_spec("playwright") and chromium()):
        parser.error("the part site needs Chromium on PATH or in CHROMIUM, and: uv run --group browser")
    peers = () if set(parts) <= {"suggest", "site"} else ("pyspiel", "douzero", "rlcard")
    if missing := [name for name in peers if not find_spec(name)]:
        parser.error(f"{', '.join(missing)} not installed; run this with: uv run --group peers")
    print(f"outplay {outplay.__version__}, {'compiled' if kernel.is_compiled() else 'NOT compiled'}")
    for part in parts:
        print(f"\n{part}\n")
        if part == "site":
            rows = visits(args.site, 1 if args.quick else 5)
        else:
            rows = _rows(part, args.quick, args.reference, args.released)
        for number, row in enumerate(rows):
            print(f"| {' | '.join(row)} |" + f"\n|---|{'--:|' * (len(row) - 1)}" * (number == 0), flush=True)


def _rows(part: str, quick: bool, reference: str, released: str | None) -> Iterator[tuple[str, ...]]:
    """The first is the heading."""
    deals, rounds, cases = (50, 2, 1_000) if quick else (1_000, 15, 100_000)
    if part == "family":
        yield from family(deals // 10, rounds)
        return
    if part == "suggest":
        yield from suggestions(range(FIRST_SEED, FIRST_SEED + (2 if quick else 200)), 1 if quick else None)
        return
    yield "Work", "Outplay", "Beside it", "Ratio"
    if part == "hands":
        brute_force = os.path.join(reference, "reference", "hdu4930_brute.py")
        yield from in_process(deals, rounds)
        yield from contest(cases, brute_force if os.path.isfile(brute_force) else None)
        yield from cold_starts(rounds)
        yield from worst_hands(rounds)
    elif part == "games":
        yield from whole_games(deals, rounds)
        yield from against_the_release(released, deals // 10, rounds)
        yield from long_run(10 * cases)
        yield from simulations(cases * 2 // 5, 1 if quick else 3)
    elif part == "learning":
        yield from learning(deals, rounds)
    elif part == "tables":
        yield from tables(deals // 10, min(rounds, 5))
    elif part == "solver":
        yield from duels(deals // 50, reference)
        yield from whole_deals(2 if quick else 20, 0.2 if quick else 10, reference)
    else:
        yield from opponents(released, quick)


if __name__ == "__main__":
    main()
