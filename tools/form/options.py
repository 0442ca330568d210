"""The controls for options. They set an option's default, and say whether deals draw it."""

import re
from collections.abc import Iterator
from functools import partial

from outplay.document.nodes import Table, entries_of
from outplay.document.options import Option
from outplay.messages import Capitalized, Message, Text

from ..suggest.edits import Change
from ..suggest.yaml_text import Value, at
from ..words.cards import value_title
from .controls import OFF, ON, SWITCH, Control, Kind, RefusedEditError
from .edited_rules import EditedRules, removal
from .plays import play_switched_by

DRAWN = "(drawn)"
"""The value of an option that each deal draws."""

_MOST_CHOICES = 16
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_OTHER_TRUTHS = ({"no": OFF, "yes": ON}, {"off": OFF, "on": ON})


def option_controls(edited: EditedRules) -> Iterator[tuple[Option, Control]]:
    for option in edited.document.options.values():
        if not (option.fixed or play_switched_by(edited, option.name)) and len(option.values) > 1:
            yield option, _control(edited, option)


def is_numeric(option: Option) -> bool:
    return all(map(_NUMBER.fullmatch, option.values))


def _state(option: Option) -> str:
    return DRAWN if option.drawn else option.default


def _control(edited: EditedRules, option: Option) -> Control:
    glossary, name, values = edited.ruleset.glossary, option.name, option.values
    usual = edited.usual.options.get(name) if edited.usual else None
    entries = (entries_of(layer.entries.get("options")).get(name) for layer in edited.layers)
    may_be_drawn = any("drawn" in entries_of(entry) for entry in entries)
    kind: Kind = "switch" if values == (OFF, ON) and not may_be_drawn else "choice"
    numbers, choices = range(0), dict[str, Text]()
    if len(values) > _MOST_CHOICES and values[0].isdecimal() and not may_be_drawn:
        numbers = range(int(values[0]), int(values[0]) + len(values))
    if values == tuple(map(str, numbers)):
        kind = "number"
    else:
        choices = {DRAWN: Message("Drawn each deal")} if may_be_drawn else {}
        choices |= {value: Capitalized(_value_title(edited, option, value)) for value in values}
    return Control(
        key=f"options/{name}",
        kind=kind,
        title=Capitalized(glossary.title("options", name)),
        note=glossary.note("options", name, " ".join(option.note.split())),
        value=_state(option),
        usual=_state(usual) if usual and _state(usual) in (*values, *choices) else None,
        choices=SWITCH if kind == "switch" else choices,
        numbers=numbers,
        changes_for=partial(_changes, edited, option),
    )


def _value_title(edited: EditedRules, option: Option, value: str) -> Text:
    """A number stays one, even where a card has it for a name."""
    if is_numeric(option):
        return edited.ruleset.glossary.value(option.name, value)
    return value_title(edited.rules, option.name, value)


def _changes(edited: EditedRules, option: Option, value: str) -> list[Change]:
    path = ("options", option.name)
    parent, usual = (d.options.get(option.name) if d else None for d in (edited.inherited, edited.usual))
    own, copied = at(edited.written.own, path), at(edited.original, path)
    old: dict[str, Value] = own if isinstance(own, dict) else {} if own is None else {"default": own}
    keys = dict(old)

    default = value if value != DRAWN else usual.default if usual else option.default
    is_declared_here = bool(old.keys() & {"values", "when", "note"}) or copied is not None
    if parent and default == parent.default and not (is_declared_here and "default" in old):
        keys.pop("default", None)
    elif default != option.default:
        written = edited.as_spelled((*path, "default") if isinstance(own, dict) else path)
        keys["default"] = _spelled_like(edited, option, default, written)
    if not parent and isinstance(when := old.get("when"), dict) and option.values != (OFF, ON):
        # Without a list, the values are the default and those under `when`. So the old default would be lost.
        implied = list(dict.fromkeys([default, *when]))
        if "values" not in old and set(implied) != set(option.values):
            keys["values"] = list(option.values)
        elif list(old)[-1] == "values" and old["values"] == implied and at(copied, ("values",)) is None:
            del keys["values"]
    if (value == DRAWN) != option.drawn:
        keys["drawn"] = (at(copied, ("drawn",)) or ON) if value == DRAWN else OFF
        if isinstance(old.get("drawn"), dict) and copied is None:
            raise RefusedEditError(
                Message("This would lose what the YAML says about the draw, so change it there.")
            )
        if parent and parent.drawn == (value == DRAWN) and at(copied, ("drawn",)) is None:
            del keys["drawn"]

    if not keys:
        return [removal(*path)]
    is_in_full = isinstance(entries_of(edited.layers[0].entries.get("options")).get(option.name), Table)
    if list(keys) == ["default"] and (not is_in_full or "drawn" in old):
        return [Change(path, keys["default"])]
    if not is_in_full:
        return [Change(path, keys)]
    changed = [Change((*path, key), keys[key]) for key in keys if keys[key] != old.get(key)]
    return [*changed, *(removal(*path, key) for key in old if key not in keys)]


def _spelled_like(edited: EditedRules, option: Option, value: str, written: Value) -> str:
    """A value in the manner of the one that it replaces: as yes or no, or by its title."""
    if not isinstance(written, str) or written in option.values:
        return value
    for truths in _OTHER_TRUTHS:
        if written in truths:
            return next((word for word, truth in truths.items() if truth == value), value)
    glossary = edited.ruleset.glossary
    titles = [] if written.isascii() else glossary.words_for("options", option.name, value)
    return next((t for t in titles if glossary.value_of(option.name, t, option.values) == value), value)
