"""The program that kills a pool's workers when their parent has ended, which closes its standard input.

A worker cannot do this for itself, since none of its threads run while compiled code holds the interpreter lock.
The program imports little and nothing of Outplay, so that it starts in a few milliseconds.
"""

import sys

WATCH, FORGET = "watch", "forget"
"""The orders. Each line of input is one of them and a process id."""


def main() -> None:
    watched = set()
    for order, process_id in map(str.split, sys.stdin):
        if order == WATCH:
            watched.add(int(process_id))
        else:
            watched.discard(int(process_id))
    _kill(watched)


def _kill(process_ids: set[int]) -> None:
    import os
    import signal
    from contextlib import suppress

    # On Windows, `os.kill` ends a process outright for SIGTERM.
    fatal = signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL
    for process_id in process_ids:
        with suppress(OSError):
            os.kill(process_id, fatal)


if __name__ == "__main__":
    main()
