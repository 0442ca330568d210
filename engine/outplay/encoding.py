"""Converts between text and bytes: the contents of users' files, and their paths."""

import json
import os

from outplay.messages import Message

ADVICE = Message("save the file as UTF-8")


class UndecodableError(Exception):
    """Bytes that are not text in their encoding. The line and column of the first count from 1."""

    def __init__(self, line: int, column: int) -> None:
        super().__init__(line, column)
        self.line = line
        self.column = column


def codec_of(start: bytes) -> str:
    """The codec of a file that starts with these bytes: UTF-8, UTF-16 or UTF-32. Four bytes are enough."""
    return json.detect_encoding(start)


def decoded(data: bytes) -> str:
    """The text of a whole file, with its line ends as they are. Raises `UndecodableError`."""
    try:
        return data.decode(codec_of(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding).removeprefix("\ufeff")
        lines = with_plain_line_ends(before).split("\n")
        raise UndecodableError(len(lines), len(lines[-1]) + 1) from None


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def can_be_a_path(text: str) -> bool:
    """Whether the system takes this text as a path. It refuses a null character or a lone surrogate."""
    try:
        return b"\0" not in os.fsencode(text)
    except UnicodeEncodeError:
        return False
