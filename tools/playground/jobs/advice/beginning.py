"""Makes the first lines of a record from the answers to the fields."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from outplay.errors import OutplayError, phrase_of
from outplay.evaluate.card_phrases import cards_phrase
from outplay.evaluate.plays import parse_hand
from outplay.game.compiled_game import CompiledGame
from outplay.game.deal import Deal
from outplay.game.openings import Opening
from outplay.kernel.core import without
from outplay.kernel.deal import endings, fields
from outplay.messages import Message, card_count, quoted
from outplay.records.lines import hand_key
from outplay.records.quoting import value_text

from ....scoring.reading import NONE
from ....scoring.reckoning import not_over
from ..answer_fields import (
    UNANSWERED,
    AnswerError,
    AnswerField,
)
from .fields import fields_of, why_not_in_the_middle


class RecordLine(NamedTuple):
    key: str
    value: str
    field: str | None = None
    """The key of the field that it comes from."""

    def __str__(self) -> str:
        return f"{self.key}: {value_text(self.value)}"


class Beginning(NamedTuple):
    seat: int
    options: dict[str, str]
    lines: list[RecordLine]


class _Answers:
    """Reads the answers to a form. It has none for a field that the form lacks."""

    def __init__(self, game: CompiledGame, form: list[AnswerField], answers: Mapping[str, list[str]]) -> None:
        self.players = game.players
        self.fields = {field.key: field for field in form}
        self._items = {field.key: answers.get(field.key, field.start) for field in form}

    def text(self, key: str) -> str:
        return " ".join(self._items.get(key, ())).strip()

    def choice(self, key: str) -> str:
        choices = [choice.value for choice in self.fields[key].choices] or ["true", "false"]
        if self.text(key) not in choices:
            raise AnswerError(key, UNANSWERED)
        return self.text(key)

    def numbers(self, key: str, count: int | None = None) -> list[int]:
        """Numbers or seats. There must be `count` of them, if that is given."""
        items = self._items.get(key, [])
        if "" in items or count not in (None, len(items)):
            raise AnswerError(key, UNANSWERED)
        for item in items:
            most = self.fields[key].most if self.fields[key].control == "number" else self.players - 1
            if not re.fullmatch("[0-9]{1,9}", item) or int(item) > most:
                raise AnswerError(
                    key, Message("this can be from 0 to {most:,}, not {given}", most=most, given=quoted(item))
                )
        return list(map(int, items))


def beginning_of(game: CompiledGame, is_under_way: bool, given: Mapping[str, list[str]]) -> Beginning:
    if is_under_way and (reason := why_not_in_the_middle(game)):
        raise AnswerError(None, reason)
    answers = _Answers(game, fields_of(game, is_under_way), given)
    options = {
        key.partition(":")[2]: answers.choice(key) for key in answers.fields if key.startswith("option:")
    }
    seat = 0
    if "dealt" in answers.fields:
        seat = -answers.numbers("dealt", 1)[0] % game.players
    elif game.flow.first >= 0 and not is_under_way:
        seat = (game.flow.first - answers.numbers("first", 1)[0]) % game.players
    lines = _in_the_middle if is_under_way else _at_the_start
    return Beginning(seat, options, list(lines(game, answers, seat)))


def _hand(game: CompiledGame, answers: _Answers) -> bytes:
    if not answers.text("hand"):
        raise AnswerError("hand", UNANSWERED)
    try:
        return parse_hand(game.rules, answers.text("hand")).cards
    except OutplayError as error:
        raise AnswerError("hand", phrase_of(error)) from None


def _at_the_start(game: CompiledGame, answers: _Answers, seat: int) -> Iterator[RecordLine]:
    assert game.play
    out = [(seat + other) % game.players for other in dict.fromkeys(answers.numbers("previous"))]
    if out:
        yield RecordLine("previous-places", " ".join(map(str, _places(game, out))), "previous")
    first = (
        None
        if out and game.match and game.match.first
        else (seat + answers.numbers("first", 1)[0]) % game.players
    )
    cards, share = _hand(game, answers), game.flow.shares[seat]
    if len(cards) != share:
        reason = Message(
            "these are {cards}, and the rules deal you {share}", cards=card_count(len(cards)), share=share
        )
        raise AnswerError("hand", reason)
    if game.play.own and (missing := without(game.rules.kinds.faces(game.play.own[seat]), cards)):
        raise AnswerError(
            "hand", Message("the rules always deal you {cards}", cards=cards_phrase(game.rules, missing))
        )
    for other in range(game.players):
        yield RecordLine(hand_key(other), answers.text("hand") if other == seat else "?", "hand")
    if first is not None:
        yield RecordLine("first", str(first), "first")


def _places(game: CompiledGame, out: list[int]) -> tuple[int, ...]:
    """As the rules place the seats of a deal. Only an exchange needs more than the first."""
    state = Deal(game, Opening("position")).state
    numbers, zones = state.dump()
    numbers[fields.ACTIVE] = (1 << game.players) - 1
    numbers[fields.TEAM : fields.TEAM + game.players] = game.flow.teams
    state.load(numbers, zones)
    if not endings.end(state, out[: game.players - 1], [], not game.flow.exchanges):
        raise AnswerError("previous", not_over(game))
    return state.row(fields.PLACE)


def _in_the_middle(game: CompiledGame, answers: _Answers, seat: int) -> Iterator[RecordLine]:
    def seat_line(key: str, after: int) -> RecordLine:
        return RecordLine(key, str((seat + after) % game.players), key)

    yield RecordLine("start", "position")
    for key in (key for key in answers.fields if key.startswith("variable:")):
        value = answers.choice(key)
        yield RecordLine("variable", f"{key.partition(':')[2]}={'' if value == NONE else value}", key)
    declarer = answers.numbers("declarer", 1) if "declarer" in answers.fields else []
    counts = answers.numbers("counts", game.players)
    stock = answers.numbers("stock", 1)[0] if "stock" in answers.fields else 0
    _hand(game, answers)
    for other in range(game.players):
        count = counts[(other - seat) % game.players]
        if other == seat:
            yield RecordLine(hand_key(other), answers.text("hand"), "hand")
        else:
            yield RecordLine(hand_key(other), f"? {count}" if count else "-", "counts")
    yield seat_line("first", 0)
    yield from (seat_line("declarer", after) for after in declarer)
    yield from (seat_line("partner", after) for after in answers.numbers("partner")[:1])
    if stock:
        yield RecordLine("stock", f"? {stock}", "stock")
    if answers.text("table"):
        yield RecordLine("table", answers.text("table"), "table")
        yield seat_line("played-by", answers.numbers("played-by", 1)[0] if game.players > 2 else 1)
