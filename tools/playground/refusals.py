"""Why a request gets no answer."""

import re
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from outplay import IllegalMoveError, OutplayError
from outplay.errors import phrase_of
from outplay.messages import Joined, Message, Phrase, Plural, Text, printable, quoted, worded

from .bodies import body

FieldPath = tuple[str | int, ...]
"""The names and indexes that lead to a value in a body."""

NO_SUCH_FIELD = Message("there is no such field")

_FAULTS_NAMED = 3


@body
class Refusal:
    error: str
    """The cause and its place, for people."""
    cause: str
    """A stable name for the cause."""


class RefusedError(Exception):
    def __init__(self, status: HTTPStatus, cause: str, reason: Text) -> None:
        super().__init__(status, cause, reason)
        self.status = status
        self.cause = cause
        self.reason = reason

    def reply(self) -> Refusal:
        words = worded(self.reason).encode("utf-8", "backslashreplace").decode()
        return Refusal(error=words, cause=self.cause)


def unanswerable(cause: str, reason: Text) -> RefusedError:
    """The refusal of a question that is well formed."""
    return RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, cause, reason)


def bad_request(reason: Text) -> RefusedError:
    return RefusedError(HTTPStatus.BAD_REQUEST, "bad-request", reason)


def internal(reason: Text) -> RefusedError:
    return RefusedError(HTTPStatus.INTERNAL_SERVER_ERROR, "internal", reason)


def out_of_time(seconds: float) -> RefusedError:
    reason = Message("this took more than the limit of {seconds:g} seconds, and was stopped", seconds=seconds)
    return unanswerable("time-limit", reason)


def worker_died() -> RefusedError:
    return internal(Message("the process that worked on this ended early"))


def cause_of(error: OutplayError) -> str:
    """The cause of an illegal move, or else the error's class as a name such as `too-many-cards`."""
    if isinstance(error, IllegalMoveError):
        return error.cause
    return "-".join(re.findall("[A-Z][a-z]*", type(error).__name__.removesuffix("Error"))).lower()


def refused_for(error: OutplayError) -> RefusedError:
    return unanswerable(cause_of(error), phrase_of(error))


def malformed(faults: Sequence[Mapping[str, Any]]) -> RefusedError:
    """The refusal of a body that pydantic finds fault with. Each fault's `loc` starts inside the body."""
    named = (_at_a_field(fault["loc"][:2], _complaint(fault)) for fault in faults[:_FAULTS_NAMED])
    return bad_request(Joined(Message("; "), named))


def bad_field(path: FieldPath, complaint: Text) -> RefusedError:
    return bad_request(_at_a_field(path, complaint))


def too_long(limit: int) -> Phrase:
    return Plural(
        "string should have at most {count} character", "string should have at most {count} characters", limit
    )


def not_json(complaint: str, index: int) -> RefusedError:
    """The refusal of a body that the `json` module cannot parse."""
    return bad_request(
        Message(
            "the body is not JSON: {complaint} at character {place}",
            complaint=complaint.lower(),
            place=index + 1,
        )
    )


def _at_a_field(path: FieldPath, complaint: Text) -> Phrase:
    if field := ".".join(map(str, path)):
        return Message("{field}: {what}", field=quoted(field), what=complaint)
    return Message("the body: {what}", what=complaint)


def _complaint(fault: Mapping[str, Any]) -> Text:
    """What is wrong with a field. Faults that only a programmer can make keep pydantic's own words."""
    facts = fault.get("ctx", {})
    if fault["type"] == "value_error":
        reason: Phrase = facts["error"].args[0]
        return reason
    if fault["type"] == "unexpected_keyword_argument":
        return NO_SUCH_FIELD
    if fault["type"] == "string_too_long":
        return too_long(facts["max_length"])
    words = printable(fault["msg"])
    return words[:1].lower() + words[1:]
