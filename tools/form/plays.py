"""The controls that switch plays on and off.

An inherited play is deleted with `null`. That would lose what the file itself says of a play, or leave its mentions
dangling. So such a play is deleted by an option of its own, whose `when` applies after the file. So is a play that
a later edit may have to mention.
"""

import re
from contextlib import suppress
from functools import cached_property, partial
from itertools import count
from typing import NamedTuple

from outplay import RulesetError
from outplay.document.glossary import defined_parts
from outplay.document.nodes import entries_of
from outplay.locales import codes, language_called
from outplay.messages import Capitalized, Title
from outplay.model.ruleset import Combination

from ..suggest.edits import Change
from ..suggest.written import value_of
from ..suggest.yaml_text import Value, at
from .controls import OFF, ON, SWITCH, Control
from .edited_rules import EditedRules, node_at, removal

_OPTION_NAME = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")


class Play(NamedTuple):
    name: str
    control: Control
    combination: Combination | None
    """None while it is off."""


def _switch_for(play: str) -> Value:
    return {"default": OFF, "when": {OFF: {"combinations": {play: None}}}}


def _shape(play: Value) -> Value:
    """A play as it is written, apart from its length."""
    return play | {"length": None} if isinstance(play, dict) else play


def play_switched_by(edited: EditedRules, option: str) -> str | None:
    """The play that an option of the file was written to switch off, if it does nothing else."""
    entry = at(edited.written.own, ("options", option))
    plays = at(entry, ("when", OFF, "combinations"))
    if not isinstance(plays, dict):
        return None
    return next((play for play in plays if entry == _switch_for(play)), None)


class Plays:
    def __init__(self, edited: EditedRules) -> None:
        self._edited = edited
        self.switches = {
            play: option for option in edited.document.options if (play := play_switched_by(edited, option))
        }
        """For each play that an option switches off, that option."""
        names = {*edited.written.by_name, *self.switches, *self._left_out, *self._deleted_here()}
        parts = (part for layer in reversed(edited.layers) for part in defined_parts(layer))
        in_order = dict.fromkeys(name for section, name, _ in parts if section == "combinations")
        self.all = [self._play(name) for name in in_order if name in names]

    def _deleted_here(self) -> list[str]:
        usual = entries_of(node_at(self._edited.usual, ("combinations",)))
        paths = (("combinations", name) for name in usual)
        return [p[1] for p in paths if self._edited.has_own(p) and at(self._edited.written.own, p) is None]

    @cached_property
    def _left_out(self) -> dict[str, Value]:
        """The plays of earlier games that this one does without, as they were written.

        Those that a ladder or a rule names are not among them, since their strength would be left unsaid.
        """
        edited = self._edited
        deleted = {
            name for section, name in (edited.usual or edited.document).deletions if section == "combinations"
        }
        names = deleted.difference(entries_of(node_at(edited.usual, ("combinations",))))
        if not names:
            return {}
        ranking = [
            value_of(layer.entries.get(key)) for layer in edited.layers for key in ("ladders", "beats")
        ]
        names -= set(re.findall(r"[\w-]+", repr(ranking)))
        return {
            name: value_of(node)
            for document in edited.ancestors()
            for name, node in entries_of(node_at(document, ("combinations",))).items()
            if name in names and "unless" not in entries_of(node)
        }

    def _play(self, name: str) -> Play:
        edited, path = self._edited, ("combinations", name)
        combination = edited.written.by_name.get(name)
        control = Control(
            key=f"plays/{name}",
            kind="switch",
            title=Capitalized(combination.label if combination else self._label(name)),
            value=ON if combination else OFF,
            usual=edited.usual and (ON if node_at(edited.usual, path) else OFF),
            choices=SWITCH,
            path=path,
            changes_for=partial(self._changes, name),
        )
        return Play(name, control, combination)

    def _label(self, name: str) -> Title:
        titles = (
            at(value_of(layer.entries.get("combinations")), (name, "title")) for layer in self._edited.layers
        )
        title = next((title for title in titles if isinstance(title, str)), "")
        return self._edited.ruleset.glossary.title("combinations", name, title)

    def _changes(self, name: str, value: str) -> list[Change]:
        return self._on(name) if value == ON else self._off(name)

    def _on(self, name: str) -> list[Change]:
        edited, path = self._edited, ("combinations", name)
        if option := self.switches.get(name):
            titles = (removal("translations", code, "options", option) for code in codes())
            return [removal("options", option), *titles]
        if not node_at(edited.inherited, path):
            return [Change(path, self._left_out[name])]
        # A copy keeps the line, so that it is in its old place when the play goes off again.
        return [Change(path, {}) if edited.was_copied(path) else removal(*path)]

    def _needed_by_edits(self) -> set[str]:
        """The words of the formulas that the form may write out, and the rungs that a whole ladder must list."""
        score, match, beats = (
            repr(value_of(node_at(self._edited.document, (key,)))) for key in ("score", "match", "beats")
        )
        return {*re.findall(r"[\w-]+", score + match), *re.findall(r"'from': '([\w-]+)'", beats)}

    def _off(self, name: str) -> list[Change]:
        edited, path = self._edited, ("combinations", name)
        own, is_inherited = at(edited.written.own, path), node_at(edited.inherited, path) is not None
        was_brought_back = name in self._left_out and _shape(own) == _shape(self._left_out[name])
        is_only_inherited = is_inherited and not own and name not in self._needed_by_edits()
        if is_only_inherited or (was_brought_back and not is_inherited):
            plain = [Change(path, None) if is_inherited else removal(*path)]
            with suppress(RulesetError):  # The file mentions the play.
                if name not in edited.after(plain).written.by_name:
                    return plain
        names = (
            name if number == 1 and _OPTION_NAME.fullmatch(name) else f"play-{number}" for number in count(1)
        )
        option = next(each for each in names if each not in (*edited.document.options, "dialect"))
        label = edited.written.by_name[name].label
        plain_title = edited.ruleset.glossary.title("options", option)
        titles = {code: label.in_language(language_called(code)) for code in codes()}
        return [
            Change(("options", option), _switch_for(name)),
            *(
                Change(("translations", code, "options", option), title)
                for code, title in titles.items()
                if title != str(plain_title)
            ),
        ]
