"""A ruleset made ready for questions: its tables, its kernel and its notation, tied together."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from outplay import limits
from outplay.errors import LimitError
from outplay.evaluate.open_suits import completions
from outplay.kernel import layout
from outplay.kernel.core import NO_SUIT, card_of, rank_of, suit_of
from outplay.kernel.interpreter import Interpreter
from outplay.kernel.tables import Tables
from outplay.kernel.values import Hand, Move, Owner
from outplay.model.ruleset import Deck, Ruleset
from outplay.notation.spelling import Spelling
from outplay.phrases import listed
from outplay.problems import Source
from outplay.tables.cores import Pattern, patterns_of
from outplay.tables.kinds import kinds_of
from outplay.tables.relation import Relation

World = tuple[int, ...]
"""The cores that some cards fit, given one choice of the suits that were left out."""

UNKNOWN_CORE = -1
"""The core of a move that is some play whatever its suits, but not always the same one."""


def interpreter_for(
    patterns: Sequence[Pattern],
    answers: Sequence[int],
    deck: Deck,
    kinds: bytes,
    owner: Owner,
    plain: dict[str, int],
) -> Interpreter:
    cores = [pattern.core for pattern in patterns]
    tables = Tables(cores, answers, deck.supply, kinds)
    return Interpreter(tables, owner, plain, limits.MOVES, limits.FAILED_CANDIDATES)


class Recipe(NamedTuple):
    """How to make some rules again, without their files."""

    make: Callable[["Recipe", str | None], "Compiled"]
    sources: tuple[Source, ...]
    settings: tuple[tuple[str, str], ...]
    path: str
    """Where the ruleset was loaded from, whatever the working folder is now."""


class Compiled:
    """The owner of the hands and moves made under one ruleset."""

    def __init__(self, ruleset: Ruleset, dialect: str | None, recipe: Recipe) -> None:
        self.ruleset = ruleset
        self.recipe = recipe
        self.options = dict(recipe.settings)
        self.deck = deck = ruleset.deck
        self.spelling = Spelling(deck.ranks, deck.jokers, deck.suits, dialect)
        self.patterns = patterns_of(ruleset)
        self.kinds = kinds_of((pattern.core for pattern in self.patterns), deck)
        unrelated = cache(
            lambda: interpreter_for(self.patterns, [0] * len(self.patterns), deck, self.kinds, self, {})
        )
        whole = deck.cards()
        self.relation = Relation(
            ruleset,
            self.patterns,
            lambda core: bool(unrelated().first_moves(unrelated().hand(whole), core, 1)),
        )
        self.suited_ranks = layout.told_apart(self.kinds)
        """The ranks at which suits can matter. If there are none, cards lose their suits when read."""
        plain = {word: deck.ranks.index(rank) if rank else -1 for word, rank in self.spelling.plain().items()}
        self.kernel = interpreter_for(self.patterns, self.relation.answers, deck, self.kinds, self, plain)
        self._names = {
            card: self.spelling.write_card(*deck.names(card)) for card in range(256) if deck.supply[card]
        }
        self.worlds = lru_cache(maxsize=4096)(self._worlds)
        self.memos: dict[object, Any] = {}
        """What other modules work out once for these rules."""

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Compiled) and self.ruleset == other.ruleset)

    def __hash__(self) -> int:
        return hash(self.ruleset.deck)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.recipe.make, (self.recipe, self.spelling.dialect)

    def without_dialect(self) -> "Compiled":
        return self.recipe.make(self.recipe, None) if self.spelling.dialect else self

    def too_many(self, things: str, limit: int) -> Exception:
        return LimitError(
            f"these cards have more than the limit of {limit:,} {things}; "
            "ask about fewer, or for a brief list"
        )

    def hand(self, cards: bytes) -> Hand:
        return self.kernel.hand(cards)

    def move(self, core: int, cards: bytes, unsure: bool) -> Move:
        return self.kernel.move(core, cards, unsure)

    def move_of(self, core: int, cards: bytes) -> Move:
        """The move of a core that the cards fit in some world."""
        pattern = self.patterns[core]
        if self.unknown_suits(cards) and layout.is_guarded(pattern.core):
            return self.move(pattern.family, cards, True)
        return self.move(core, cards, False)

    def unknown_suits(self, cards: bytes) -> Counter[int]:
        """By rank, how many of the cards lack a suit that could matter."""
        return Counter(
            rank_of(c) for c in cards if suit_of(c) == NO_SUIT and self.suited_ranks >> rank_of(c) & 1
        )

    def _worlds(self, cards: bytes, known: bytes | None = None) -> tuple[World, ...]:
        return tuple(self.worlds_with_suits(cards, known))

    def worlds_with_suits(self, cards: bytes, known: bytes | None = None) -> dict[World, bytes]:
        """Each different way that the cards may read, with suits that make it so.

        `known` is the hand that they were taken from.
        """
        found = self.fits(cards)
        if not any(move._unsure for move in found):
            return {self.preferred_first(move._core for move in found): cards}
        cores = [self.patterns[move._core].core for move in found]
        worlds: dict[World, bytes] = {}
        for filled in completions(cards, self.unknown_suits(cards), cores, self.deck, known or cards):
            worlds.setdefault(tuple(move._core for move in self.fits(filled)), filled)
        return {self.preferred_first(world): filled for world, filled in worlds.items()}

    def fits(self, cards: bytes) -> list[Move]:
        """The kernel's readings of the cards, unsure ones included."""
        return self.kernel.readings(self.hand(cards), True) or []

    def preferred_first(self, found: Iterable[int]) -> World:
        left = list(found)
        prefer = self.ruleset.prefer
        places = {name: index for index, name in enumerate(prefer)}
        ranked = []
        while len(left) > 1:
            place = {core: places.get(self.patterns[core].combination.name, len(prefer)) for core in left}
            first = min(place.values())
            tied = [core for core in left if place[core] == first]
            best = [
                core for core in tied if all(self.relation.beats(core, o) for o in tied if o != core)
            ] or tied
            ranked.append(max(best, key=lambda core: (self.patterns[core].key, -core)))
            left.remove(ranked[-1])
        return (*ranked, *left)

    def kickers_of(self, core: int, cards: bytes) -> bytes:
        """The cards that are not in the core's body. Where the two share a rank, the lowest suits."""
        if self.patterns[core].combination.kickers is None:
            return b""
        body = self.patterns[core].core.body
        return bytes(
            card for index, card in enumerate(cards)
            if sum(rank_of(later) == rank_of(card) for later in cards[index:]) > body[rank_of(card)]
        )  # fmt: skip

    def name_cards(self, cards: bytes) -> list[str]:
        return [self._names[card] for card in cards]

    def name_rank(self, rank: int) -> str:
        return self._names[card_of(rank)]

    def write_cards(self, cards: bytes) -> str:
        return self.spelling.join(self.name_cards(cards))

    def name_combination(self, core: int, cards: bytes) -> str:
        if core != UNKNOWN_CORE:
            return self.patterns[core].combination.name
        cores = sorted(world[0] for world in self.worlds(cards) if world)
        return listed(dict.fromkeys(self.patterns[core].combination.name for core in cores), "or")

    def write_move(self, core: int, cards: bytes) -> str:
        """The cards, with as little more as makes the text read as this move and no other."""
        text = self.write_cards(cards)
        if core == UNKNOWN_CORE or self.kernel.read_move(self.hand(cards)):
            return text
        worlds = self.worlds(cards)
        name = self.patterns[core].combination.name
        rivals = {self.patterns[other].family for world in worlds for other in world} - {
            self.patterns[core].family
        }
        if not rivals and all(worlds):
            return text
        kickers = self.kickers_of(core, cards)
        if not kickers or all(self.patterns[rival].combination.name != name for rival in rivals):
            return f"{text} as {name}"
        text = f"{self.write_cards(without(cards, kickers))} + {self.write_cards(kickers)}"
        same_split = any(self.kickers_of(rival, cards) == kickers for rival in rivals)
        return f"{text} as {name}" if same_split or len(worlds) > 1 else text


def without(cards: bytes, part: bytes) -> bytes:
    for card in part:
        cards = cards.replace(bytes([card]), b"", 1)
    return cards
