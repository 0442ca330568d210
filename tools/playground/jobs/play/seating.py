"""Who sits where and on which side, as one player knows it."""

from outplay import View, inner
from outplay.kernel.deal import fields
from outplay.messages import MessageIn, Phrase, Text

from ..player_names import ON_THE_SCREEN


class Seating:
    def __init__(self, view: View) -> None:
        self.viewer, at = view.seat, view.order.index(view.seat)
        self.order = [*view.order[at:], *view.order[:at]]
        """The seats in the order of play, from the viewer's."""
        self._ruleset = inner.compiled(view).ruleset
        self._teams = _known_teams(view)

    def name(self, seat: int) -> Phrase:
        name = ON_THE_SCREEN.names(len(self.order))[self.order.index(seat)]
        return (
            MessageIn("player", "Partner") if name == ON_THE_SCREEN.opposite and self.is_ours(seat) else name
        )

    def name_as_an_object(self, seat: int) -> Phrase:
        return MessageIn("player", "you") if seat == self.viewer else self.name(seat)

    def is_ours(self, seat: int) -> bool:
        """Whether a seat is known to be on the viewer's side."""
        return seat == self.viewer or (
            seat in self._teams and self._teams[seat] == self._teams.get(self.viewer)
        )

    def role(self, seat: int) -> Text:
        """The title of a seat's team, if that is known. Only teams that the auction or the cards make are roles."""
        play = self._ruleset.play
        if not (play and play.has_roles and seat in self._teams):
            return ""
        return self._ruleset.glossary.title("teams", play.teams[self._teams[seat]].name)

    @property
    def has_fixed_teams(self) -> bool:
        return self._ruleset.play is None or self._ruleset.play.has_fixed_teams

    @property
    def sides(self) -> list[list[int]]:
        """The seats of each side, the viewer's first. While the teams are not known, each seat is by itself."""
        if len(self._teams) < len(self.order):
            return [[seat] for seat in self.order]
        teams = dict.fromkeys(self._teams[seat] for seat in self.order)
        return [[seat for seat in self.order if self._teams[seat] == team] for team in teams]

    @property
    def has_two_teams(self) -> bool:
        return len(self.sides) == 2 < len(self.order)


def _known_teams(view: View) -> dict[int, int]:
    """By seat, each team that the viewer knows. In a view's state, any other is as at the start."""
    if view.teams is not None:
        return dict(enumerate(view.teams))
    deal = inner.knowledge_of(view).deal
    flow = deal.compiled_game.flow
    knows_its_own = flow.holders_team >= 0 and deal.has_begun_play
    return {
        seat: team
        for seat, team in enumerate(deal.state.row(fields.TEAM))
        if team != flow.teams[seat] or (knows_its_own and seat == view.seat)
    }
