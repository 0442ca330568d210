"""The program of a worker process: it reads pickled jobs from standard input, and writes their results back."""

import os
import pickle
import signal
import sys
from importlib import import_module
from typing import BinaryIO


def main(preload: str) -> None:
    jobs, results = _take_pipes()
    import_module(preload)
    while True:
        try:
            job = pickle.load(jobs)
        except (EOFError, pickle.UnpicklingError):
            break
        result = pickle.dumps(job())
        try:
            results.write(result)
            results.flush()
        except OSError:
            break
    os._exit(0)  # the parent has gone, so there is nobody to flush output for


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the parent's pipes out of a job's reach. A job reads no input, and prints to standard error."""
    jobs, results = os.fdopen(os.dup(sys.stdin.fileno()), "rb"), os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    if sys.platform != "win32":
        # A terminal can be set to suspend a background process group that writes to it.
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    return jobs, results


if __name__ == "__main__":
    main(sys.argv[1])
