"""What a person must say to be advised from some point of a deal, and the first lines of the record that this makes.

The answers count the seats from that person, who is 0, since players have no numbers at a real table.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from outplay.errors import OutplayError, phrase_of
from outplay.evaluate.card_phrases import cards_phrase
from outplay.evaluate.plays import parse_hand
from outplay.formulas.values import Sum, leaves
from outplay.game.compiled_game import CompiledGame
from outplay.game.deal import Deal
from outplay.game.openings import Opening
from outplay.kernel.core import without
from outplay.kernel.deal import endings, fields
from outplay.language import words
from outplay.language.rows import Fact
from outplay.messages import Message, Text, card_count, quoted, worded
from outplay.records.lines import hand_key
from outplay.records.quoting import value_text

from ....scoring.reading import NONE
from ....scoring.reckoning import not_over
from ....words.cards import value_title
from ....words.moments import draws_during_the_play
from .forms import UNANSWERED, AnswerField, choices_of, declarer_label, heading, shared_variable_field


class AnswerError(Exception):
    def __init__(self, key: str | None, reason: Text) -> None:
        self.key, self.reason = key, reason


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


def why_not_in_the_middle(game: CompiledGame) -> Text:
    """Empty if a deal can be joined after its start."""
    if game.flow.holders_team >= 0:
        return Message(
            "The teams go by the cards that were dealt, so this game can be followed only from its start."
        )
    return ""


def fields_of(game: CompiledGame, is_under_way: bool) -> list[AnswerField]:
    own = game.play.own if game.play and not is_under_way else ()
    start = " ".join(game.rules.names.cards(game.rules.kinds.faces(own[0]))) if len(set(own)) == 1 else ""
    label = Message("Your hand now") if is_under_way else Message("Your hand as it was dealt")
    return [
        *_option_fields(game, is_under_way),
        *(_middle_fields(game) if is_under_way else _start_fields(game)),
        AnswerField(key="hand", control="cards", label=worded(label), start=[start]),
    ]


def _reads(game: CompiledGame, *facts: Fact, is_under_way: bool = False) -> bool:
    """Whether some formula that is still to be worked out reads any of the facts."""
    triggers = game.play.triggers if game.play and is_under_way else ()
    past = [
        formula
        for each in triggers
        if each.at in (words.AT_DEALING, words.AT_DEAL)
        for formula in each.formulas
    ]
    found = (leaf for formula, value in game.plan.programs if formula not in past for leaf in leaves(value))
    return any(isinstance(leaf, Sum) and leaf.fact in facts for leaf in found)


def _seats_differ(game: CompiledGame, is_under_way: bool) -> bool:
    """Whether the play would change if all moved round by one seat."""
    teams = game.flow.teams
    moved = (*teams[1:], teams[0])
    are_teams_uneven = len(set(zip(teams, moved, strict=True))) > len(set(teams))
    return are_teams_uneven or _reads(game, words.SEAT, is_under_way=is_under_way)


def _option_fields(game: CompiledGame, is_under_way: bool) -> Iterator[AnswerField]:
    rules = game.rules
    values = {variable.option: variable.values for variable in game.variables if variable.option}
    values |= {name: tuple(rules.ruleset.drawn[name].values) for name in rules.recipe.undrawn if is_under_way}
    for name, some in values.items():
        yield AnswerField(
            key=f"option:{name}",
            control="choice",
            label=heading(rules.ruleset.glossary.title("options", name)),
            choices=choices_of({value: value_title(rules, name, value) for value in some}),
            start=[] if name in rules.recipe.undrawn else [rules.options[name]],
        )


def _first_dealt() -> AnswerField:
    return AnswerField(key="dealt", control="seat", label=worded(Message("Who was dealt the first card?")))


def _start_fields(game: CompiledGame) -> Iterator[AnswerField]:
    flow, match = game.flow, game.match
    assert game.play
    if (match and (match.first or match.exchanges)) or _reads(game, words.DEALS, words.PREVIOUS_PLACE):
        yield AnswerField(
            key="previous",
            control="order",
            label=worded(Message("Who went out in the last deal, in order?")),
            note=worded(Message("Leave it empty in the first deal.")),
            most=game.players - 1,
        )
    is_uneven = len(set(flow.shares)) > 1 or len(set(game.play.own)) > 1
    if flow.first < 0 and (is_uneven or flow.lowest_holder or _seats_differ(game, is_under_way=False)):
        yield _first_dealt()
    label: Text = Message("Who is the first to bid?") if game.play.auction else Message("Who goes first?")
    if flow.declarer_team >= 0 and not (game.play.auction or flow.shows_card):
        label = declarer_label(game)
    is_chosen = flow.first < 0 and match and match.first
    yield AnswerField(
        key="first", control="seat", label=heading(label), unless="previous" if is_chosen else None
    )


def _middle_fields(game: CompiledGame) -> Iterator[AnswerField]:
    flow, last = game.flow, game.players - 1
    assert game.play
    if _seats_differ(game, is_under_way=True):
        yield _first_dealt()
    if flow.declarer_team >= 0 or _reads(game, words.DECLARER, is_under_way=True):
        yield AnswerField(key="declarer", control="seat", label=heading(declarer_label(game)))
    if flow.shows_card:
        yield AnswerField(
            key="partner",
            control="seat",
            label=worded(Message("Who is that player's partner?")),
            note=worded(
                Message(
                    "Leave it empty if there is none. While it is a secret, the advice rests on your guess."
                )
            ),
        )
    for variable in game.variables:
        if variable.shared and not variable.secret:
            yield shared_variable_field(game, variable, f"variable:{variable.name}", variable.start)
    yield AnswerField(
        key="counts",
        control="number",
        label=worded(Message("How many cards do the others hold?")),
        is_by_seat=True,
        is_of_the_others=True,
        start=["0", *[""] * last],
        most=len(game.deck),
    )
    if flow.stock and draws_during_the_play(game.play):
        label = worded(Message("Cards left in the stock"))
        yield AnswerField(key="stock", control="number", label=label, start=[""], most=flow.stock)
    note = worded(Message("Leave it empty if you lead."))
    yield AnswerField(
        key="table", control="cards", label=worded(Message("The play to beat")), note=note, start=[""]
    )
    if last > 1:
        label = worded(Message("Who played it?"))
        yield AnswerField(
            key="played-by",
            control="seat",
            label=label,
            is_of_the_others=True,
            start=[str(last)],
            only_with="table",
        )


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
