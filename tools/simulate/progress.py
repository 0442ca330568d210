"""A progress bar, for a terminal only."""

import os
import time
from datetime import timedelta
from typing import TextIO

from outplay.messages import Message, Plural, Text, worded

from ..terminal.output import width_of
from .report import deals_out_of

_BAR_COLUMNS = 24
_DEFAULT_COLUMNS = 80
_SECONDS_BETWEEN_DRAWINGS = 0.1
_MOST_SECONDS_LEFT = 10**12
"""A `timedelta` overflows not far above this."""


class ProgressBar:
    def __init__(self, total: int, stream: TextIO | None) -> None:
        self._stream = stream if stream and stream.isatty() else None
        self._total = total
        self._start = time.monotonic()
        self._drawn_at = self._start - 1
        self._width = 0

    def show(self, done: int) -> None:
        now = time.monotonic()
        if self._stream is None or now - self._drawn_at < _SECONDS_BETWEEN_DRAWINGS:
            return
        status = deals_out_of(done, self._total)
        if done:
            left = min((now - self._start) * (self._total - done) / done, _MOST_SECONDS_LEFT)
            status = Message("{deals}, {time} to go", deals=status, time=_clock_time(round(left)))
        bar = "#" * (_BAR_COLUMNS * done // self._total)
        columns = os.get_terminal_size(self._stream.fileno()).columns or _DEFAULT_COLUMNS
        line = f"[{bar:{_BAR_COLUMNS}}] {worded(status)}"
        line += " " * (self._width - width_of(line))  # covers the rest of the line before
        while width_of(line) > columns - 1:
            line = line[:-1]
        self._drawn_at, self._width = now, width_of(line)
        print(f"\r{line}", end="", file=self._stream, flush=True)

    def close(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=self._stream, flush=True)


def _clock_time(seconds: int) -> Text:
    days, rest = divmod(timedelta(seconds=seconds), timedelta(days=1))
    return Plural("{count} day, {time}", "{count} days, {time}", days, time=str(rest)) if days else str(rest)
