"""Reads the sign "?", which stands for cards that the writer of a record has not seen."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from outplay.errors import RecordError
from outplay.evaluate.compiled import CompiledRules
from outplay.records.lines import Line, WrittenRecord

_PILES = ("hand", "kitty", "stock", "aside")
_SIGN = re.compile("[?？]")
_AFTER_THE_CARDS = re.compile(r"([?？\s,，]+)(?:[xX×*]?\s*(\d{1,4}))?")


class NotSeenError(Exception):
    """Unknown cards have come before the viewer's eyes, and the record does not give them."""

    def __init__(self, count: int, source: int, target: int) -> None:
        """The cards went from the zone `source` to `target`."""
        self.count, self.source, self.target = count, source, target


class SeenMissingError(RecordError):
    """A record lacks a line "seen"."""

    cards: NotSeenError


class DrawnMissingError(RecordError):
    """A record lacks the value of an option that the deal has drawn and shown."""

    options: Sequence[str]


class PartlyKnown(NamedTuple):
    """A value such as "?", "? 12" or "3H 9S ?"."""

    known: str
    signs: int
    number: int | None
    """How many cards are unknown, if a number says so."""


def partly_known(text: str) -> PartlyKnown | None:
    sign = _SIGN.search(text)
    if not (sign and (rest := _AFTER_THE_CARDS.fullmatch(text, sign.start()))):
        return None
    known = text[: sign.start()].rstrip().rstrip(",，")
    return PartlyKnown(known, len(_SIGN.findall(rest[1])), int(rest[2]) if rest[2] else None)


def first_unknown(record: WrittenRecord, rules: CompiledRules) -> Line | None:
    """The first line that leaves cards unknown. There is none if the deck itself has the sign in a card's name."""
    lines = [
        line
        for deal in record.deals
        for key, line in deal.keys.items()
        if key.startswith(_PILES) and _SIGN.search(line.value)
    ]
    if lines and not _SIGN.search(" ".join(rules.names.cards(rules.deck.cards()))):
        return lines[0]
    return next((line for deal in record.deals for line in deal.seen), None)
