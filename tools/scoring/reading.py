"""Reads the text of one fact, and checks all that can be checked of it alone."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from outplay.errors import OutplayError, phrase_of
from outplay.game.compiled_game import CompiledGame
from outplay.game.openings import carried, check_one_deck, pile_of, value_in
from outplay.messages import Local, Message, Plural, listed, quoted, worded
from outplay.notation.conventions import fold, yes_and_no
from outplay.notation.speech_words import number_in, speech_words

from .bounds import Bounds
from .needs import FactError, Need

NONE = "none"
"""It stands for no seat, no cards or no rank."""
NO_ITEM = Local(NONE, Message("none"))

_IN_POINTS = ("bid", "taken", "held", "aside-points")
"""The kinds of fact that are a number of points, unless they name some cards."""

Given = tuple[int, ...] | tuple[bytes, ...]
"""Seats, numbers, or the cards of each seat."""


def items_in(need: Need, text: str) -> list[str]:
    """Commas part the items of a text, and so do spaces unless the items are hands."""
    text = normalize("NFKC", text).replace("、", ",")
    if need.form == "hands":
        return [item.strip() for item in text.split(",")]
    if need.form != "variable" and not text.isascii():
        text = _in_digits(need, text)
    return text.replace(",", " ").split()


def _in_digits(need: Need, text: str) -> str:
    """The text with digits for each item that is said in words, such as 1 号位, 三分 or 没有."""
    words = speech_words()
    if need.form in ("seat", "seats"):
        units, zeros = words.after_a_seat, []
    elif need.kind in _IN_POINTS and not need.name:
        units, zeros = words.after_a_bid, words.nothing
    else:
        units, zeros = [*words.measures, *words.after_a_count], words.nothing
    number, unit = "|".join(["[0-9]{1,19}", *words.numerals, *words.amounts]), "|".join(units)
    text = re.sub(rf"({number})\s*(?:{unit})(?=[\s,]|$|{number})", r"\1 ", text)
    numbers = ((item, 0 if item in zeros else number_in(item)) for item in text.replace(",", " ").split())
    return " ".join(item if said is None else str(said) for item, said in numbers)


def read(game: CompiledGame, need: Need, items: Sequence[str]) -> Given:
    if need.form == "seats" and is_none(" ".join(items)):
        return ()
    if need.form in ("numbers", "hands") and len(items) != game.players:
        reason = Plural(
            "this takes a value for each of the {players} seats, and {count} is given",
            "this takes a value for each of the {players} seats, and {count} are given",
            len(items),
            players=game.players,
        )
        raise FactError(reason, need)
    if need.form in ("seat", "number", "variable") and len(items) != 1:
        raise FactError(Message("this takes one value, not {count}", count=len(items)), need)
    if need.form in ("seat", "seats"):
        return _seats(game, need, items)
    if need.form in ("number", "numbers"):
        return _numbers(game, need, items)
    try:
        return _hands(game, items) if need.form == "hands" else _variable(game, need.name, items[0])
    except OutplayError as error:
        raise FactError(phrase_of(error), need) from None


def is_none(item: str) -> bool:
    is_said = not item.isascii() and item in speech_words().nothing
    return is_said or item.casefold() in (NONE, worded(NO_ITEM), "-", "")


def _whole_number(item: str) -> int | None:
    return int(item) if re.fullmatch("[-+]?[0-9]{1,19}", item) else None


def _seats(game: CompiledGame, need: Need, items: Sequence[str]) -> tuple[int, ...]:
    seats: list[int] = []
    for item in items:
        seat = _whole_number(item)
        if seat is None or not 0 <= seat < game.players:
            reason = Message(
                "the seats are 0 to {last}, not {given}", last=game.players - 1, given=quoted(item)
            )
            raise FactError(reason, need)
        if seat in seats:
            raise FactError(Message("seat {seat} is given twice", seat=seat), need)
        seats.append(seat)
    return tuple(seats)


def _numbers(game: CompiledGame, need: Need, items: Sequence[str]) -> tuple[int, ...]:
    allowed = Bounds(game).answers_to(need.name) if need.kind == "answer" else None
    numbers = []
    for item in items:
        number = _whole_number(item)
        if number is None:
            raise FactError(Message("{given} is not a whole number", given=quoted(item)), need)
        if allowed and number not in allowed:
            choices = listed(map(str, sorted(allowed)), "or")
            raise FactError(
                Message("this can be {choices}, not {given}", choices=choices, given=number), need
            )
        if not need.least <= number <= need.most:
            reason = Message(
                "this can be from {least:,} to {most:,}, not {given:,}",
                least=need.least,
                most=need.most,
                given=number,
            )
            raise FactError(reason, need)
        numbers.append(number)
    return tuple(numbers)


def _hands(game: CompiledGame, items: Sequence[str]) -> tuple[bytes, ...]:
    hands = [pile_of(game.rules, "" if is_none(item) else item) for item in items]
    check_one_deck(game.rules, hands)
    return tuple(hand.cards for hand in hands)


def _variable(game: CompiledGame, name: str, item: str) -> tuple[int, ...]:
    value = "" if is_none(item) else yes_and_no().get(fold(item), value_in(item))
    return dict(carried(game, None, None, {name: value}).variables)[name]
