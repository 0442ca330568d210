"""Runs the benchmark, and prints a Markdown table of times and ratios."""

import argparse
import os
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from itertools import pairwise

import outplay
from outplay import kernel

from . import peers, workload
from .timing import best_of, best_runs, calls, process

Row = tuple[str, str, str, str]

_OUTPLAY = os.path.join(sysconfig.get_path("scripts"), "outplay")


def _row(work: str, ours: float, peer: str, theirs: float) -> Row:
    return work, _time(ours), f"{peer} {_time(theirs)}", f"{theirs / ours:.1f}x"


def _time(seconds: float) -> str:
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{seconds * scale:.3g} {unit}"


def in_process(deals: int, rounds: int) -> Iterator[Row]:
    rules = outplay.load("doudizhu")
    positions = workload.positions(rules, deals)
    leading, answering = peers.openspiel_states(positions)
    legal_actions = type(leading[0]).legal_actions

    hands = [(rules.hand(position.hands[0]),) for position in positions]
    ours, theirs = best_of(rounds, calls(rules.moves, hands), calls(legal_actions, [(s,) for s in leading]))
    yield _row("all leads from a parsed 20-card hand", ours, "OpenSpiel", theirs)

    replies = [(rules.hand(position.hands[1]), rules.move(position.lead)) for position in positions] * 10
    states = [(state,) for state in answering] * 10
    ours, theirs = best_of(rounds, calls(rules.moves, replies), calls(legal_actions, states))
    yield _row("all replies from a parsed 17-card hand", ours, "OpenSpiel", theirs)

    # Plain text is read afresh at each call: nothing on this path remembers a hand.
    texts = workload.shuffled([position.lead for position in positions] * 10, seed=2)
    each = [(text,) for text in texts]
    ours, theirs = best_of(rounds, calls(rules.move, each), calls(peers.douzero_read(), each))
    yield _row("read a plain text hand", ours, "DouZero", theirs)

    pairs = list(pairwise(texts))
    numbers = [(peers.douzero_numbers(cards), peers.douzero_numbers(table)) for cards, table in pairs]
    ours, theirs = best_of(rounds, calls(rules.beats, pairs), calls(peers.douzero_compare(), numbers))
    yield _row("compare two plain text hands", ours, "DouZero", theirs)


def cold_starts(rounds: int) -> Iterator[Row]:
    rlcard, *ours = best_runs(
        rounds,
        partial(process, [sys.executable, "-c", peers.RLCARD_IMPORT]),
        partial(process, [_OUTPLAY, "beats", "doudizhu", "4443", "3332"]),
        partial(process, [_OUTPLAY, "beats", "poker-fart", "5♠ 10♠ K♠", "5♥ 10♥ K♥"]),
    )
    for work, run in zip(
        ("a cold `outplay beats`", "the same with suits, on `poker-fart`"), ours, strict=True
    ):
        _, time, peer, ratio = _row(work, run.seconds, "importing RLCard", rlcard.seconds)
        yield work, f"{time}, {run.mebibytes:.0f} MiB", f"{peer}, {rlcard.mebibytes:.0f} MiB", ratio


def contest(cases: int, brute_force: str | None) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (os.path.join(folder, name) for name in ("small.txt", "large.txt"))
        for path, count in ((small, cases), (large, 10 * cases)):
            with open(path, "w", encoding="ascii") as file:
                file.writelines(workload.contest_lines(count))
        rivals = [partial(process, [_OUTPLAY, "judge", "landlords", path]) for path in (small, large)]
        if brute_force:
            rivals.append(partial(process, [sys.executable, brute_force], small))
        ours, tenfold, *others = best_runs(3, *rivals)
    peer = ratio = "not run"
    for other in others:
        if other.output != ours.output:
            raise SystemExit("the brute force gave other answers")
        _, _, peer, ratio = _row("", ours.seconds, "brute force", other.seconds)
    yield (
        f"`judge landlords`, {cases:,} cases",
        f"{_time(ours.seconds)}, {ours.mebibytes:.0f} MiB",
        peer,
        ratio,
    )
    yield f"the same, {10 * cases:,} cases", f"{_time(tenfold.seconds)}, {tenfold.mebibytes:.0f} MiB", "", ""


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
    for rows in (in_process(deals, rounds), contest(cases, brute_force), cold_starts(rounds)):
        for row in rows:
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
