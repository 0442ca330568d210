"""The facts of one deal's end, as they were given."""

from collections.abc import Mapping, Sequence
from typing import cast

from outplay.messages import Text, seat_phrase

from .needs import FactError, Need
from .reading import Given


class Ending:
    """A fact that the score does not read is None here."""

    def __init__(self, given: Mapping[Need, Given], names: Sequence[str]) -> None:
        self.names = names
        self._needs = {(need.kind, need.name): need for need in given}
        self._given = given

    def get(self, kind: str, name: str = "") -> tuple[int, ...] | None:
        need = self._needs.get((kind, name))
        return None if need is None else cast(tuple[int, ...], self._given[need])

    def one(self, kind: str) -> int | None:
        """A fact that is one number or one seat."""
        return (self.get(kind) or [None])[0]

    def hands(self) -> tuple[bytes, ...] | None:
        return cast(tuple[bytes, ...] | None, self.get("hands"))

    def of_kind(self, *kinds: str) -> dict[Need, tuple[int, ...]]:
        return {need: self.get(*key) or () for key, need in self._needs.items() if need.kind in kinds}

    def player(self, seat: int) -> Text:
        return seat_phrase(seat, self.names)

    def error(self, kind: str, reason: Text, name: str = "") -> FactError:
        return FactError(reason, self._needs[kind, name])
