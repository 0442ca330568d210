"""What a ruleset says. Ranks and suits are numbered by their place in the `Deck`."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from outplay.document.numbers import Span
from outplay.kernel.core import NO_SUIT, card_of, rank_of, suit_of
from outplay.model.play import Score, Turns
from outplay.problems import Place

KeyPart = Literal["rank", "suit", "size"]
LikeOnLike = Literal["higher", "higher-or-equal", "exactly-next"]


class Deck(NamedTuple):
    ranks: tuple[str, ...]
    """From weakest to strongest, with the jokers."""
    jokers: tuple[str, ...]
    suits: tuple[str, ...]
    """From lowest to highest, if they have an order."""
    supply: bytes
    """How many there are of each card. Under `NO_SUIT`, how many of the whole rank."""

    def of_rank(self, rank: int) -> int:
        return self.supply[card_of(rank)]

    def suits_of(self, rank: int) -> list[int]:
        return [suit for suit in range(len(self.suits)) if self.supply[card_of(rank, suit)]]

    def cards(self) -> bytes:
        """The whole deck."""
        return _all_cards(self)

    def card(self, rank: str, suit: str | None) -> int:
        return card_of(self.ranks.index(rank), self.suits.index(suit) if suit else NO_SUIT)

    def names(self, card: int) -> tuple[str, str | None]:
        return self.ranks[rank_of(card)], None if suit_of(card) == NO_SUIT else self.suits[suit_of(card)]


@lru_cache(maxsize=32)
def _all_cards(deck: Deck) -> bytes:
    kinds = [
        card_of(rank, suit) for rank in range(len(deck.ranks)) for suit in deck.suits_of(rank) or [NO_SUIT]
    ]
    return bytes(card for card in kinds for _ in range(deck.supply[card]))


@dataclass(frozen=True, slots=True, kw_only=True)
class Same:
    """`width` cards of one rank; with a `length`, of each of that many consecutive ranks."""

    width: Span
    length: Span | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Exactly:
    cards: bytes
    """Empty if a variant has taken one of them out of the deck."""


@dataclass(frozen=True, slots=True, kw_only=True)
class AnyOf:
    count: Span


@dataclass(frozen=True, slots=True, kw_only=True)
class Kickers:
    count: Span
    per_rank: bool
    width: Span
    ranks: tuple[int, ...] | None = None
    most_of_a_rank: int | None = None
    never_together: tuple[tuple[int, ...], ...] = ()
    extend_run: bool = True
    share_rank: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Combination:
    name: str
    title: str
    local_name: str
    note: str
    body: Same | Exactly | AnyOf
    order_name: str
    order: tuple[int, ...]
    """What is consecutive for a run, and what is stronger for any other body."""
    ranks: tuple[int, ...] | None
    suits: Literal["same", "mixed"] | None
    unless: tuple[str, ...]
    kickers: Kickers | None
    compare: tuple[KeyPart, ...]
    like_on_like: LikeOnLike
    place: Place = field(compare=False)

    @property
    def is_run(self) -> bool:
        return isinstance(self.body, Same) and self.body.length is not None


class Selector(NamedTuple):
    """The plays of one combination, or those of them with certain sizes and top ranks."""

    combination: str
    size: Span | None = None
    ranks: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Rung:
    selectors: tuple[Selector, ...]
    place: Place = field(compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ladder:
    name: str
    rungs: tuple[Rung, ...]
    place: Place = field(compare=False)


class LadderPart(NamedTuple):
    """A ladder's rungs from one of them upward."""

    ladder: Ladder
    start: int = 0


Side = tuple[Selector | LadderPart, ...]


def selectors_of(side: Side) -> list[Selector]:
    found = []
    for term in side:
        if isinstance(term, Selector):
            found.append(term)
        else:
            found += [selector for rung in term.ladder.rungs[term.start :] for selector in rung.selectors]
    return found


@dataclass(frozen=True, slots=True, kw_only=True)
class Edge:
    name: str
    by: Side
    over: Side | None
    """None for all that `by` does not select."""
    place: Place = field(compare=False)


class Order(NamedTuple):
    name: str
    names: tuple[str, ...]
    """Its ranks or suits, from low to high."""
    place: Place


class Intent(NamedTuple):
    """A cycle or an ambiguity among these combinations is no mistake."""

    name: str
    kind: Literal["cycle", "ambiguity"]
    combinations: tuple[str, ...]
    place: Place


class Example(NamedTuple):
    """A claim about some cards, kept as written. Lint runs it."""

    hand: str
    claim: Literal["is", "beats", "does-not-beat"]
    other: str
    why: str
    settings: tuple[tuple[str, str], ...]
    place: Place


class DealExample(NamedTuple):
    """A claim about the scores that some turns lead to from a position, kept as written."""

    hands: tuple[str, ...]
    turns: tuple[str, ...]
    scores: tuple[str, ...]
    first: int
    bid: int | None
    why: str
    settings: tuple[tuple[str, str], ...]
    place: Place


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruleset:
    """Rulesets are equal when they say the same thing, wherever their files are."""

    name: str
    title: str
    note: str
    deck: Deck
    combinations: tuple[Combination, ...]
    ladders: tuple[Ladder, ...]
    edges: tuple[Edge, ...]
    prefer: tuple[str, ...]
    play: Turns | None
    score: Score | None
    unread: frozenset[str] = field(compare=False)
    """The names of the combinations and ladders that were left out for a fault."""
    deal_examples: tuple[DealExample, ...] = field(compare=False)
    orders: tuple[Order, ...] = field(compare=False)
    intents: tuple[Intent, ...] = field(compare=False)
    examples: tuple[Example, ...] = field(compare=False)
    place: Place = field(compare=False)
    deck_place: Place = field(compare=False)
    """The latest change to the deck or its orders, which any combination may be the worse for."""
