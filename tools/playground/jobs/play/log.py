"""What the person may look up: the turns so far, the rules' own numbers, and the working of the score."""

from collections.abc import Iterator

from outplay import Move, View, inner
from outplay.messages import Phrase, worded

from ....words.variables import asks_of
from ...bodies import body
from ...sources import Home
from ..facts import facts_of
from ..wording import heading
from ..working import Term, working_of
from .present_deal import AtTheTable, PresentDeal
from .seating import Seating
from .seen import LaidPlay, laid_play, seen_by, turn_in_words


@body
class LogLine:
    seat: int | None
    """None for what is not a turn."""
    text: str
    play: LaidPlay | None = None


@body
class SeatNumbers:
    title: str
    values: list[str]


@body
class PlayLog:
    lines: list[LogLine]
    """All that the seat has seen since the cards were dealt."""
    numbers: list[SeatNumbers]
    """The variables that differ between the seats, and that the table does not show."""
    working: list[Term] | None
    """Once the deal is over, each term of the score, and last the total."""


def log(home: Home, question: AtTheTable) -> PlayLog:
    """The deal so far, as one player has seen it."""
    present = PresentDeal(home, question)
    view = present.game.view(present.seat)
    return PlayLog(lines=list(_lines(view)), numbers=list(_numbers(view)), working=working_of(present.game))


def _lines(view: View) -> Iterator[LogLine]:
    seating = Seating(view)
    for happening, ids in seen_by(view, seating):
        if isinstance(what := happening.what, Phrase):
            yield LogLine(seat=None, text=worded(what))
        elif isinstance(what.move, Move):
            yield LogLine(seat=what.seat, text="", play=laid_play(what.move, ids))
        else:
            yield LogLine(seat=what.seat, text=turn_in_words(view, seating, happening))


def _numbers(view: View) -> Iterator[SeatNumbers]:
    for name, title, _, variable, _ in facts_of(view):
        is_shown = variable is None or variable.option or asks_of(inner.compiled(view).ruleset, variable)
        if not is_shown and isinstance(row := view.variables[name], tuple):
            yield SeatNumbers(title=heading(title), values=list(map(str, row)))
