"""Carries a match from deal to deal, by how each of them ended."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from outplay.game.compiled_game import CompiledGame, Exact, compiled_game_of
from outplay.game.match import ends_the_match, left_by, rules_after, winners_of
from outplay.game.openings import Carried

from .needs import Need, needs_of
from .reading import Given
from .reckoning import Reckoning, reckon


class Progress(NamedTuple):
    """A match between two deals."""

    carried: Carried = Carried()
    sums: tuple[Exact, ...] = ()
    winners: tuple[int, ...] = ()
    """There are none until the match is over. Without `ends` or `deals` it goes on, as real evenings do."""


class Keeper:
    """Scores the next deal of a match. If that had another number of players, a new one begins."""

    def __init__(self, game: CompiledGame, before: Progress) -> None:
        carried = before.carried
        if len(before.sums) != game.players:
            before, carried = Progress(sums=(0,) * game.players), Carried(places=(0,) * game.players)
        values = {v.name: (v.start,) * game.players for v in game.variables}
        values |= {
            v.name: dict(carried.variables).get(v.name, values[v.name])
            for v in game.variables
            if v.lasts == "match"
        }
        self.carried, self._sums = carried._replace(variables=tuple(values.items())), before.sums
        """It has every variable as the deal begins."""
        self.game = compiled_game_of(rules_after(game.rules, self.carried))
        needs = {need: self._left_by_the_last(need) for need in needs_of(self.game, in_a_match=True)}
        self.known = {need: value for need, value in needs.items() if value is not None}
        self.needs = [need for need in needs if need not in self.known]
        """The facts that must be given."""

    def _left_by_the_last(self, need: Need) -> Given | None:
        if need.kind == "variable" and need.name in self._only_the_match_sets():
            return dict(self.carried.variables)[need.name]
        return {"deals": (self.carried.deals,), "previous-places": self.carried.places}.get(need.kind)

    def _only_the_match_sets(self) -> set[str]:
        triggers = self.game.play.triggers if self.game.play else ()
        in_a_deal = {name for trigger in triggers for name, _ in trigger.sets}
        in_a_deal |= {trigger.ask.variable for trigger in triggers if trigger.ask}
        return {variable.name for variable in self.game.variables if variable.lasts == "match"} - in_a_deal

    @property
    def has_a_match(self) -> bool:
        """Whether a deal leaves the next one anything but its scores."""
        match = self.game.match
        return bool(self.known or (match and (match.ends or match.deals or match.sets)))

    def reckon(self, given: Mapping[Need, Given], names: Sequence[str]) -> tuple[Reckoning, Progress]:
        found = reckon(self.game, self.known | dict(given), names)
        sums = tuple(before + score for before, score in zip(self._sums, found.working["total"], strict=True))
        carried = left_by(found.deal)._replace(deals=self.carried.deals + 1, pack=b"")
        is_over = ends_the_match(
            found.deal, carried.deals, self.game.match.deals if self.game.match else None
        )
        return found, Progress(carried, sums, winners_of(found.deal, sums) if is_over else ())
