"""What a person must say to be advised from the start of a deal, or from its middle.

The answers count the seats from that person, who is 0, since players have no numbers at a real table.
"""

from collections.abc import Iterator

from outplay.formulas.values import Sum, leaves
from outplay.game.compiled_game import CompiledGame
from outplay.language import words
from outplay.language.rows import Fact
from outplay.messages import Message, Text, worded

from ....words.cards import value_title
from ....words.moments import draws_during_the_play
from ..answer_fields import AnswerField, choices_of, declarer_label, shared_variable_field
from ..wording import heading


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
