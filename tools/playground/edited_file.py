"""The one file that the playground may read and write."""

import os
from hashlib import sha256
from threading import Lock

import outplay
from outplay import limits
from outplay.loading import open_ruleset
from outplay.messages import printable, quoted
from outplay.saving import save_text

from . import replies
from .refusals import RefusedError
from .sources import Home, extends_of

_UNSAVED_NAME = "house.yaml"
_GONE = "gone"


class EditedFile:
    def __init__(self, given: str | None) -> None:
        """A bundled name gives a text to start from, and no file to save to."""
        if (
            given is not None
            and os.path.exists(given)
            and not (os.path.isfile(given) or os.path.isdir(given))
        ):
            raise outplay.ArgumentError(f"{quoted(given, len(given))} is not an ordinary file")
        self._start = None if given is None else open_ruleset(given)
        self._lock = Lock()
        self.file = None
        self.home = Home(_UNSAVED_NAME)
        if self._start and not self._start.bundled:
            self.file = self._start.path
            extends = extends_of(self._start)
            parent = extends.value.strip() if extends else None
            self.home = Home(self.file, None if parent in outplay.bundled() else parent)

    def read(self) -> replies.File:
        with self._lock:
            if self.file is None:
                return self._described(self._start.text if self._start else None, None)
            # The version comes first: if the file changes between the two, the next save is refused.
            version = _version(_bytes_of(self.file))
            return self._described(None if version == _GONE else open_ruleset(self.file).text, version)

    def save(self, text: str, version: str) -> replies.File:
        if self.file is None:
            raise RefusedError(409, "no-file", "the playground was started without a file to save to")
        name = quoted(self.file, len(self.file))
        with self._lock:
            old = _bytes_of(self.file)
            if _version(old) != version:
                change = "was removed from the disk" if old is None else "has changed on disk"
                raise RefusedError(409, "changed-on-disk", f"{name} {change} since it was read")
            if old is not None and not os.access(self.file, os.W_OK):
                raise outplay.ArgumentError(f"cannot write {name}: it is read-only")
            text = text.replace("\r\n", "\n")
            ending = "\r\n" if old and b"\r\n" in old else os.linesep
            data = text.replace("\n", ending).encode()
            if len(data) > limits.RULESET_BYTES:
                raise outplay.LimitError(f"this is larger than the limit of {limits.RULESET_BYTES:,} bytes")
            save_text(self.file, text if ending == os.linesep else data.decode())
            return self._described(text, _version(data))

    def _described(self, text: str | None, version: str | None) -> replies.File:
        key = sha256(os.fsencode(os.path.realpath(self._start.path)) if self._start else b"").hexdigest()[:16]
        name = printable(os.path.basename(self.home.path))
        return replies.File(name=name, key=key, text=text, version=version)


def _bytes_of(path: str) -> bytes | None:
    if not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            return file.read(limits.RULESET_BYTES + 1)
    except OSError as error:
        raise outplay.ArgumentError(f"cannot read {quoted(path, len(path))}: {error.strerror}") from None


def _version(data: bytes | None) -> str:
    return _GONE if data is None else sha256(data).hexdigest()
