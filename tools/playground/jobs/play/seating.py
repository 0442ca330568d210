"""Who sits where and on which side, as one player knows it."""

from outplay import View, inner
from outplay.kernel.deal import fields
from outplay.messages import Message, MessageIn, Phrase, Plural, Text

from ....words.events import Voice
from ....words.figures import ordinal

_TO_THE_RIGHT = (MessageIn("player", "Right"), MessageIn("player", "Right 2"), MessageIn("player", "Right 3"))
_TO_THE_LEFT = (MessageIn("player", "Left"), MessageIn("player", "Left 2"), MessageIn("player", "Left 3"))


class Seating(Voice):
    """It calls the players by where they sit. The turns go round to the right."""

    def __init__(self, view: View) -> None:
        super().__init__(view.seat)
        at = view.order.index(view.seat)
        self.order = [*view.order[at:], *view.order[:at]]
        """The seats in the order of play, from the viewer's."""
        ruleset = inner.compiled(view).ruleset
        self._glossary, self._declared = ruleset.glossary, ruleset.play.teams if ruleset.play else ()
        self._teams = _known_teams(view)

    def name(self, seat: int) -> Phrase:
        right, players = self.order.index(seat), len(self.order)
        if not right:
            return MessageIn("player", "You")
        if players == 2:
            return MessageIn("player", "Opponent")
        if 2 * right == players:
            return MessageIn("player", "Partner") if self.is_ours(seat) else MessageIn("player", "Opposite")
        return _TO_THE_RIGHT[right - 1] if 2 * right < players else _TO_THE_LEFT[players - right - 1]

    def name_as_an_object(self, seat: int) -> Phrase:
        return MessageIn("player", "you") if seat == self.viewer else self.name(seat)

    def is_ours(self, seat: int) -> bool:
        """Whether a seat is known to be on the viewer's side."""
        return seat == self.viewer or (
            seat in self._teams and self._teams[seat] == self._teams.get(self.viewer)
        )

    def role(self, seat: int) -> Text:
        """The title of a seat's team, if that is known. Only teams that the auction or the cards make are roles."""
        has_roles = any(
            team.seats == "declarer" or isinstance(team.seats, frozenset) for team in self._declared
        )
        if not has_roles or seat not in self._teams:
            return ""
        return self._glossary.title("teams", self._declared[self._teams[seat]].name)

    @property
    def has_fixed_teams(self) -> bool:
        """Whether the teams are the same in every deal."""
        return all(type(team.seats) is tuple for team in self._declared)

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

    def trick_won(self, seat: int, points: int) -> Phrase:
        if not points:
            return Message("{player} won the trick.", player=self.name(seat))
        return Plural(
            "{player} won the trick and {count} point.",
            "{player} won the trick and {count} points.",
            points,
            player=self.name(seat),
        )

    def trick_passed(self, seat: int) -> Phrase:
        return Message("The trick went to {player}.", player=self.name_as_an_object(seat))

    def left_the_deal(self, seat: int, place: int) -> Phrase:
        if place:
            return Message("{player} went out {place}.", player=self.name(seat), place=ordinal(place))
        return Message("A rule put {player} out of the deal.", player=self.name_as_an_object(seat))

    def answered_in_secret(self, seat: int, question: Text) -> Phrase:
        return Message('{player} answered "{question}" in secret.', player=self.name(seat), question=question)

    def given(self, giver: int, taker: int, cards: Text) -> Phrase:
        return Message(
            "{giver} gave {cards} to {taker}.",
            giver=self.name(giver),
            cards=cards,
            taker=self.name_as_an_object(taker),
        )

    def drawn(self, seat: int, cards: Text) -> Phrase:
        return Message("{player} drew {cards}.", player=self.name(seat), cards=cards)

    def discarded(self, seat: int, cards: Text) -> Phrase:
        return Message("{player} discarded {cards}.", player=self.name(seat), cards=cards)

    def shown(self, seat: int, cards: Text) -> Phrase:
        return Message("{player} showed {cards}.", player=self.name(seat), cards=cards)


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
