"""Prepares the standard streams, mostly for the ways in which Windows differs."""

import errno
import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

_STD_OUTPUT_HANDLE = -11
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4


def _outputs() -> Iterator[io.TextIOWrapper]:
    return (stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, io.TextIOWrapper))


def escape_what_cannot_be_encoded() -> None:
    for stream in _outputs():
        stream.reconfigure(errors="backslashreplace")


def write_files_in_utf_8() -> None:
    """Windows writes to a file in its code page, which lacks the signs of the suits even where it has Chinese.

    A pipe keeps its encoding, since the program at the other end expects that.
    """
    if os.environ.get("PYTHONIOENCODING"):
        return
    for stream in _outputs():
        with suppress(OSError):  # A stream that a program has put there may have no descriptor.
            if stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)


def is_a_broken_pipe(error: OSError) -> bool:
    """Windows reports a write to a pipe that was closed as an invalid argument."""
    is_like_one = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return is_like_one or isinstance(error, BrokenPipeError)


@cache
def turn_on_colour() -> bool:
    """Says whether the terminal takes colours. The console of Windows prints their codes until it is told not to."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        kernel32, mode = ctypes.WinDLL("kernel32"), wintypes.DWORD()
        kernel32.GetStdHandle.restype = wintypes.HANDLE
        console = wintypes.HANDLE(kernel32.GetStdHandle(_STD_OUTPUT_HANDLE))
        return bool(
            kernel32.GetConsoleMode(console, ctypes.byref(mode))
            and kernel32.SetConsoleMode(console, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        )
    return True
