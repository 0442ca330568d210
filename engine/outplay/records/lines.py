"""Cuts the text of a record into its heading, its deals and their turns."""

import re
from typing import NamedTuple

from outplay import encoding, limits
from outplay.errors import RecordError
from outplay.messages import Message, quoted, suggestion

FORMAT = 1

_HEADING = (
    "format",
    "rules",
    "set",
    "fingerprint",
    "start",
    "seed",
    "deals",
    "deals-before",
    "previous-places",
    "variable",
)
_DEAL = ("kitty", "first", "drawn", "declarer", "partner", "bid", "table", "played-by")


class Line(NamedTuple):
    number: int
    value: str
    seat: int | None = None


class WrittenDeal(NamedTuple):
    keys: dict[str, Line]
    """The lines by key. The hands are under "hand 0" and so on."""
    turns: list[Line]

    @property
    def top(self) -> Line:
        return next(iter(self.keys.values()))


class WrittenRecord(NamedTuple):
    heading: dict[str, Line]
    settings: list[Line]
    variables: list[Line]
    deals: list[WrittenDeal]

    @property
    def is_a_match(self) -> bool:
        return "start" in self.heading and self.heading["start"].value.lower() == "match"


def hand_key(seat: int) -> str:
    # The same in every language.
    return f"hand {seat}"


def read_file(path: str) -> str:
    try:
        with open(path, "rb") as file:
            data = file.read(limits.RECORD_BYTES + 1)
    except OSError as error:
        raise RecordError(
            Message("this file cannot be read: {cause}", cause=error.strerror), path, 0
        ) from None
    if len(data) > limits.RECORD_BYTES:
        raise RecordError(
            Message("this file is larger than the limit of {limit:,} bytes", limit=limits.RECORD_BYTES),
            path,
            0,
        )
    # Bytes that are not text are harmless in a comment. `cut` refuses them anywhere else.
    return data.decode(encoding.codec_of(data), "replace")


def cut(text: str, file: str) -> WrittenRecord:
    if len(text) > limits.RECORD_BYTES:
        raise RecordError(
            Message(
                "this record is longer than the limit of {limit:,} characters", limit=limits.RECORD_BYTES
            ),
            file,
            0,
        )
    record = WrittenRecord({}, [], [], [])
    for number, whole in enumerate(re.split(r"\r\n?|\n", text.lstrip("\ufeff")), start=1):
        content = whole.strip()
        # The path of a ruleset may hold any sign, so on its line a comment needs two spaces before it.
        content = re.split(r"\s\s#" if content.lower().startswith("rules") else r"[#＃]", content)[0].strip()
        if "\ufffd" in content:
            raise RecordError(
                Message(
                    "this line is in an encoding other than UTF-8 or UTF-16; {advice}", advice=encoding.ADVICE
                ),
                file,
                number,
            )
        if content:
            _add(record, content, number, file)
    if not record.heading:
        raise RecordError(
            Message('this record is empty; it starts with "format: {format}"', format=FORMAT), file, 1
        )
    return record


def _add(record: WrittenRecord, content: str, number: int, file: str) -> None:
    *labels, value = (part.strip() for part in re.split("[:：]", content, maxsplit=1))
    key = re.sub(r"^(hand|seat)\s*", r"\1 ", labels[0].lower().replace("_", "-")) if labels else ""
    if not record.heading and (key, value) != ("format", str(FORMAT)):
        if key == "format":
            raise RecordError(
                Message(
                    "this version of Outplay reads format {format}, not {given}",
                    format=FORMAT,
                    given=quoted(value),
                ),
                file,
                number,
            )
        raise RecordError(Message('a record starts with "format: {format}"', format=FORMAT), file, number)
    if seat := re.fullmatch(r"(?:(?:seat )?(\d{1,3}))?", key):
        if not record.deals:
            raise RecordError(
                Message('a turn cannot come before the hands, such as "hand 0: …"'), file, number
            )
        record.deals[-1].turns.append(Line(number, value, int(seat[1]) if seat[1] else None))
        return
    if key in ("set", "variable"):
        (record.settings if key == "set" else record.variables).append(Line(number, value))
        return
    if key in _HEADING:
        keys = record.heading
    elif key in _DEAL or re.fullmatch("hand [0-9]", key):
        given = record.deals[-1].keys if record.deals else {}
        # These two may be written where they are turned up, after the bids.
        is_late = key in ("kitty", "drawn") and key not in given
        # A deal of a match may be over before any turn.
        is_next = key == "hand 0" and key in given and "hand 1" in given and record.is_a_match
        if not record.deals or (record.deals[-1].turns and not is_late) or is_next:
            record.deals.append(WrittenDeal({}, []))
        keys = record.deals[-1].keys
    else:
        remedy = suggestion(key, [*_HEADING, "hand 0", *_DEAL], Message("keys"))
        raise RecordError(
            Message(
                "{text} is neither a key nor a seat's number; {remedy}", text=quoted(labels[0]), remedy=remedy
            ),
            file,
            number,
        )
    if key in keys:
        raise RecordError(
            Message("{key} was first given on line {line}", key=quoted(key), line=keys[key].number),
            file,
            number,
        )
    keys[key] = Line(number, value)
