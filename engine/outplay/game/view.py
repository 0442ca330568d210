"""What one seat may know."""

from dataclasses import dataclass

from outplay.kernel.values import Hand, Move


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """Two games that differ only in what a seat cannot see give it equal views."""

    seat: int
    hand: Hand
    turn: int | None
    legal_moves: tuple[Move | str, ...]
    """Empty unless it is this seat's turn."""
    hand_sizes: tuple[int, ...]
    table: Move | None
    played_by: int | None
    history: tuple[tuple[int, Move | str], ...]
    """Each turn since the cards were last dealt, with its seat."""
    unseen: Hand
    """The deck, less this seat's cards and all that have been played."""
    kitty: Hand | None
    """None unless it has been taken, and by this seat or face up."""
    bid: int
    declarer: int | None
    """None while the auction lasts."""
    teams: tuple[int, ...] | None
    """A number for each seat's team. None while an auction is still to decide it."""
    points_taken: tuple[int, ...]
