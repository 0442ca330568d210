"""Reads the cases for `judge` as a stream: perhaps a count, then two hands for each case."""

import io
import re
from collections.abc import Iterator
from functools import partial

from outplay import OutplayError, encoding, limits
from outplay.messages import quoted
from outplay.phrases import counted

Case = tuple[str, int, str, int]
"""Each hand, followed by its line."""

_PIECE = 1 << 16
_MISSING = "a case needs two hands, and one is missing here"
_SPACED = "write each hand without spaces, or put a tab between two hands that have suits"


class CaseError(OutplayError):
    """A file of cases that cannot be used. The message starts with the place."""


class CaseReader:
    """Hands are separated by any white space, so a missing one would shift all the cases after it.

    As long as each case has a line to itself, that cannot have happened. Otherwise `in_doubt` is set,
    and the cases from there on are sure only once the reading has ended without an error.
    """

    def __init__(self, data: io.BufferedReader, name: str, tabs_divide: bool) -> None:
        """One tab divides a line into two spaced hands: with `tabs_divide`, or if there is no count."""
        # Bytes that do not decode become U+FFFD, so that the error can name their line.
        self._text = io.TextIOWrapper(data, encoding.detect(data.peek(64)), errors="replace")
        self._name = name
        self._tabs_divide = tabs_divide
        self._counted = False
        self.in_doubt = False

    def error(self, line: int, cause: str) -> CaseError:
        if "\ufffd" in cause:
            cause = f"this line is in an encoding other than UTF-8 or UTF-16; {encoding.ADVICE}"
        return CaseError(f"{self._name}:{line}: {cause}")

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
        if waiting:
            raise self.error(waiting[1], _MISSING + f" (line {first_line} gives the count)" * self._counted)
        if count is not None and count != cases:
            raise self.error(first_line, f"the count is {count:,}, but the file has {counted(cases, 'case')}")

    def _check_layout(self, words: list[str], line: int) -> None:
        if len(words) > 2 and not self._counted:
            raise self.error(line, f"a case is two hands, and this line has {len(words)}; {_SPACED}")
        if len(words) == 1 and len(re.findall("[,;，]", words[0])) == 1:
            raise self.error(line, f"{quoted(words[0])} looks like two hands; put a space between them")

    def _lines(self) -> Iterator[tuple[list[str], int, bool]]:
        """The words of each line that has any, its number, and whether it came in one piece."""
        line, rest, whole = 1, "", True
        for piece in iter(partial(self._text.readline, _PIECE), ""):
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
                raise self.error(
                    line, f"a hand is longer than the limit of {limits.HAND_CHARACTERS:,} characters"
                )
            if words:
                yield words, line, whole and ended
            line, whole = line + ended, ended
        if rest:
            yield [rest], line, False
