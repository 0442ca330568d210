"""Measures rivals in turn, round after round, so that a busy machine slows them alike."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Work = Callable[[], float]
"""Does one round, and returns its seconds of processor time for each item."""


def calls(function: Callable[..., object], arguments: Sequence[tuple[Any, ...]]) -> Work:
    def work() -> float:
        start = time.process_time()
        if len(arguments[0]) == 1:
            for (only,) in arguments:
                function(only)
        else:
            for first, second in arguments:
                function(first, second)
        return (time.process_time() - start) / len(arguments)

    return work


def typical_of(rounds: int, first: Work, second: Work) -> tuple[float, float]:
    """The round with the median ratio. A shared machine changes speed, so two bests may not be comparable."""
    return sorted(((first(), second()) for _ in range(rounds)), key=lambda pair: pair[0] / pair[1])[
        rounds // 2
    ]


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    output: bytes


# A child starts with its parent's peak memory, so a small process in between starts the one to measure.
_LAUNCHER = """
import os, sys
usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)[2]
kibibytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
print(usage.ru_utime + usage.ru_stime, kibibytes / 1024, file=sys.stderr)
"""


def process(command: Sequence[str], stdin: str = os.devnull) -> Run:
    """One fresh process, with bytecode cached as it is after an ordinary install."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment["OPENBLAS_NUM_THREADS"] = "1"
    with open(stdin, "rb") as source:
        launcher = [sys.executable, "-S", "-c", _LAUNCHER, *command]
        done = subprocess.run(launcher, stdin=source, env=environment, capture_output=True, check=True)
    *complaints, figures = done.stderr.decode().splitlines()
    if any("Traceback" in line or line.startswith("outplay:") for line in complaints):
        raise RuntimeError("\n".join(complaints))
    seconds, mebibytes = map(float, figures.split())
    return Run(seconds, mebibytes, done.stdout)


def best_runs(rounds: int, *rivals: Callable[[], Run]) -> list[Run]:
    return [min(runs) for runs in zip(*([run() for run in rivals] for _ in range(rounds)), strict=True)]


Row = tuple[str, str, str, str]
"""The work, our figure, the peer's, and the ratio."""


def row(work: str, ours: float, peer: str, theirs: float) -> Row:
    return work, duration(ours), f"{peer} {duration(theirs)}", f"{theirs / ours:.1f}x"


def duration(seconds: float) -> str:
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{seconds * scale:.3g} {unit}"
