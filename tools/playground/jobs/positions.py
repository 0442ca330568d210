"""A game in the terms of the notation, for programs."""

from collections import defaultdict
from collections.abc import Iterable

from outplay import Game, Move, View, inner
from outplay.game.deal import Deal
from outplay.messages import Message, Text, worded

from ...words.decisions import turns_with_decisions
from .. import replies
from ..bodies import body
from .cards import legend_in_view, move_reply, turn_reply
from .facts import facts_of
from .working import Term, working_of

_LISTED_OF_A_COMBINATION = 30


@body
class Seat:
    cards: int
    team: str | None
    """None if it has none, or that is not known."""
    team_title: str | None
    points: int
    shown: list[str]
    """Its cards, once the game is over."""


@body
class Choices:
    """The legal plays of one combination."""

    combination: str
    total: int
    moves: list[replies.Move]
    """The first few, no two of them with the same ranks."""


@body
class Position:
    """A game as one seat sees it, but for `turn`, `turns` and `record`, which hide nothing."""

    turns: list[replies.Turn]
    record: str
    turn: int | None
    """The seat to move. None once the game is over."""
    seats: list[Seat]
    hand: list[str]
    table: replies.Turn | None
    history: list[replies.Turn]
    """Each turn since the cards were last dealt."""
    facts: dict[str, str]
    """The bid, the kitty, the stock's size, a changed order of turns, and the variables that tell."""
    words: list[str]
    """The legal turns that are no plays, such as "pass" or "bid 2"."""
    plays: list[Choices]
    working: list[Term] | None
    """Each term of the score, and last the total."""
    legend: replies.Legend


def position(game: Game, seat: int) -> Position:
    view = game.view(seat)
    legend = legend_in_view(view)
    deal = inner.knowledge_of(view).deal
    return Position(
        turns=_history(inner.deal_of(game)),
        record=game.record(with_rules=True),
        turn=game.turn,
        seats=[_seat(view, other, hand if game.is_over else ()) for other, hand in enumerate(game.hands)],
        hand=list(view.hand),
        table=turn_reply(deal.compiled_game, view.played_by or 0, view.table) if view.table else None,
        history=_history(deal),
        facts={fact.name: str(fact.value) for fact in facts_of(view)},
        words=[move for move in view.legal_moves() if isinstance(move, str)],
        plays=_plays(view, legend),
        working=working_of(game),
        legend=legend,
    )


def _history(deal: Deal) -> list[replies.Turn]:
    return [turn_reply(deal.compiled_game, *turn) for turn in turns_with_decisions(deal)]


def _seat(view: View, seat: int, shown: Iterable[str]) -> Seat:
    name, title = _team(view, seat) or (None, None)
    return Seat(
        cards=view.hand_sizes[seat],
        team=name,
        team_title=None if title is None else worded(title),
        points=view.points_taken[seat],
        shown=list(shown),
    )


def _team(view: View, seat: int) -> tuple[str, Text] | None:
    """Its name and its title."""
    ruleset = inner.compiled(view).ruleset
    if view.teams is None or not (ruleset.play and ruleset.play.teams):
        return None
    team = view.teams[seat]
    if team < len(ruleset.play.teams):
        name = ruleset.play.teams[team].name
        return name, ruleset.glossary.title("teams", name)
    unnamed = Message("team {number}", number=team)
    return str(unnamed), unnamed


def _plays(view: View, legend: replies.Legend) -> list[Choices]:
    by_combination: dict[str, list[Move]] = defaultdict(list)
    for move in view.legal_moves():
        if not isinstance(move, str):
            by_combination[move.combination].append(move)
    return [
        Choices(combination=name, total=len(moves), moves=_first_few(moves, legend))
        for name, moves in by_combination.items()
    ]


def _first_few(moves: list[Move], legend: replies.Legend) -> list[replies.Move]:
    by_ranks: dict[tuple[str, ...], Move] = {}
    for move in moves:
        by_ranks.setdefault(tuple(legend.faces[c].rank if c in legend.faces else c for c in move.cards), move)
        if len(by_ranks) == _LISTED_OF_A_COMBINATION:
            break
    return list(map(move_reply, by_ranks.values()))
