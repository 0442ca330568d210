"""Messages as values. Code builds a `Phrase`, and only the code that shows it to a person words it."""

from outplay.messages.common import (
    card_count,
    counted_more,
    did_you_mean,
    listed,
    seat_phrase,
    sentences,
    suggestion,
    with_place,
    with_remedy,
    without_place,
)
from outplay.messages.language import Language, speaking
from outplay.messages.phrases import (
    Capitalized,
    Joined,
    Local,
    Message,
    MessageIn,
    Phrase,
    Plural,
    Printed,
    Quoted,
    Spaced,
    Text,
    Title,
    worded,
)
from outplay.messages.quoting import closest, printable, quoted
from outplay.messages.system import system_cause

__all__ = [
    "Capitalized",
    "Joined",
    "Language",
    "Local",
    "Message",
    "MessageIn",
    "Phrase",
    "Plural",
    "Printed",
    "Quoted",
    "Spaced",
    "Text",
    "Title",
    "card_count",
    "closest",
    "counted_more",
    "did_you_mean",
    "listed",
    "printable",
    "quoted",
    "seat_phrase",
    "sentences",
    "speaking",
    "suggestion",
    "system_cause",
    "with_place",
    "with_remedy",
    "without_place",
    "worded",
]
