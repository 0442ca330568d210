"""Says why some cards are no combination, by finding the one that they come closest to.

The kernel does the search. It is asked again under the same rules with one requirement dropped, and then
with one card changed.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from outplay import limits
from outplay.caching import cached
from outplay.document.numbers import Span
from outplay.evaluate.card_phrases import card_phrase, cards_phrase, move_phrase, rank_phrase, ranks_apart
from outplay.evaluate.compiled import CompiledRules, queries_for
from outplay.evaluate.phrases import number_of, ranks_in_words, with_article
from outplay.evaluate.plays import ParsedCards
from outplay.evaluate.wild_misses import limits_on_cards, limits_on_values
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import card_of, rank_of, suit_of, without
from outplay.kernel.moves.queries import MoveQueries
from outplay.kernel.values import core_of
from outplay.messages import (
    Joined,
    Message,
    Phrase,
    Plural,
    Printed,
    Quoted,
    Text,
    card_count,
    listed,
    quoted,
)
from outplay.messages.quoting import SHOWN
from outplay.model.ruleset import Combination, Kickers, Same
from outplay.problems import Fault, Place
from outplay.tables.cores import patterns_of

_MOST_CARDS_TO_CHANGE = 24
_MOST_MISSES = 2
_MOST_READINGS = 4


class Miss(NamedTuple):
    words: Phrase
    place: Place
    is_near: Callable[[bytes], bool] = bool
    """Whether cards that break only this demand come close enough to it to be told so."""


def why_not(rules: CompiledRules, play: ParsedCards) -> Miss:
    """A sentence on why a play has no reading, and the rule that it comes closest to."""
    if not play.cards:
        return Miss(Message("a pass is no combination"), rules.ruleset.place)
    cores = sorted({core for world in rules.readings.worlds(play.cards) for core in world})
    if cores:
        return _not_as_declared(rules, play, cores)
    misses = _broken_demands(rules, play.cards) or _changed_cards(rules, play.cards)
    closest = list(islice(misses, _MOST_MISSES))
    if wilds := rules.ruleset.wilds:
        closest[:0] = [Miss(words, wilds.place) for words in limits_on_cards(rules, play.cards)]
    closest = closest or [_by_size(rules, len(play.cards))]
    words = Message(
        "{cards} is no combination: {causes}",
        cards=_at_most_a_line(rules, play.cards),
        causes=Joined(Message("; "), (miss.words for miss in closest)),
    )
    return Miss(words, closest[0].place)


def _at_most_a_line(rules: CompiledRules, cards: bytes) -> Text:
    written = rules.names.write(cards)
    return cards_phrase(rules, cards) if len(written) <= SHOWN else quoted(written)[1:-1]


def _not_as_declared(rules: CompiledRules, play: ParsedCards, cores: list[int]) -> Miss:
    """The miss for cards that have these readings, but not the one that was written after them."""
    texts = {rules.write_move(core, play.cards): rules.move(core, play.cards, False) for core in cores}
    readings = [Quoted(Printed(text, move_phrase(move))) for text, move in texts.items()]
    first = rules.patterns[cores[0]].combination
    words = Message(
        "{play} does not read as declared: these cards are {readings}",
        play=quoted(play.text),
        readings=with_article(first)
        if len(readings) == 1
        else listed(islice(readings, _MOST_READINGS), "or"),
    )
    causes = limits_on_values(rules, play.cards, play.values)
    if not causes and play.values and not (play.combination or play.body):
        causes = [Message("with the values given they are no combination")]
    causes = causes or [miss.words for miss in _broken_demands(rules, play.cards, but=cores)[:1]]
    return Miss(Joined(Message("; "), [words, *causes]), first.place)


def _by_size(rules: CompiledRules, size: int) -> Miss:
    """The miss for cards that come close to nothing: it names the combinations of their size."""
    plays = dict.fromkeys(with_article(p.combination) for p in rules.patterns if p.size == size)
    if plays:
        words = Message("{cards} can only be {plays}", cards=card_count(size), plays=listed(plays, "or"))
    else:
        words = Message("none has {cards}", cards=card_count(size))
    combinations = rules.ruleset.combinations
    return Miss(words, combinations[0].place if combinations else rules.ruleset.place)


class _Lenient(NamedTuple):
    """A kernel that has each combination once for each of its demands, with that demand dropped."""

    kernel: MoveQueries | None
    misses: list[Miss]


def _broken_demands(rules: CompiledRules, cards: bytes, but: Sequence[int] = ()) -> list[Miss]:
    """Each demand that alone keeps the cards from a combination, except in those of the cores in `but`."""
    kernel, misses = _lenient(rules.base)
    found = (kernel and kernel.readings(rules.hand(cards), True)) or []
    met = {rules.patterns[core].combination.place for core in but}
    broken = dict.fromkeys(misses[core_of(move)] for move in found)
    return [miss for miss in broken if miss.is_near(cards) and miss.place not in met]


@cached
def _lenient(rules: CompiledRules) -> _Lenient:
    eased = [
        (replace(easier, name=f"{original.name} {index}", unless=(), compare=(), like_on_like="higher"), miss)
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
    it, place = with_article(combination), combination.place
    body, deck = combination.body, rules.deck
    words: Phrase
    if isinstance(body, Same) and body.length:
        words = Plural(
            "{play} takes {length} ranks in a row",
            "{play} take {length} ranks in a row",
            number_of(combination),
            play=it,
            length=body.length.phrase,
        )
        yield replace(combination, body=replace(body, length=Span(2, None))), Miss(words, place)
        # All the ranks in a ring, and then the jokers.
        ring = [rank for rank, name in enumerate(deck.ranks) if name not in deck.jokers]
        words = Message(
            "{play} must lie within {ranks}",
            play=it,
            ranks=ranks_apart(rules, combination.order),
        )
        yield replace(combination, order=(*ring, *range(len(deck.ranks)))), Miss(words, place)
    if isinstance(body, Same) and body.windows:
        ring = [rank for rank, name in enumerate(deck.ranks) if name not in deck.jokers]
        runs = listed((cards_phrase(rules, bytes(map(card_of, window))) for window in body.windows), "or")
        lengths = Span(min(map(len, body.windows)), max(map(len, body.windows)))
        loose = replace(combination, body=Same(width=body.width, length=lengths), order=(*ring, *ring))
        yield loose, Miss(Message("{play} must be {runs}", play=it, runs=runs), place)
    if combination.wilds != "allowed" and rules.ruleset.wilds:
        if combination.wilds == "needed":
            words = Message("{play} must have a wild card standing for another", play=it)
        elif combination.wilds == "only":
            words = Message("{play} must be all wild cards", play=it)
        else:
            words = Message("{play} cannot have a wild card standing for another", play=it)
        most_plain = 1 if combination.wilds == "only" else limits.CARDS_IN_A_MOVE
        miss = Miss(words, place, lambda cards: sum(not rules.kinds.is_wild(c) for c in cards) <= most_plain)
        yield replace(combination, wilds="allowed"), miss
    if ranks := combination.ranks:
        words = Message("{play} must be of rank {ranks}", play=it, ranks=ranks_in_words(rules, ranks))
        miss = Miss(words, place, lambda cards: len(set(map(rank_of, cards)) - set(ranks)) <= 1)
        yield replace(combination, ranks=None), miss
    if combination.suits == "same":
        miss = Miss(Message("{play} must be all of one suit", play=it), place, _nearly_of_one_suit)
        yield replace(combination, suits=None), miss
    elif combination.suits:
        yield replace(combination, suits=None), Miss(_suit_rule(combination), place)
    for kickers, words in _eased_kickers(rules, combination.kickers, it) if combination.kickers else ():
        yield replace(combination, kickers=kickers), Miss(words, place)


def _suit_rule(combination: Combination) -> Phrase:
    it = with_article(combination)
    if combination.suits == "all-different":
        return Message("{play} must have a different suit on every card", play=it)
    if combination.suits == "one-colour":
        return Message("{play} must be all of one colour", play=it)
    if combination.suits == "same-at-each-rank":
        return Message("{play} must have the same suits at each rank", play=it)
    return Message("{play} cannot be all of one suit", play=it)


def _nearly_of_one_suit(cards: bytes) -> bool:
    suits = list(map(suit_of, cards))
    return any(suits.count(suit) >= len(cards) - 1 for suit in range(NO_SUIT))


def _eased_kickers(rules: CompiledRules, kickers: Kickers, play: Phrase) -> Iterator[tuple[Kickers, Phrase]]:
    """The kickers of a play without each of their demands in turn, and that demand in words."""
    for ranks in kickers.never_together:
        rest = tuple(other for other in kickers.never_together if other != ranks)
        names = ranks_apart(rules, ranks)
        words = Message("the kickers of {play} cannot hold {ranks} together", play=play, ranks=names)
        yield replace(kickers, never_together=rest), words
    if kickers.run:
        yield replace(kickers, run=None), Message("the kickers of {play} must be consecutive", play=play)
    if not kickers.extend_run:
        words = Message("the kickers of {play} cannot lengthen the run", play=play)
        yield replace(kickers, extend_run=True), words
    if most := kickers.most_of_a_rank:
        words = Message("the kickers of {play} can hold at most {most} of one rank", play=play, most=most)
        yield replace(kickers, most_of_a_rank=None), words
    if kickers.ranks:
        allowed = ranks_in_words(rules, kickers.ranks)
        words = Message("the kickers of {play} must be of rank {ranks}", play=play, ranks=allowed)
        yield replace(kickers, ranks=None), words
    if not kickers.share_rank:
        words = Message(
            "the kickers of {play} cannot share a rank with the cards that they go with", play=play
        )
        yield replace(kickers, share_rank=True), words
    width = kickers.width.low
    if width > 1 and not (kickers.width.varies or kickers.count.varies):
        if kickers.per_rank or kickers.count.low > 1:
            words = Message("the kickers of {play} must be {width} of one rank each", play=play, width=width)
        else:
            words = Message("the kickers of {play} must be {width} of one rank", play=play, width=width)
        cards = kickers.count.low * width
        yield replace(kickers, count=Span(cards, cards), width=Span(1, 1)), words


def _changed_cards(rules: CompiledRules, cards: bytes) -> Iterator[Miss]:
    """The first way found to mend the cards by taking one away, by swapping one, and by adding one."""
    if len(cards) > _MOST_CARDS_TO_CHANGE:
        return
    held = list(map(rank_of, cards))
    extra = [rank for rank in range(len(rules.deck.ranks)) if held.count(rank) < rules.deck.of_rank(rank)]
    rests = {card_phrase(rules, card): without(cards, bytes([card])) for card in reversed(cards)}

    def joined(rest: bytes, rank: int) -> bytes:
        return bytes(sorted([*rest, card_of(rank)]))

    fewer = ((old, "", rest) for old, rest in rests.items() if rest)
    swapped = ((old, rank_phrase(rules, r), joined(rest, r)) for old, rest in rests.items() for r in extra)
    more = (("", rank_phrase(rules, rank), joined(cards, rank)) for rank in extra)
    for changes in (fewer, swapped, more):
        for old, new, changed in changes:
            worlds = rules.readings.worlds(changed)
            if all(worlds):
                combination = rules.patterns[min(world[0] for world in worlds)].combination
                yield Miss(_change_in_words(old, new, with_article(combination)), combination.place)
                break


def _change_in_words(old: Text, new: Text, play: Phrase) -> Phrase:
    """`old` is the card that is taken away, and `new` the one that is added. One of them may be empty."""
    if not new:
        return Message("with {old} taken away it would be {play}", old=old, play=play)
    if not old:
        return Message("with {new} added it would be {play}", new=new, play=play)
    return Message("with {new} in place of {old} it would be {play}", new=new, old=old, play=play)
