"""Turns each combination into cores: one for every body, size and deciding suit."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from outplay import limits
from outplay.kernel.core import MOST_OF_A_RANK, NO_SUIT, RANKS, Core, card_of, suit_of
from outplay.model.ruleset import Combination, Deck, Exactly, Kickers, Ruleset
from outplay.phrases import quoted
from outplay.problems import Fault, fault, latest
from outplay.tables.bodies import Body, bodies


class Pattern(NamedTuple):
    """A core, with what the kernel need not know about it."""

    core: Core
    combination: Combination
    size: int
    strength: int
    """The top rank's place in the combination's order."""
    key: tuple[int, ...]
    family: int
    """The first of the cores that differ from this one in suit alone."""


def patterns_of(ruleset: Ruleset) -> list[Pattern]:
    """In the order of the file, and within a combination from small to large and low to high."""
    patterns: list[Pattern] = []
    effort = _Effort(ruleset)
    for combination in ruleset.combinations:
        effort.combination = combination
        found = list(islice(bodies(combination, ruleset.deck), limits.CORES + 1))
        effort.spend(len(found))  # most rules that are too large show it here, before the slow part
        for body in found:
            effort.spend(len(patterns))
            of_size: dict[int, int] = {}
            for plain in _with_free_cards(combination, body, ruleset.deck, effort):
                effort.check_size(plain.size)
                # Kickers in groups of another width may be the same cards, which are still one move.
                plain = plain._replace(unless=of_size.get(plain.size, 0))
                family = len(patterns)
                for core in _by_suit(combination, plain, body, ruleset.deck):
                    of_size[plain.size] = of_size.get(plain.size, 0) | 1 << len(patterns)
                    patterns.append(
                        Pattern(
                            core, combination, core.size, body.strength, _key(combination, body, core), family
                        )
                    )
                effort.spend(len(patterns))
    by_name = cores_by_name(ruleset, patterns)
    excluded = {
        c.name: sum(by_name[name] for name in c.unless if name in by_name) for c in ruleset.combinations
    }
    return [
        p._replace(core=p.core._replace(unless=p.core.unless | excluded[p.combination.name]))
        if p.combination.unless
        else p
        for p in patterns
    ]


def cores_by_name(ruleset: Ruleset, patterns: list[Pattern]) -> dict[str, int]:
    found = dict.fromkeys((combination.name for combination in ruleset.combinations), 0)
    for index, pattern in enumerate(patterns):
        found[pattern.combination.name] |= 1 << index
    return found


class _Effort:
    """Stops rules that would compile to too much, long before they have."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.combination: Combination | None = None
        self.steps = 0

    def spend(self, cores: int = 0) -> None:
        self.steps += 1
        if cores > limits.CORES or self.steps > 6 * limits.CORES:
            raise self._too_large(f"takes the rules past the limit of {limits.CORES:,} kinds of play")

    def check_size(self, size: int) -> None:
        if size > limits.CARDS_IN_A_MOVE:
            raise self._too_large(f"can have more than the limit of {limits.CARDS_IN_A_MOVE} cards")

    def _too_large(self, cause: str) -> Fault:
        assert self.combination
        place = latest(self.combination.place, self.ruleset.deck_place)
        message = f"combination {quoted(self.combination.name)} {cause}"
        return fault("too-large", message, place, "narrow its ranges, or use a smaller deck")


def _by_rank(counts: Mapping[int, int]) -> bytes:
    row = bytearray(RANKS)
    for rank, count in counts.items():
        row[rank] = min(count, 255)
    return bytes(row)


def _with_free_cards(combination: Combination, body: Body, deck: Deck, effort: _Effort) -> Iterator[Core]:
    bare = Core(body=_by_rank(body.counts), top=body.top)
    kickers = combination.kickers
    if kickers is None:
        caps = dict.fromkeys(body.open_ranks, MOST_OF_A_RANK)
        yield bare._replace(free=body.open_cards, caps=_by_rank(caps)) if body.open_cards else bare
        return
    if kickers.count.low == 0:
        yield bare
    caps = _kicker_caps(kickers, body, deck)
    barred = tuple(_by_rank(Counter(ranks)) for ranks in kickers.never_together)
    each = len(body.counts) if kickers.per_rank else 1
    for width in kickers.width.up_to(max(caps.values(), default=0)):
        effort.spend()
        for count in kickers.count.up_to(sum(cap // width for cap in caps.values()) // each):
            if count:
                yield bare._replace(
                    free=count * each * width, group=width, caps=_by_rank(caps), barred=barred
                )


def _kicker_caps(kickers: Kickers, body: Body, deck: Deck) -> dict[int, int]:
    caps = {}
    for rank in range(len(deck.ranks)) if kickers.ranks is None else kickers.ranks:
        if kickers.share_rank or rank not in body.counts:
            caps[rank] = min(
                deck.of_rank(rank) - body.counts.get(rank, 0), kickers.most_of_a_rank or MOST_OF_A_RANK
            )
            if not kickers.extend_run and rank in body.neighbours:
                caps[rank] = min(caps[rank], body.width - 1)
    return caps


def _by_suit(combination: Combination, core: Core, body: Body, deck: Deck) -> Iterator[Core]:
    """A core for each suit that can decide, so that the relation among cores needs no cards."""
    if isinstance(combination.body, Exactly):
        core = core._replace(named=bytes(card for card in combination.body.cards if suit_of(card) != NO_SUIT))
    if combination.suits:
        scope = sum(1 << rank for rank in {*body.counts, *body.open_ranks})
        core = core._replace(
            scope=scope, one_suit=combination.suits == "same", mixed=combination.suits == "mixed"
        )
    suits = deck.suits_of(body.top)
    if core.one_suit:
        for suit in suits:
            in_suit = {rank: deck.supply[card_of(rank, suit)] for rank in {*body.counts, *body.open_ranks}}
            enough = sum(in_suit.values()) >= sum(body.counts.values()) + body.open_cards
            if enough and all(in_suit[rank] >= count for rank, count in body.counts.items()):
                yield core._replace(suit=suit)
    elif suits and "suit" in combination.compare:
        for suit in suits:
            if (
                sum(deck.supply[card_of(body.top) - NO_SUIT : card_of(body.top, suit) + 1])
                >= body.counts[body.top]
            ):
                yield core._replace(suit=suit)
    else:
        yield core


def _key(combination: Combination, body: Body, core: Core) -> tuple[int, ...]:
    parts = {"rank": body.strength, "suit": -1 if core.suit == NO_SUIT else core.suit, "size": core.size}
    return tuple(parts[part] for part in combination.compare)
