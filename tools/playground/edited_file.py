"""The one file that the playground may read and write."""

import os
from dataclasses import replace
from hashlib import sha256
from http import HTTPStatus
from threading import Lock

import outplay
from outplay import limits
from outplay.document.reader import extends_of
from outplay.encoding import codec_of, with_plain_line_ends
from outplay.errors import phrase_of
from outplay.loading import open_ruleset
from outplay.messages import Message, printable, quoted, system_cause, worded
from outplay.saving import save_text

from .bodies import body
from .questions import Name, Question, Yaml
from .refusals import RefusedError
from .sources import UNSAVED, Home, means_a_bundled_game

_GONE = "gone"
_KEY_DIGITS = 16


@body
class Save(Question):
    text: Yaml
    version: Name
    """That of the file which this text replaces."""


@body
class File:
    name: str
    key: str
    """Tells this file from others of its name."""
    text: str | None
    version: str | None
    """Changes with the file. None if there is no file to save to."""
    problem: str | None = None
    """Why a file that is there has no `text`, such as its encoding."""


class EditedFile:
    def __init__(self, given: str | None) -> None:
        """A bundled name gives a text to start from, and no file to save to."""
        if (
            given is not None
            and os.path.exists(given)
            and not (os.path.isfile(given) or os.path.isdir(given))
        ):
            raise outplay.ArgumentError(
                Message("{file} is not an ordinary file", file=quoted(given, len(given)))
            )
        self._start = None if given is None else open_ruleset(given)
        self._lock = Lock()
        self.file = None
        self.home = UNSAVED
        if self._start and not self._start.bundled:
            self.file = self._start.path
            extends = extends_of(self._start)
            parent = extends.value.strip() if extends else None
            self.home = Home(
                self.file, None if parent and means_a_bundled_game(parent, self.file) else parent
            )

    def read(self) -> File:
        with self._lock:
            if self.file is None:
                return self._described(self._start.text if self._start else None, None)
            # The version comes first: if the file changes between the two, the next save is refused.
            version = _version(_bytes_of(self.file))
            try:
                return self._described(None if version == _GONE else open_ruleset(self.file).text, version)
            except outplay.RulesetError as error:
                return replace(self._described(None, version), problem=worded(phrase_of(error)))

    def save(self, text: str, version: str) -> File:
        if self.file is None:
            reason = Message("the playground was started without a file to save to")
            raise RefusedError(HTTPStatus.CONFLICT, "no-file", reason)
        name = quoted(self.file, len(self.file))
        with self._lock:
            old = _bytes_of(self.file)
            if _version(old) != version:
                if old is None:
                    reason = Message("{file} was removed from the disk since it was read", file=name)
                else:
                    reason = Message("{file} has changed on disk since it was read", file=name)
                raise RefusedError(HTTPStatus.CONFLICT, "changed-on-disk", reason)
            text = with_plain_line_ends(text)
            written = text.replace("\n", _line_end_of(old or b""))
            data = written.encode()
            if len(data) > limits.RULESET_BYTES:
                raise outplay.LimitError(
                    Message("this is larger than the limit of {limit:,} bytes", limit=limits.RULESET_BYTES)
                )
            save_text(self.file, written)
            return self._described(text, _version(data))

    def _described(self, text: str | None, version: str | None) -> File:
        path = os.path.realpath(self._start.path) if self._start else ""
        key = sha256(os.fsencode(path)).hexdigest()[:_KEY_DIGITS]
        name = printable(os.path.basename(self.home.path))
        return File(name=name, key=key, text=text, version=version)


def _bytes_of(path: str) -> bytes | None:
    if not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            return file.read(limits.RULESET_BYTES + 1)
    except OSError as error:
        raise outplay.ArgumentError(
            Message("cannot read {file}: {cause}", file=quoted(path, len(path)), cause=system_cause(error))
        ) from None


def _line_end_of(data: bytes) -> str:
    """The line end that a file uses, whatever its encoding and whatever system this is."""
    text = data.decode(codec_of(data), "replace")
    return next((end for end in ("\r\n", "\n", "\r") if end in text), "\n")


def _version(data: bytes | None) -> str:
    return _GONE if data is None else sha256(data).hexdigest()
