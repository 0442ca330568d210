"""The one public method that is compiled, since a Python call around it costs as much as a short list."""

from collections.abc import Sequence

from outplay.kernel.moves.queries import MoveQueries
from outplay.kernel.values import Hand, Move


class RulesBase:
    """The base class of `Rules`."""

    __slots__ = ("_kernel",)

    def __init__(self, kernel: MoveQueries) -> None:
        self._kernel = kernel

    def moves(
        self,
        hand: str | Hand | Move | Sequence[str],
        over: str | Hand | Move | Sequence[str] | None = None,
        *,
        brief: bool = False,
    ) -> list[Move]:
        """Every distinct move that the hand can lead, or play over the table. There is no pass among them.

        With `brief`, one move stands for all that have the same combination, ranks and key.
        """
        found = (
            None
            if brief is not False or self._kernel is None
            else self._kernel.moves(hand, over, False, False)
        )
        return found if found is not None else self._parse_and_list(hand, over, brief)

    def _parse_and_list(self, hand: object, over: object, brief: bool) -> list[Move]:
        raise NotImplementedError
