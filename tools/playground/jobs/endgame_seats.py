"""What must be known of the seats to set up an endgame of the whole table."""

from outplay.messages import worded
from outplay.model.ruleset import Ruleset

from ...words.seats import declarer_of, team_title
from ..bodies import body
from .wording import heading


@body
class EndgameSeats:
    partners: list[int]
    """Where the teams are fixed, the other seats on the side of seat 0."""
    declarer: str | None
    """What the declarer is called, as in "the landlord". None if the sides do not depend on one."""
    team_titles: list[str] | None
    """Where the declarer plays alone: that side, and the other."""
    has_a_secret_partner: bool


def endgame_seats(ruleset: Ruleset) -> EndgameSeats | None:
    """None unless the game has two sides, as the solver needs."""
    play = ruleset.play
    if play is None or 2 not in (play.players, len(play.teams)):
        return None
    fixed = (team.seats for team in play.teams if isinstance(team.seats, tuple))
    teams = sorted(play.teams, key=lambda team: team.seats != "declarer")
    has_a_declarer = bool(teams) and teams[0].seats == "declarer"
    titles = [heading(team_title(ruleset, team.name)) for team in teams]
    return EndgameSeats(
        partners=[seat for seats in fixed if 0 in seats for seat in seats if seat],
        declarer=worded(declarer_of(ruleset)) if has_a_declarer else None,
        team_titles=titles if has_a_declarer and not play.shows_card else None,
        has_a_secret_partner=play.shows_card,
    )
