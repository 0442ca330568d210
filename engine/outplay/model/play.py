"""What a ruleset says about whole deals: `variables`, `play`, `score` and `match`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from outplay.document.numbers import Span
from outplay.language.rows import Occasion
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
    """It has one value for the whole table, and not a number for each seat."""
    is_a_rank: bool
    """A question names a rank for it. Its number is that of the word `rank`, or 0 for none."""
    secret: bool
    lasts: str
    reverses: tuple[int, ...]
    option: str | None
    """The option whose values it counts through."""
    values: tuple[str, ...]
    note: str
    place: Place = field(compare=False)

    @property
    def is_a_switch(self) -> bool:
        """Whether it is true or false."""
        return self.shared and not self.is_a_rank

    @property
    def least(self) -> int:
        """The number of the option's first value."""
        return int(self.values[0]) if self.values[0].isdecimal() else 1

    def value_at(self, number: int) -> str:
        """The option's value that a number stands for, or the nearest that it has."""
        return self.values[max(0, min(number - self.least, len(self.values) - 1))]


class Ask(NamedTuple):
    """A question that a trigger puts to a player."""

    variable: str
    """The name of the question, and of the variable that keeps the answer."""
    values: tuple[int, ...]
    """What the variable may be set to. There are none for a question of yes or no."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Trigger:
    name: str
    at: Occasion
    follows: str | None
    """The question whose answer sets it off."""
    condition: Formula
    sets: tuple[tuple[str, Formula], ...]
    clauses: Mapping[str, Formula] = field(hash=False)
    """The formulas under its other keys, such as `who` and `draw`, by key."""
    ask: Ask | None
    of: frozenset[int] | str | None
    """The only cards that may be given or discarded, or the variable that names their rank."""
    is_optional: bool
    is_together: bool
    effects: tuple[str, ...]
    note: str
    place: Place = field(compare=False)

    @property
    def formulas(self) -> list[Formula]:
        return [self.condition, *(formula for _, formula in self.sets), *self.clauses.values()]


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
    pairing: str
    place: Place = field(compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchRules:
    """The `match` section."""

    first: Formula | None
    exchanges: tuple[Exchange, ...]
    shows_exchanges: bool
    sets: tuple[tuple[str, Formula], ...]
    ends: Formula | None
    winners: Formula | None
    deals: int | None

    @property
    def formulas(self) -> list[Formula]:
        parties = [formula for exchange in self.exchanges for formula in (exchange.givers, exchange.takers)]
        return [
            *filter(None, [self.first, self.ends, self.winners]),
            *parties,
            *(formula for _, formula in self.sets),
        ]


class Team(NamedTuple):
    name: str
    seats: tuple[int, ...] | str | frozenset[int] | Formula
    """Fixed seats, "declarer", "others", the cards whose holders are in it, or a condition on its members."""

    @property
    def is_a_role(self) -> bool:
        """Whether it is the declarer's team, or that of some cards' holders."""
        return self.seats == "declarer" or isinstance(self.seats, frozenset)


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
    """How many cards each seat begins with, its `own` among them."""
    own: tuple[bytes, ...]
    """The cards that each seat is given face up, apart from the shuffle. Empty if there are none."""
    packets: int
    shuffles: bool
    stock: int
    kitty: int
    aside: int
    show_kitty: bool
    teams: tuple[Team, ...]
    """Empty if each plays alone."""
    first: int | Holder | None
    """None for a random seat."""
    auction: Auction | None
    redeal_if: Formula | None
    passing: str
    binds_if: Formula | None
    """Under free passing, the condition on which a pass binds all the same."""
    own_play: str
    goes_out: Formula | None
    heir: str
    ends: str
    points: tuple[tuple[int, int], ...]
    """Cards, each with what it is worth. A card without a suit stands for its whole rank."""
    shown_cards: int
    """How many like cards a declarer without a bid shows to find a partner; 0 where none are shown."""
    forbid: tuple[Formula, ...]
    must: tuple[Formula, ...]
    out_of_turn: Formula | None
    triggers: tuple[Trigger, ...]
    place: Place = field(compare=False)
    deal_place: Place = field(compare=False)

    @property
    def cards_dealt(self) -> int:
        return sum(self.shares) + self.kitty + self.stock + self.aside

    @property
    def shows_card(self) -> bool:
        return self.shown_cards > 0

    @property
    def has_fixed_teams(self) -> bool:
        """Whether the teams, if there are any, are the same in every deal."""
        return all(isinstance(team.seats, tuple) for team in self.teams)

    @property
    def has_roles(self) -> bool:
        """Whether the auction or the cards make the teams."""
        return any(team.is_a_role for team in self.teams)

    @property
    def largest_hand(self) -> int:
        """A bound on the cards that one seat holds at a time."""
        if any("give" in trigger.clauses for trigger in self.triggers):
            return sum(self.shares) + self.kitty + self.stock
        return max(self.shares) + self.kitty + self.stock

    @property
    def named_cards(self) -> list[frozenset[int]]:
        """The choices of cards that its keys make, apart from formulas."""
        found = [team.seats for team in self.teams if isinstance(team.seats, frozenset)]
        found += [trigger.of for trigger in self.triggers if isinstance(trigger.of, frozenset)]
        return [*found, frozenset(card for card, _ in self.points)]

    @property
    def formulas(self) -> list[Formula]:
        of_triggers = [formula for trigger in self.triggers for formula in trigger.formulas]
        of_teams = [team.seats for team in self.teams if isinstance(team.seats, Formula)]
        single = filter(None, [self.out_of_turn, self.redeal_if, self.binds_if, self.goes_out])
        return [*self.forbid, *self.must, *single, *of_triggers, *of_teams]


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
