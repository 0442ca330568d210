"""Puts each fact that a score needs as a question that a few taps answer."""

from dataclasses import replace
from math import gcd

from outplay.formulas.values import Sum, leaves
from outplay.game.compiled_game import CompiledGame
from outplay.language import words
from outplay.messages import Message, Quoted, Text, listed, worded

from ....scoring.bounds import Bounds
from ....scoring.keeping import Keeper
from ....scoring.needs import Need, section_of
from ....words.names import term_title
from ..answer_fields import AnswerField, choices_of, declarer_label, shared_variable_field, variable_note
from ..wording import heading

_MOST_CHOICES = 6


def key_of(need: Need) -> str:
    return f"{need.kind}:{need.name}" if need.name else need.kind


def fields_of(keeper: Keeper) -> list[AnswerField]:
    """Who went out comes as soon as the sides are known, and what seldom happens comes last."""
    bounds = Bounds(keeper.game)
    late = ("answer", "variable", "plays", "dropped")
    needs = sorted(keeper.needs, key=lambda need: (need.kind in late, need.enough is not None))
    return [_field(keeper, bounds, need) for need in needs]


def _field(keeper: Keeper, bounds: Bounds, need: Need) -> AnswerField:
    game, key = keeper.game, key_of(need)
    variable = next(
        (v for v in game.variables if v.name == need.name and need.kind in ("answer", "variable")), None
    )
    start = dict(keeper.carried.variables)[need.name] if variable else ()
    if variable and variable.shared:
        return shared_variable_field(game, variable, key, start[0])
    field = AnswerField(
        key=key, control="number", label=heading(_label(game, need)), note=worded(_note(game, need))
    )
    if variable:
        field.note = variable_note(game, variable)
    if need.kind in ("cards", "held", "hands") and not bounds.has_effect(words.GO_OUT):
        field.unless_in = "out" if any(other.kind == "out" for other in keeper.needs) else None
    if need.form == "hands":
        return replace(field, control="cards", is_by_seat=True, start=[""] * game.players)
    if need.form == "seat" or (need.kind == "out" and game.flow.ends is words.FIRST_OUT):
        return replace(field, control="seat")
    if need.kind in ("out", "dropped", "order"):
        return replace(field, control="order", most=game.players - (need.kind != "order"))
    if need.form == "seats":
        return replace(field, control="seats", start=[str(seat) for seat, value in enumerate(start) if value])
    return _number(bounds, need, field, start)


def _number(bounds: Bounds, need: Need, field: AnswerField, start: tuple[int, ...]) -> AnswerField:
    field.is_by_seat, field.least, field.most = need.form == "numbers", need.least, need.most
    usual = need.enough or max(need.least, 0)
    field.start = list(map(str, start or [usual] * (bounds.game.players if field.is_by_seat else 1)))
    if need.kind in ("taken", "held", "aside-points") and not need.name:
        field.step = gcd(*bounds.points)
    if need.kind == "answer":
        field.choices = choices_of({str(n): str(n) for n in sorted(bounds.answers_to(need.name) or ())})
    elif need.kind == "bid" and need.most - need.least < _MOST_CHOICES:
        field.choices = choices_of({str(n): str(n) for n in range(need.least, need.most + 1)})
    elif need.enough and need.enough < _MOST_CHOICES:
        more = {str(need.enough): Message("{count} or more", count=need.enough)}
        field.choices = choices_of({**{str(n): str(n) for n in range(need.enough)}, **more})
    return field


def _label(game: CompiledGame, need: Need) -> Text:
    title = game.rules.ruleset.glossary.title(section_of(game, need.kind, need.name), need.name)
    if need.kind == "plays" and need.name:
        kinds = (each.label for each in game.rules.ruleset.combinations if each.name == need.name)
        return Message("{kind}: how many?", kind=next(kinds, title))
    if need.kind == "answer" and need.form == "seats":
        return Message('Who said "{question}"?', question=title)
    if need.kind == "team":
        return Message('Who was in the team "{team}"?', team=title)
    if need.name:
        return Message("{cards}: how many taken?", cards=title) if need.kind == "taken" else title
    is_one = game.flow.ends is words.FIRST_OUT
    return {
        "declarer": declarer_label(game),
        "bid": Message("The bid"),
        "partner": Message("Who joined that player by the shown card?"),
        "order": Message("The order of the turns at the end"),
        "out": Message("Who went out?") if is_one else Message("Who went out, in order?"),
        "dropped": Message("Was anyone dropped by a rule?"),
        "plays": Message("Plays made"),
        "cards": Message("Cards left"),
        "hands": Message("Cards left"),
        "stock": Message("Cards left in the stock"),
        "tricks": Message("Tricks won"),
        "taken": Message("Points taken"),
        "held": Message("Points left in hand"),
        "aside-points": Message("Points in the cards out of play"),
    }[need.kind]


def _note(game: CompiledGame, need: Need) -> Text:
    if need.kind == "bid" and game.play and game.play.auction and game.play.auction.calls == "grab":
        return Message("{least} for the call, and one more for each grab.", least=game.flow.lowest_bid)
    if need.enough and game.rules.ruleset.score:
        terms = [
            Quoted(term_title(game.rules.ruleset, name))
            for name, value in game.plan.values.items()
            if name != "total"
            and any(isinstance(leaf, Sum) and leaf.fact is words.PLAYS for leaf in leaves(value))
        ]
        return Message("It counts for {terms}.", terms=listed(terms)) if terms else ""
    if need.kind == "dropped":
        return Message("End with the one in last place.")
    return Message("A team may put all its points on one player.") if need.by_team else ""
