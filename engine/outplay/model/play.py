"""What a ruleset says about whole deals: `variables`, `play`, `score` and `match`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from outplay.document.numbers import Span
from outplay.problems import Place


@dataclass(frozen=True, slots=True, kw_only=True)
class Formula:
    """A formula as written. It is parsed only when a game is played, since most questions do not need it."""

    name: str
    text: str
    place: Place = field(compare=False)
    deleted_later: Mapping[tuple[str, str], Place] = field(compare=False)
    """Where variants deleted parts that this formula may mention, by section and name."""
    cards: Mapping[str, frozenset[int]] = field(compare=False)
    """For each word in it that may be meant as a card or a rank, the cards that it names."""

    @property
    def on_one_line(self) -> str:
        return " ".join(self.text.split())

    def within(self, offset: int, width: int) -> Place:
        if self.place.width != len(self.text):  # it is quoted, folded or has an option's value in it
            return self.place
        return self.place._replace(column=self.place.column + offset, width=width)


@dataclass(frozen=True, slots=True, kw_only=True)
class Variable:
    name: str
    start: int
    shared: bool
    """It is true or false for the whole table, and not a number for each seat."""
    secret: bool
    lasts: str
    reverses: tuple[int, ...]
    option: str | None
    """The option whose values it counts through."""
    values: tuple[str, ...]
    note: str
    place: Place = field(compare=False)

    @property
    def least(self) -> int:
        """The number of the option's first value."""
        return int(self.values[0]) if self.values[0].isdecimal() else 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Trigger:
    name: str
    event: str
    condition: Formula
    sets: tuple[tuple[str, Formula], ...]
    drop: Formula | None
    effects: tuple[str, ...]
    note: str
    place: Place = field(compare=False)

    @property
    def formulas(self) -> list[Formula]:
        return [self.condition, *(formula for _, formula in self.sets), *filter(None, [self.drop])]


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange:
    name: str
    givers: Formula
    takers: Formula
    cards: int
    kept: frozenset[int]
    """Cards that are never given."""
    returned: frozenset[int]
    """The cards that may go back."""
    unless_held: bytes
    giver_leads: bool
    place: Place = field(compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchRules:
    """The `match` section."""

    first: Formula | None
    exchanges: tuple[Exchange, ...]
    shows_exchanges: bool
    sets: tuple[tuple[str, Formula], ...]
    ends: Formula | None
    deals: int | None

    @property
    def formulas(self) -> list[Formula]:
        parties = [formula for exchange in self.exchanges for formula in (exchange.givers, exchange.takers)]
        return [*filter(None, [self.first, self.ends]), *parties, *(formula for _, formula in self.sets)]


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
    calls: str
    turns: str


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayRules:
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
    shows_card: bool
    forbid: tuple[Formula, ...]
    must: tuple[Formula, ...]
    out_of_turn: Formula | None
    triggers: tuple[Trigger, ...]
    place: Place = field(compare=False)
    deal_place: Place = field(compare=False)

    @property
    def cards_dealt(self) -> int:
        return sum(self.shares) + self.kitty + self.aside

    @property
    def formulas(self) -> list[Formula]:
        of_triggers = [formula for trigger in self.triggers for formula in trigger.formulas]
        return [*self.forbid, *self.must, *filter(None, [self.out_of_turn]), *of_triggers]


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
