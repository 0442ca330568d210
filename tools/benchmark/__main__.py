"""Runs the benchmark, and prints a Markdown table of times and ratios."""

import argparse
import os
from importlib.util import find_spec

import outplay
from outplay import kernel

from .games import long_run, whole_games
from .hands import cold_starts, contest, in_process


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m outplay.tools.benchmark", description=__doc__)
    parser.add_argument(
        "--brute-force",
        metavar="SCRIPT",
        default="../shared/reference/hdu4930_brute.py",
        help="a Python solution of the contest to run beside judge (default: %(default)s, if it exists)",
    )
    parser.add_argument("--quick", action="store_true", help="a small workload, to see that it all runs")
    args = parser.parse_args()
    if missing := [name for name in ("pyspiel", "douzero", "rlcard") if not find_spec(name)]:
        parser.error(f"{', '.join(missing)} not installed; run this with: uv run --group peers")
    deals, rounds, cases = (50, 2, 1_000) if args.quick else (1_000, 15, 100_000)
    print(f"outplay {outplay.__version__}, {'compiled' if kernel.is_compiled() else 'NOT compiled'}\n")
    print("| Work | Outplay | Peer | Ratio |\n|---|--:|--:|--:|")
    brute_force = args.brute_force if os.path.isfile(args.brute_force) else None
    for rows in (
        in_process(deals, rounds),
        contest(cases, brute_force),
        cold_starts(rounds),
        whole_games(deals, rounds),
        long_run(10 * cases),
    ):
        for row in rows:
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
