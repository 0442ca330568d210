"""What cards that are no combination nearly are.

The kernel finds this out too. It is asked again under the same rules with one demand dropped, and then
with one card changed.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from outplay.caching import cached
from outplay.document.numbers import Span
from outplay.evaluate.compiled import CompiledRules, queries_for
from outplay.evaluate.plays import ParsedCards
from outplay.evaluate.words import one, ranks_in_words, verb
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import card_of, rank_of, suit_of, without
from outplay.kernel.moves.queries import MoveQueries
from outplay.kernel.values import core_of
from outplay.messages import quoted
from outplay.model.ruleset import Combination, Kickers, Same
from outplay.phrases import counted, listed
from outplay.problems import Fault, Place
from outplay.tables.cores import patterns_of

_MOST_CARDS_TO_CHANGE = 24


class Miss(NamedTuple):
    words: str
    place: Place
    is_near: Callable[[bytes], bool] = bool
    """Whether cards that break only this demand come close enough to it to be told so."""


def why_not(rules: CompiledRules, play: ParsedCards) -> Miss:
    """A sentence on why a play has no reading, and the rule that it comes closest to."""
    if not play.cards:
        return Miss("a pass is no combination", rules.ruleset.place)
    wilds = rules.ruleset.wilds
    cores = sorted({core for world in rules.readings.worlds(play.cards) for core in world})
    if cores:
        readings = dict.fromkeys(quoted(rules.write_move(core, play.cards)) for core in cores)
        first = rules.patterns[cores[0]].combination
        options = one(first) if len(readings) == 1 else listed(islice(readings, 4), "or")
        barred = "".join(f"; {miss.words}" for miss in _broken_demands(rules, play.cards, but=cores)[:1])
        if play.values and all(map(rules.kinds.is_wild, play.cards)):
            barred = "; wild cards by themselves are what they show"
        elif wilds and any(
            face.stands_in and rank_of(face.value) not in wilds.stand_for for face in play.values
        ):
            barred = f"; a wild card stands only for {ranks_in_words(rules, wilds.stand_for)}"
        elif play.values and not (play.combination or play.body):
            barred = "; with the values given they are no combination"
        words = f"{quoted(play.text)} does not read as declared: these cards are {options}{barred}"
        return Miss(words, first.place)
    misses = _broken_demands(rules, play.cards)[:2] or list(islice(_changed_cards(rules, play.cards), 2))
    plain = [rank_of(card) for card in play.cards if not rules.kinds.is_wild(card)]
    if wilds and len(plain) < len(play.cards) and set(plain) - set(wilds.stand_for):
        misses.insert(
            0, Miss(f"a wild card stands only for {ranks_in_words(rules, wilds.stand_for)}", wilds.place)
        )
    if not misses:
        if all(pattern.size != len(play.cards) for pattern in rules.patterns):
            words = f"none has {counted(len(play.cards), 'card')}"
        else:
            alike = dict.fromkeys(one(p.combination) for p in rules.patterns if p.size == len(play.cards))
            words = f"{counted(len(play.cards), 'card')} can only be {listed(alike, 'or')}"
        places = [combination.place for combination in rules.ruleset.combinations]
        misses = [Miss(words, places[0] if places else rules.ruleset.place)]
    shown = quoted(rules.names.write(play.cards))[1:-1]
    return Miss(f"{shown} is no combination: {'; '.join(miss.words for miss in misses)}", misses[0].place)


class _Lenient(NamedTuple):
    """Every combination once for each of its demands, without that demand."""

    kernel: MoveQueries | None
    misses: list[Miss]


def _broken_demands(rules: CompiledRules, cards: bytes, but: Sequence[int] = ()) -> list[Miss]:
    """`but` leaves out the combinations of these cores."""
    kernel, misses = _lenient(rules.base)
    found = (kernel and kernel.readings(rules.hand(cards), True)) or []
    met = {rules.patterns[core].combination.place for core in but}
    broken = dict.fromkeys(misses[core_of(move)] for move in found)
    return [miss for miss in broken if miss.is_near(cards) and miss.place not in met]


@cached
def _lenient(rules: CompiledRules) -> _Lenient:
    eased = [
        (replace(easier, name=f"{original.name} {index}", unless=(), compare=()), miss)
        for original in rules.ruleset.combinations
        for index, (easier, miss) in enumerate(_eased(rules, original))
    ]
    misses = {easier.name: miss for easier, miss in eased}
    try:
        patterns = patterns_of(replace(rules.ruleset, combinations=tuple(easier for easier, _ in eased)))
    except Fault:  # too large, so make do with changed cards
        return _Lenient(None, [])
    kernel = queries_for(patterns, [0] * len(patterns), rules.ruleset, rules, {})
    return _Lenient(kernel, [misses[pattern.combination.name] for pattern in patterns])


def _eased(rules: CompiledRules, combination: Combination) -> Iterator[tuple[Combination, Miss]]:
    """The combination without each of its demands in turn, and that demand in words."""
    it, place = one(combination), combination.place
    body, deck = combination.body, rules.deck
    if isinstance(body, Same) and body.length:
        words = f"{it} {verb(combination, 'take')} {body.length} ranks in a row"
        yield replace(combination, body=replace(body, length=Span(2, None))), Miss(words, place)
        # All the ranks in a ring, and then the jokers.
        ring = [rank for rank, name in enumerate(deck.ranks) if name not in deck.jokers]
        words = f"{it} must lie within {' '.join(map(rules.names.rank, combination.order))}"
        yield replace(combination, order=(*ring, *range(len(deck.ranks)))), Miss(words, place)
    if isinstance(body, Same) and body.windows:
        ring = [rank for rank, name in enumerate(deck.ranks) if name not in deck.jokers]
        runs = listed(
            (rules.names.spelling.join(list(map(rules.names.rank, window))) for window in body.windows), "or"
        )
        lengths = Span(min(map(len, body.windows)), max(map(len, body.windows)))
        loose = replace(combination, body=Same(width=body.width, length=lengths), order=(*ring, *ring))
        yield loose, Miss(f"{it} must be {runs}", place)
    if combination.wilds != "allowed" and rules.ruleset.wilds:
        demand = "must" if combination.wilds == "needed" else "cannot"
        yield (
            replace(combination, wilds="allowed"),
            Miss(f"{it} {demand} have a wild card standing for another", place),
        )
    if ranks := combination.ranks:
        words = f"{it} must be of rank {ranks_in_words(rules, ranks)}"
        miss = Miss(words, place, lambda cards: len(set(map(rank_of, cards)) - set(ranks)) <= 1)
        yield replace(combination, ranks=None), miss
    if combination.suits == "same":
        miss = Miss(f"{it} must be all of one suit", place, _nearly_of_one_suit)
        yield replace(combination, suits=None), miss
    if combination.suits == "mixed":
        yield replace(combination, suits=None), Miss(f"{it} cannot be all of one suit", place)
    for kickers, demand in _eased_kickers(rules, combination.kickers) if combination.kickers else ():
        yield replace(combination, kickers=kickers), Miss(f"the kickers of {it} {demand}", place)


def _nearly_of_one_suit(cards: bytes) -> bool:
    suits = list(map(suit_of, cards))
    return any(suits.count(suit) >= len(cards) - 1 for suit in range(NO_SUIT))


def _eased_kickers(rules: CompiledRules, kickers: Kickers) -> Iterator[tuple[Kickers, str]]:
    for ranks in kickers.never_together:
        rest = tuple(other for other in kickers.never_together if other != ranks)
        yield (
            replace(kickers, never_together=rest),
            f"cannot hold {' '.join(map(rules.names.rank, ranks))} together",
        )
    if kickers.run:
        yield replace(kickers, run=None), "must be consecutive"
    if not kickers.extend_run:
        yield replace(kickers, extend_run=True), "cannot lengthen the run"
    if kickers.most_of_a_rank:
        yield replace(kickers, most_of_a_rank=None), f"can hold at most {kickers.most_of_a_rank} of one rank"
    if kickers.ranks:
        yield replace(kickers, ranks=None), f"must be of rank {ranks_in_words(rules, kickers.ranks)}"
    if not kickers.share_rank:
        yield replace(kickers, share_rank=True), "cannot share a rank with the cards that they go with"
    if kickers.width.low > 1 and not (kickers.width.varies or kickers.count.varies):
        cards = kickers.count.low * kickers.width.low
        loose = replace(kickers, count=Span(cards, cards), width=Span(1, 1))
        yield (
            loose,
            f"must be {kickers.width.low} of one rank"
            + " each" * (kickers.per_rank or kickers.count.low > 1),
        )


def _changed_cards(rules: CompiledRules, cards: bytes) -> Iterator[Miss]:
    """The first way found to mend the cards by taking one away, by swapping one, and by adding one."""
    if len(cards) > _MOST_CARDS_TO_CHANGE:
        return
    held = list(map(rank_of, cards))
    extra = [rank for rank in range(len(rules.deck.ranks)) if held.count(rank) < rules.deck.of_rank(rank)]
    rests = {rules.names.card(card): without(cards, bytes([card])) for card in reversed(cards)}

    def joined(rest: bytes, rank: int) -> bytes:
        return bytes(sorted([*rest, card_of(rank)]))

    name = rules.names.rank
    fewer = ((f"with {old} taken away", rest) for old, rest in rests.items() if rest)
    swapped = (
        (f"with {name(r)} in place of {old}", joined(rest, r)) for old, rest in rests.items() for r in extra
    )
    more = ((f"with {name(rank)} added", joined(cards, rank)) for rank in extra)
    for changes in (fewer, swapped, more):
        for words, changed in changes:
            worlds = rules.readings.worlds(changed)
            if all(worlds):
                combination = rules.patterns[min(world[0] for world in worlds)].combination
                yield Miss(f"{words} it would be {one(combination)}", combination.place)
                break
