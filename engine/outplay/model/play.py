"""What a ruleset says about a whole deal: `play` and `score`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from outplay.document.numbers import Span
from outplay.kernel.flow import Fact, Group
from outplay.problems import Place

FACTS = tuple(fact.name.lower() for fact in Fact)
GROUPS = tuple(group.name.lower() for group in Group)
FUNCTIONS = ("min", "max", "floor")
KEYWORDS = ("if", "then", "else", "and", "or", "not", "true", "false")


class Team(NamedTuple):
    name: str
    seats: tuple[int, ...] | str
    """Fixed seats, "declarer" or "others"."""


class Holder(NamedTuple):
    card: int | None
    """None if the deck no longer has it."""
    tie: str


class Auction(NamedTuple):
    bids: Span
    all_pass: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Turns:
    """The `play` section. Its words are those of the language."""

    players: int
    shares: tuple[int, ...]
    kitty: int
    aside: int
    show_kitty: bool
    teams: tuple[Team, ...]
    """Empty if each plays alone."""
    first: int | Holder | None
    """None for a random seat."""
    auction: Auction | None
    passing: str
    heir: str
    ends: str
    points: tuple[tuple[int, int], ...]
    """Ranks, each with what its cards are worth."""
    place: Place = field(compare=False)
    deal_place: Place = field(compare=False)

    @property
    def cards_dealt(self) -> int:
        return sum(self.shares) + self.kitty + self.aside


@dataclass(frozen=True, slots=True, kw_only=True)
class Formula:
    """It stays text until a game is played, since most questions do not need its parser."""

    name: str
    text: str
    place: Place = field(compare=False)
    deleted_later: Mapping[tuple[str, str], Place] = field(compare=False)
    """Where variants deleted parts that this formula may mention, by section and name."""

    @property
    def on_one_line(self) -> str:
        return " ".join(self.text.split())

    def within(self, offset: int, width: int) -> Place:
        if self.place.width != len(self.text):  # it is quoted, folded or has an option's value in it
            return self.place
        return self.place._replace(column=self.place.column + offset, width=width)


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    terms: tuple[Formula, ...]
    total: Formula
    zero_sum: bool
    zero_sum_place: Place = field(compare=False)

    @property
    def formulas(self) -> dict[str, Formula]:
        """Each term as written and then the total, by name."""
        return {formula.name: formula for formula in (*self.terms, self.total)}
