"""All the controls of a ruleset, in their groups."""

from collections.abc import Iterator

from outplay.document.options import Option
from outplay.messages import Message, MessageIn

from ..suggest.yaml_text import Path, at
from . import amounts, formula_amounts
from .controls import Control, Group
from .edited_rules import EditedRules
from .ladders import MovableLadder
from .lengths import length_controls
from .options import is_numeric, option_controls
from .plays import Plays
from .title import title_control

_PLAYERS = ("play", "players")
_AMOUNTS: dict[Path, Message] = {
    ("play", "deal"): MessageIn("form", "The deal"),
    ("play", "points"): MessageIn("form", "Points of the cards"),
    ("score",): MessageIn("form", "The score"),
    ("match",): MessageIn("form", "The match"),
}


class Form:
    def __init__(self, edited: EditedRules) -> None:
        self.edited = edited
        self.title = title_control(edited)
        self.plays = Plays(edited)
        self.lengths = {
            play.name: list(length_controls(edited, play.combination)) if play.combination else []
            for play in self.plays.all
        }
        self.ladders = [
            MovableLadder(edited, ladder, self.plays.switches) for ladder in edited.ruleset.ladders
        ]
        by_use: dict[Path, list[Control]] = {path: [] for path in (_PLAYERS, (), *_AMOUNTS)}
        self.options_by_key: dict[str, Option] = {}
        for option, control in option_controls(edited):
            by_use[self._use_of(option)].append(control)
            self.options_by_key[control.key] = option
        if play := edited.ruleset.play:
            by_use[_PLAYERS] = by_use[_PLAYERS] or list(amounts.player_controls(edited, play))
            by_use["play", "deal"] += amounts.deal_controls(edited, play)
            by_use["play", "points"] += amounts.point_controls(edited)
            by_use["score",] += formula_amounts.score_controls(edited)
            by_use["match",] += (
                *formula_amounts.target_controls(edited),
                *amounts.match_controls(edited, play),
            )
        self.options = by_use[_PLAYERS] + by_use[()]
        """The number of players comes first, and those that are amounts stand among the amounts."""
        self.amounts = [Group(title, by_use[path]) for path, title in _AMOUNTS.items() if by_use[path]]
        self.controls = {control.key: control for control in self._controls()}

    def _use_of(self, option: Option) -> Path:
        """The part of the rules that alone uses a number, if there is one."""
        merged, mention = self.edited.written.merged, f"${option.name}"
        if at(merged, _PLAYERS) == mention or option.name == _PLAYERS[-1]:
            return _PLAYERS
        uses = repr(merged).count(mention) if is_numeric(option) else 0
        return next((path for path in _AMOUNTS if 0 < uses == repr(at(merged, path)).count(mention)), ())

    def _controls(self) -> Iterator[Control]:
        yield self.title
        yield from self.options
        for play in self.plays.all:
            yield play.control
            yield from self.lengths[play.name]
        for group in self.amounts:
            yield from group.controls
