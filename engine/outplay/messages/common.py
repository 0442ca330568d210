"""The phrases that many messages share."""

from collections.abc import Iterable, Sequence
from typing import Literal

from outplay.messages.phrases import Joined, Message, Phrase, Plural, Text
from outplay.messages.quoting import closest, printable, quoted

_MOST_SUGGESTED = 20


def listed(items: Iterable[Text], joiner: Literal["and", "or"] = "and") -> Text:
    """The items as a list in a sentence: "a", "a and b", "a, b and c"."""
    *most, last = list(items) or [Message("none")]
    if not most:
        return last
    if joiner == "or":
        return Message("{most} or {last}", most=Joined(Message(", "), most), last=last)
    return Message("{most} and {last}", most=Joined(Message(", "), most), last=last)


def sentences(items: Iterable[Text]) -> Phrase:
    """Whole sentences, one after the other. A language may do without the space between them."""
    *earlier, last = list(items) or [""]
    return Joined("", [*(Message("{sentence} ", sentence=sentence) for sentence in earlier), last])


def with_remedy(cause: Text, remedy: Text) -> Text:
    return Message("{cause}; {remedy}", cause=cause, remedy=remedy) if remedy else cause


def with_place(reason: Text, place: str) -> Phrase:
    return Message("{reason} ({place})", reason=reason, place=place)


def without_place(text: Text) -> Text:
    """A reason for players, who have no use for the file and the line that `with_place` has added."""
    if isinstance(text, Message):
        reason, place = (dict(text.places).get(name) for name in ("reason", "place"))
        if isinstance(reason, Phrase | str) and isinstance(place, str) and text == with_place(reason, place):
            return reason
    return text


def card_count(count: int) -> Phrase:
    return Plural("{count:,} card", "{count:,} cards", count)


def counted_more(count: int) -> Phrase:
    """The last item of a list that was cut short."""
    return Message("{count} more", count=count)


def did_you_mean(choice: Text) -> Phrase:
    return Message("did you mean {choice}?", choice=choice)


def suggestion(word: str, choices: Sequence[str], things: Phrase | None = None) -> Phrase:
    """A remedy for an unknown word: the close choice, or else all of them. `things` is their plural noun."""
    things = things or Message("choices")
    if match := closest(word, choices):
        return did_you_mean(quoted(match))
    if not choices:
        return Message("there are no {things}", things=things)
    if len(choices) == 1:
        return Message("there is only {choice}", choice=printable(choices[0]))
    shown: list[Text] = [printable(choice) for choice in choices]
    if len(choices) > _MOST_SUGGESTED + 1:  # "1 more" would be no shorter than the last choice.
        shown[_MOST_SUGGESTED:] = [counted_more(len(choices) - _MOST_SUGGESTED)]
    return Message("the {things} are {choices}", things=things, choices=listed(shown))


def seat_phrase(seat: int, names: Sequence[str]) -> Phrase | str:
    """How a message speaks of a seat."""
    return names[seat] if seat < len(names) else Message("seat {seat}", seat=seat)
