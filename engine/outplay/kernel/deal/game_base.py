"""The methods of `Game` that run on every turn. They are compiled, since a Python call costs as much as a turn."""

from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.kernel.deal.deal_base import DealBase
from outplay.kernel.values import Move


class GameBase:
    """The base class of `Game`. It names the class in each call, which spares Cython a search for an override."""

    __slots__ = ("_deal",)

    def __init__(self, deal: DealBase) -> None:
        self._deal = deal

    def _checked(self) -> DealBase:
        if self._deal is None:
            raise TypeError("a Game is made by Rules.deal(), Rules.position() or Rules.duel()")
        return self._deal

    @property
    def is_over(self) -> bool:
        return self._checked().state.numbers[fields.STATUS] == codes.OVER

    @property
    def turn(self) -> int | None:
        """The seat to move, counted from 0. None once the game is over."""
        return DealBase.turn(self._checked())

    @property
    def table(self) -> Move | None:
        """The play to beat. None if the seat to move has the lead."""
        return DealBase.table(self._checked())

    def legal_moves(self) -> list[Move | str]:
        """Every distinct choice of the seat to move: plays, or words such as "bid 2", and then "pass"."""
        return DealBase.legal_actions(self._checked())

    def play(self, move: object, seat: object = None, *, cards: object = None) -> None:
        """Take a turn: cards, "pass", or words such as "bid 2". A refused move changes nothing.

        With `seat`, only that seat may move. `cards` are the very cards that a move or a text means.
        """
        if seat is not None or cards is not None or not DealBase.try_action(self._checked(), move):
            self._parse_and_play(move, seat, cards)

    def _parse_and_play(self, move: object, seat: object, cards: object) -> None:
        raise NotImplementedError
