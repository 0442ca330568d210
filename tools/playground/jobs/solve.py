"""The exact result of an endgame."""

from functools import partial
from typing import Annotated, Literal

from annotated_types import Ge, Lt, MaxLen

import outplay
from outplay import inner, limits

from ...endgames import endgame
from ...words.figures import figure
from .. import bounds, replies
from ..bodies import body
from ..questions import AboutRules, Cards
from ..sources import Home, rules_of
from .cards import turn_reply

_Seat = Annotated[int, Ge(0), Lt(limits.PLAYERS)]


@body
class Solve(AboutRules):
    hands: Annotated[list[Cards], MaxLen(limits.PLAYERS)]
    """Two for a duel, or one for each seat. The first is to move."""
    table: Cards | None = None
    """The play to beat, which the last hand made unless `played_by` names another."""
    played_by: _Seat | None = None
    declarer: _Seat | None = None
    """Which of the hands is the declarer's. The default is the first."""
    partner: _Seat | None = None
    """The declarer's secret partner. The default is none."""
    duel: bool = False
    """The plays alone, also in a game for two."""
    by: Literal["going-out", "score"] | None = None
    """What decides. The default is by the rules."""


@body
class Solution:
    """What is None was not found within the limits."""

    wins: bool | None
    """Whether the side of the first hand can force a win."""
    by: Literal["going-out", "score"]
    score: str | None
    """Where the score decides, how far that side ends ahead."""
    move: replies.Turn | None
    moves: list[replies.Turn] | None
    """All that win."""
    line: list[replies.Turn] | None
    allies: list[int]
    """The hands on the side of the first, with that one."""
    nodes: int


def solve(home: Home, question: Solve) -> Solution:
    """Who wins with all hands open."""
    game = endgame(
        rules_of(home, question),
        question.hands,
        question.table,
        question.duel,
        played_by=question.played_by,
        declarer=question.declarer,
        partner=question.partner,
    )
    teams = inner.deal_of(game).teams()
    found = outplay.solve(
        game, all_moves=True, by=question.by, seconds=bounds.SOLVE_SECONDS, memory=bounds.SOLVE_MEBIBYTES
    )
    turn = partial(turn_reply, inner.deal_of(game).compiled_game)
    return Solution(
        wins=found.wins,
        by=found.by,
        score=None if found.score is None else figure(found.score),
        move=turn(0, found.move) if found.move else None,
        moves=None if found.moves is None else [turn(0, move) for move in found.moves],
        line=None if found.line is None else [turn(*step) for step in found.line],
        allies=[seat for seat, team in enumerate(teams) if team == teams[0]],
        nodes=found.nodes,
    )
