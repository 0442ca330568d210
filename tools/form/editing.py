"""Carries out what a control is asked to do, together with all that must change with it."""

from collections.abc import Iterator
from typing import NamedTuple

from outplay import RulesetError
from outplay.document.assemble import Document
from outplay.errors import problems_of
from outplay.evaluate.compiled import CompiledRules
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.values import core_of
from outplay.messages import Message, Phrase, Plural, Text, listed, quoted

from ..suggest.edits import Change
from ..suggest.written import value_of
from ..suggest.yaml_text import LayoutError, Path, Value
from ..words.faces import card_title, one
from .controls import ON, Control, RefusedEditError
from .edited_rules import node_at
from .examples import with_true_examples
from .form import Form
from .ladders import MovableLadder
from .options import DRAWN

_NOT_RULES = ("options", "translations", "examples", "title", "name", "note", "format", "extends")


class Outcome(NamedTuple):
    form: Form
    remarks: list[Phrase]
    """What else has changed, or has not."""


def edit(form: Form, key: str, value: str | None) -> Outcome:
    """Gives a control a value, or moves a rung. None puts back what is usual. Raises `RefusedEditError`."""
    try:
        after, remarks = _edit(form, key, value)
    except LayoutError:
        raise RefusedEditError(
            Message("The form cannot change this safely as the YAML is laid out, so change it there.")
        ) from None
    if after is form:
        return Outcome(form, [])
    _check_the_deal(form.edited.rules, after.edited.rules)
    edited, count = with_true_examples(form.edited, after.edited)
    if count:
        remarks.append(
            Plural(
                "{count:,} example no longer holds, and is set aside until it does.",
                "{count:,} examples no longer hold, and are set aside until they do.",
                count,
            )
        )
    return Outcome(after if edited is after.edited else Form(edited), remarks)


def _edit(form: Form, key: str, value: str | None) -> Outcome:
    for ladder in form.ladders:
        if key in ([ladder.key] if value is None else map(ladder.key_of, ladder.selectors)):
            return Outcome(_moved(form, ladder, key, value), [])
    if not (control := form.controls.get(key)):
        raise RefusedEditError(Message("The rules as they are now have no {key}.", key=quoted(key)))
    if value not in (None, control.value):
        control.check(value or "")
    value = control.usual if value is None else value
    if value is None or value == control.value:
        return Outcome(form, [])
    if key in form.options_by_key:
        return _with_option(form, key, value)
    changes = control.changes_for(value)
    back_on = [play.name for play in form.plays.all if play.control is control and value == ON]
    for ladder in form.ladders if back_on else ():
        changes += ladder.refitted(form.edited.inherited, back_on)
    after = _made(form, changes, key, value)
    _check_lone_cards(form.edited.rules, after.edited.rules)
    return Outcome(after, [])


def _loaded(form: Form, changes: list[Change]) -> Form:
    try:
        return Form(form.edited.after(changes))
    except RulesetError as error:
        cause = problems_of(error)[0].message
        raise RefusedEditError(Message("The rules would not work with this: {cause}.", cause=cause)) from None


def _overruled() -> RefusedEditError:
    return RefusedEditError(Message("Something else in the YAML overrules this, so change it there."))


def _made(form: Form, changes: list[Change], key: str, value: str) -> Form:
    after = _loaded(form, changes)
    if key in after.controls and after.controls[key].value != value:
        raise _overruled()
    return after


def _moved(form: Form, ladder: MovableLadder, key: str, move: str | None) -> Form:
    changes, rungs = ladder.put_back() if move is None else ladder.after(key, move)
    after = _loaded(form, changes) if changes else form
    if not any(other.name == ladder.name and other.rungs == rungs for other in after.ladders):
        raise _overruled()
    return after


def _with_option(form: Form, key: str, value: str) -> Outcome:
    """A file's own rules win over its parent's options. So the changes that would hide this one are put back."""
    option = form.options_by_key[key]
    old = form.edited.inherited
    new = form.edited.inherited_with({} if value == DRAWN else {option.name: value})
    remarks: list[Phrase] = []
    overtaken = (
        [] if form.edited.original else [c for c in form.controls.values() if _is_overtaken(c, old, new)]
    )
    if overtaken:
        titles = dict.fromkeys(_title_of(form, control) for control in overtaken)
        remarks.append(
            Message(
                "This option also decides {things}, so your change there is undone.", things=listed(titles)
            )
        )
    for control in reversed(overtaken):
        if control.key in form.controls:
            form = _edit(form, control.key, None).form
    changes = form.controls[key].changes_for(value)
    for ladder in form.ladders:
        changes += ladder.refitted(new, ())
    after = _made(form, changes, key, value)
    own = (path for path in _paths_in(after.edited.written.own) if path[0] not in _NOT_RULES)
    if any(_differs(old, new, path) for path in own) and not form.edited.original:
        remarks.append(Message("Your other changes come first, and may overrule a part of this option."))
    return Outcome(after, remarks)


def _differs(old: Document | None, new: Document | None, path: Path) -> bool:
    return value_of(node_at(old, path)) != value_of(node_at(new, path))


def _is_overtaken(control: Control, old: Document | None, new: Document | None) -> bool:
    if not (control.is_changed and control.path):
        return False
    if control.kind == "switch":
        return (node_at(old, control.path) is None) != (node_at(new, control.path) is None)
    return _differs(old, new, control.path)


def _title_of(form: Form, control: Control) -> Text:
    """A length goes by the title of its play."""
    plays = (play.control for play in form.plays.all if control in form.lengths[play.name])
    return Message('"{title}"', title=next(plays, control).title)


def _paths_in(value: Value, path: Path = ()) -> Iterator[Path]:
    """The path of each value that replaces a parent's. The edits of a ladder count as one."""
    if isinstance(value, dict) and path[:-1] != ("ladders",):
        for key, inner in value.items():
            yield from _paths_in(inner, (*path, key))
    elif value is not None:
        yield path


def _check_the_deal(before: CompiledRules, after: CompiledRules) -> None:
    play = after.ruleset.play
    was = before.ruleset.play.cards_dealt - len(before.deck.cards()) if before.ruleset.play else 0
    if play and play.cards_dealt - len(after.deck.cards()) > max(0, was):
        raise RefusedEditError(
            Message(
                "There are not enough cards: the deal would take {dealt:,}, and the deck has {cards:,}.",
                dealt=play.cards_dealt,
                cards=len(after.deck.cards()),
            )
        )


def _check_lone_cards(before: CompiledRules, after: CompiledRules) -> None:
    def can_lead(rules: CompiledRules, card: int) -> bool:
        return any(rules.patterns[core_of(move)].core.leads for move in rules.readings.fits(bytes([card])))

    if after.ruleset.play and before.deck == after.deck:
        cards = set(after.deck.cards())
        if lost := {card for card in cards if can_lead(before, card) and not can_lead(after, card)}:
            rank = min(lost) | NO_SUIT
            is_whole = all(card in lost for card in cards if card | NO_SUIT == rank)
            card = card_title(after, rank if is_whole else min(lost))
            raise RefusedEditError(
                Message(
                    "Every card must be playable by itself, or a player left with {card} could never go out.",
                    card=one(card),
                )
            )
