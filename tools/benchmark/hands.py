"""The rows about single hands."""

import os
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import outplay

from . import peers, workload
from .timing import Row, best_runs, calls, duration, process, row, typical_of

_OUTPLAY = os.path.join(sysconfig.get_path("scripts"), "outplay")


def in_process(deals: int, rounds: int) -> Iterator[Row]:
    rules = outplay.load("doudizhu")
    positions = workload.positions(rules, deals)
    leading, answering = peers.openspiel_states(positions)
    legal_actions = type(leading[0]).legal_actions

    hands = [(rules.hand(position.hands[0]),) for position in positions]
    ours, theirs = typical_of(
        rounds, calls(rules.moves, hands), calls(legal_actions, [(s,) for s in leading])
    )
    yield row("all leads from a parsed 20-card hand", ours, "OpenSpiel", theirs)

    replies = [(rules.hand(position.hands[1]), rules.move(position.lead)) for position in positions] * 10
    states = [(state,) for state in answering] * 10
    ours, theirs = typical_of(rounds, calls(rules.moves, replies), calls(legal_actions, states))
    yield row("all replies from a parsed 17-card hand", ours, "OpenSpiel", theirs)

    # Plain text is read afresh at each call: nothing on this path remembers a hand.
    texts = workload.shuffled([position.lead for position in positions] * 10, seed=2)
    each = [(text,) for text in texts]
    ours, theirs = typical_of(rounds, calls(rules.move, each), calls(peers.douzero_read(), each))
    yield row("read a plain text hand", ours, "DouZero", theirs)

    pairs = list(pairwise(texts))
    numbers = [(peers.douzero_numbers(cards), peers.douzero_numbers(table)) for cards, table in pairs]
    ours, theirs = typical_of(rounds, calls(rules.beats, pairs), calls(peers.douzero_compare(), numbers))
    yield row("compare two plain text hands", ours, "DouZero", theirs)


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
        _, time, peer, ratio = row(work, run.seconds, "importing RLCard", rlcard.seconds)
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
        _, _, peer, ratio = row("", ours.seconds, "brute force", other.seconds)
    yield (
        f"`judge landlords`, {cases:,} cases",
        f"{duration(ours.seconds)}, {ours.mebibytes:.0f} MiB",
        peer,
        ratio,
    )
    yield (
        f"the same, {10 * cases:,} cases",
        f"{duration(tenfold.seconds)}, {tenfold.mebibytes:.0f} MiB",
        "",
        "",
    )
