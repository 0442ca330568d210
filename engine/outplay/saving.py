"""Writes a file so that it is never left half written."""

import os
import shutil
from contextlib import suppress

from outplay.errors import ArgumentError
from outplay.messages import quoted


def path_of(path: object) -> str:
    text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    if not isinstance(text, str) or "\0" in text:
        raise ArgumentError(f"a file is given by its path, not as this {type(path).__name__}")
    return text


def folder_of(path: object) -> str:
    return os.path.dirname(os.path.realpath(path_of(path)))


def save_text(path: object, text: str) -> None:
    given = path_of(path)
    target = os.path.realpath(given)
    if os.path.exists(target) and not os.path.isfile(target):
        raise ArgumentError(f"cannot write {quoted(given, len(given))}: it is not an ordinary file")
    draft = os.path.join(os.path.dirname(target), f".{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "x", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(target):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        raise ArgumentError(f"cannot write {quoted(given, len(given))}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            os.remove(draft)
