"""What one deal of a match leaves to the next, whether bots have played it or people with real cards.

The server keeps no match. With this, a question about the hundredth deal costs no more than one about the first.
"""

from collections.abc import Sequence
from typing import Annotated

from annotated_types import Ge, Le, Lt, MaxLen

from outplay import limits
from outplay.game.compiled_game import CompiledGame, Exact
from outplay.game.openings import Carried
from outplay.kernel import codes
from outplay.messages import Message
from outplay.model.play import Variable

from ...words.figures import figure
from ..bodies import body
from ..questions import Figures, Name, Question

_Number = Annotated[int, Ge(-limits.FORMULA_VALUE), Le(limits.FORMULA_VALUE)]


@body
class Carry(Question):
    """What the deals of a match so far leave to the next. Send it back as it was given. It hides nothing."""

    played: Annotated[int, Ge(1), Lt(limits.MATCH_DEALS)]
    places: Annotated[list[Annotated[int, Ge(0)]], MaxLen(limits.PLAYERS)]
    variables: Annotated[
        dict[Name, Annotated[list[_Number], MaxLen(limits.PLAYERS)]], MaxLen(limits.VARIABLES)
    ]
    pack: Annotated[list[Annotated[int, Ge(0), Lt(codes.CARDS)]], MaxLen(limits.DECK_CARDS)]
    """Under rules that do not shuffle, the order of the cards."""
    sums: Figures

    def __post_init__(self) -> None:
        players = len(self.sums)
        rows = (self.places, *self.variables.values())
        if not players or any(len(row) != players for row in rows) or max(self.places) > players:
            raise ValueError(Message("its places, sums and variables must be those of the same seats"))


def carry_of(carried: Carried, sums: Sequence[Exact]) -> Carry:
    return Carry(
        played=carried.deals,
        places=list(carried.places),
        variables={name: list(row) for name, row in carried.variables},
        pack=list(carried.pack),
        sums=list(map(figure, sums)),
    )


def carried_into(game: CompiledGame, carry: Carry) -> Carried:
    """It may come from other rules, so any variable that these do not carry, or that cannot be so, is left out."""
    rows = ((variable, carry.variables.get(variable.name)) for variable in game.variables)
    variables = tuple((v.name, tuple(row)) for v, row in rows if row and _can_carry(v, row))
    return Carried(carry.played, tuple(carry.places), variables, bytes(carry.pack))


def _can_carry(variable: Variable, row: list[int]) -> bool:
    if variable.lasts != "match" or (variable.shared and len(set(row)) > 1):
        return False
    return not variable.is_a_switch or row[0] in (0, 1)
