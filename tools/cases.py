"""Reads the cases for `judge` as a stream: perhaps a count, then two hands for each case."""

import io
import re
from collections.abc import Iterator
from functools import partial

from outplay import OutplayError, encoding, limits
from outplay.messages import Message, Plural, Text, quoted, with_remedy

Case = tuple[str, int, str, int]
"""Each hand, followed by its line."""

_PIECE = 1 << 16
"""The most characters of a line that are in memory at once."""

_UNDECODABLE = "\ufffd"
_MISSING = Message("a case needs two hands, and one is missing here")


class CaseError(OutplayError):
    """A file of cases that cannot be used. The message starts with the place."""


class CaseReader:
    """Iterates over the cases of a file.

    Hands are separated by any white space, so a missing one would shift all the cases after it.
    As long as each case has a line to itself, that cannot have happened. Otherwise `in_doubt` is set,
    and the cases from there on are sure only once the reading has ended without an error.
    """

    def __init__(self, data: io.BufferedReader, name: Text, tabs_divide: bool) -> None:
        """With `tabs_divide`, or in a file without a count, one tab divides a line into two spaced hands."""
        # Bytes that do not decode become U+FFFD, so that the error can name their line.
        self._text = io.TextIOWrapper(data, encoding.codec_of(data.peek()), errors="replace")
        self._name = name
        self._tabs_divide = tabs_divide
        self._counted = False
        self.in_doubt = False

    def error(self, line: int, cause: Text) -> CaseError:
        return CaseError(Message("{file}:{line}: {what}", file=self._name, line=line, what=cause))

    def __iter__(self) -> Iterator[Case]:
        count: int | None = None
        first_line = cases = 0
        waiting: tuple[str, int] | None = None
        lone_line = 0  # the first line with one hand, which is suspect if others have two
        paired = False
        for words, line, whole in self._lines():
            if not first_line:
                first_line = line
                if re.fullmatch("[0-9]{1,18}", words[0]) and (len(words) % 2 or not whole):
                    count, self._counted = int(words.pop(0)), True
            paired = paired or len(words) == 2
            if len(words) == 2 and not waiting and whole:
                cases += 1
                yield words[0], line, words[1], line
            elif words:
                self._check_layout(words, line)
                self.in_doubt = True
                if len(words) == 1 and not lone_line:
                    lone_line = line
                for word in words:
                    if waiting:
                        cases += 1
                        yield (*waiting, word, line)
                    waiting = None if waiting else (word, line)
        if lone_line and paired and (waiting or count != cases):
            raise self.error(lone_line, _MISSING)
        if waiting and self._counted:
            cause = Message("{missing} (line {line} gives the count)", missing=_MISSING, line=first_line)
            raise self.error(waiting[1], cause)
        if waiting:
            raise self.error(waiting[1], _MISSING)
        if count is not None and count != cases:
            cause = Plural(
                "the count is {given:,}, but the file has {count:,} case",
                "the count is {given:,}, but the file has {count:,} cases",
                cases,
                given=count,
            )
            raise self.error(first_line, cause)

    def _check_layout(self, words: list[str], line: int) -> None:
        if len(words) > 2 and not self._counted:
            cause = Message("a case is two hands, and this line has {hands}", hands=len(words))
            remedy = Message("write each hand without spaces, or put a tab between two hands that have suits")
            raise self.error(line, with_remedy(cause, remedy))
        if len(words) == 1 and len(re.findall("[,;，]", words[0])) == 1:
            cause = Message("{text} looks like two hands; put a space between them", text=quoted(words[0]))
            raise self.error(line, cause)

    def _lines(self) -> Iterator[tuple[list[str], int, bool]]:
        """The words of each line that has any, its number, and whether it came in one piece."""
        line, rest, whole = 1, "", True
        for piece in iter(partial(self._text.readline, _PIECE), ""):
            if _UNDECODABLE in piece:
                cause = Message("this line is in an encoding other than UTF-8 or UTF-16")
                raise self.error(line, with_remedy(cause, encoding.ADVICE))
            words = (rest + piece).split()
            ended = len(piece) < _PIECE or piece[-1] == "\n"
            if len(words) == 2 and ended and whole:
                yield words, line, True
                line += 1
                continue
            tabs_divide = self._tabs_divide or not (self._counted or piece.split("\t")[0].strip().isdecimal())
            if tabs_divide and len(words) > 2 and piece.strip().count("\t") == 1 and ended and whole:
                words = piece.strip().split("\t")
            rest = "" if ended or piece[-1].isspace() else words.pop()
            if len(rest) > limits.HAND_CHARACTERS:
                cause = Message(
                    "a hand is longer than the limit of {most:,} characters", most=limits.HAND_CHARACTERS
                )
                raise self.error(line, cause)
            if words:
                yield words, line, whole and ended
            line, whole = line + 1 if ended else line, ended
        if rest:
            yield [rest], line, False
