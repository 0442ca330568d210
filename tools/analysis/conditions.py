"""Proves that a condition can never hold. Where it finds no proof, it says nothing.

Each word of a formula gets a range that holds every value which it can have, and the ranges are split until
the formula is 0 in all of the parts. The move and the table are gone through by their cores.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import floor, inf
from typing import Literal

from outplay.formulas.values import (
    AmongCards,
    AmongCores,
    Choice,
    Count,
    Number,
    Sensed,
    Step,
    Stored,
    Sum,
    Value,
    leaves,
)
from outplay.kernel.core import members, rank_of
from outplay.kernel.deal.flow import Fact, Group, MoveFact, Op, Pile

from .deck_moves import DeckMoves

Moment = Literal["play", "turn", "answer", "trick", "deal", "between-deals"]
"""A "turn" is a play or a pass, and an "answer" is a play that is no lead."""

Bound = int | Fraction | float
Range = tuple[Bound, Bound]
Word = tuple[type, Value]
"""A leaf with its type, since leaves of different types can be equal as tuples."""
Ranges = dict[Word, Range]

_ANYTHING: Range = -inf, inf
_MOST_STEPS = 3000
_ABOUT_THE_TABLE = (MoveFact.SAME_RANK, MoveFact.OVERLAPS, MoveFact.FOLLOWS_SUIT)


def never_holds(deck_moves: DeckMoves, condition: Value, moment: Moment) -> bool:
    words: list[Word] = list(
        dict.fromkeys((type(leaf), leaf) for leaf in leaves(condition) if not isinstance(leaf, Number))
    )
    widest = {word: _widest(deck_moves, word[1], moment) for word in words}
    steps = 0
    for case in _cases(deck_moves, words, moment):
        parts = [widest | case]
        while parts:
            ranges = parts.pop()
            steps += 1
            low, high = _range_of(condition, ranges)
            if low == high == 0:
                continue
            open_words = [word for word, (least, most) in ranges.items() if 0 < most - least < inf]
            if low > 0 or high < 0 or not open_words or steps > _MOST_STEPS:
                return False
            word = min(open_words, key=lambda word: ranges[word][1] - ranges[word][0])
            least, most = ranges[word]
            middle = (least + most) // 2
            parts += [ranges | {word: (least, middle)}, ranges | {word: (middle + 1, most)}]
    return True


def _cases(deck_moves: DeckMoves, words: list[Word], moment: Moment) -> Iterator[Ranges]:
    """What the words say of each kind of move, on each kind of table that it may meet."""
    if moment in ("deal", "between-deals"):
        yield {}
        return
    moves, tables = (_kinds(deck_moves, words, pile) for pile in (Pile.MOVE, Pile.TABLE))
    if moment != "answer":
        leads = sum(1 << core for core in deck_moves.samples if deck_moves.rules.patterns[core].core.leads)
        for move, cores in moves:
            if moment == "trick" or cores & leads:  # a trick's table is cleared before its triggers
                yield move | _about(deck_moves, words, Pile.TABLE, None)
    for table, unders in tables if moment != "trick" else ():
        answers = 0
        for mode in deck_moves.modes:
            for under in members(unders):
                answers |= mode.rules.relation.answers[under]
        yield from (move | table for move, cores in moves if cores & answers)
        if moment == "turn":
            yield _about(deck_moves, words, Pile.MOVE, None) | table


def _kinds(deck_moves: DeckMoves, words: list[Word], pile: Pile) -> list[tuple[Ranges, int]]:
    """The cores by what the words say of them. Only one is asked of those that the words cannot tell apart."""
    piled = [leaf for _, leaf in words if isinstance(leaf, AmongCores | AmongCards) and leaf.pile == pile]
    sets = [leaf.cores for leaf in piled if isinstance(leaf, AmongCores)]
    cards = [card for leaf in piled if isinstance(leaf, AmongCards) for card in leaf.cards]
    ranks = sorted(set(map(rank_of, cards)))
    alike: dict[object, list[int]] = defaultdict(list)
    for index in deck_moves.samples:
        pattern = deck_moves.rules.patterns[index]
        core = pattern.core
        room = bytes([bool(core.body[rank] or core.caps[rank]) for rank in ranks])
        alike[pattern.size, core.wild, room, bytes([cores >> index & 1 for cores in sets])].append(index)
    kinds: dict[tuple[tuple[Word, Range], ...], int] = defaultdict(int)
    for cores in alike.values():
        kinds[tuple(_about(deck_moves, words, pile, cores[0]).items())] |= sum(1 << core for core in cores)
    return [(dict(ranges), cores) for ranges, cores in kinds.items()]


def _about(deck_moves: DeckMoves, words: list[Word], pile: Pile, core: int | None) -> Ranges:
    """The words that are narrowed by the core of the move or of the table. None is a pass, or no table."""
    size = 0 if core is None else deck_moves.rules.patterns[core].size
    senses: dict[MoveFact, int] = {MoveFact.PASS: core is None, MoveFact.SIZE: size}
    if pile == Pile.TABLE:
        senses = {MoveFact.LEAD: core is None, MoveFact.TABLE_SIZE: size}
        senses |= dict.fromkeys(_ABOUT_THE_TABLE if core is None else (), 0)
    elif core is None:
        senses = {sense: 0 for sense in MoveFact if sense > MoveFact.PASS} | senses
    found: Ranges = {}
    for word in words:
        match word[1]:
            case Sensed(sense=sense) if sense in senses:
                found[word] = senses[sense], senses[sense]
            case AmongCores(cores=cores, pile=asked) if asked == pile:
                found[word] = (0, 0) if core is None or not cores >> core & 1 else (1, 1)
            case AmongCards(cards=cards, pile=asked) if asked == pile:
                found[word] = 0, 0 if core is None else min(size, _room(deck_moves, core, cards))
    return found


def _room(deck_moves: DeckMoves, index: int, cards: frozenset[int]) -> int:
    """How many of the deck's cards are among these, and might be in a move of this core."""
    core = deck_moves.rules.patterns[index].core
    return sum(
        bool(core.body[rank_of(card)] or core.caps[rank_of(card)] or (core.wild and card in deck_moves.wilds))
        for card in filter(cards.__contains__, deck_moves.cards)
    )


def _widest(deck_moves: DeckMoves, leaf: Value, moment: Moment) -> Range:
    play = deck_moves.rules.ruleset.play
    assert play
    each: Range
    match leaf:
        case Sensed():
            return 0, 1
        case AmongCores():
            return 0, len(deck_moves.cards) if leaf.cores & deck_moves.live else 0
        case AmongCards():
            return 0, sum(card in leaf.cards for card in deck_moves.cards)
        case Count():
            return 0, inf if leaf.cores & deck_moves.live and moment != "between-deals" else 0
        case Stored() if deck_moves.rules.ruleset.variables[leaf.variable].shared:
            each = 0, 1
        case Sum():
            each = _of_a_seat(deck_moves, leaf.fact, moment)
        case _:
            return _ANYTHING
    seats = {Group.ME.value: (1, 1), Group.NEXT.value: (0, 1), Group.ALL.value: (play.players,) * 2}
    return _product(each, seats.get(leaf.group, (int(leaf.group == Group.TEAM), play.players)))


def _of_a_seat(deck_moves: DeckMoves, fact: Fact, moment: Moment) -> Range:
    play = deck_moves.rules.ruleset.play
    assert play
    points = (0, inf if play.points else 0)
    ranges: dict[Fact, Range] = {
        Fact.PREVIOUS_PLACE: (0, play.players),
        Fact.PLACE: (0, play.players),
        Fact.PLAYERS: (1, 1),
        Fact.CARDS: (0, len(deck_moves.cards)),
        Fact.BID: (0, (play.auction and play.auction.bids.high) or 0),
        Fact.TAKEN: points,
        Fact.HELD: points,
    }
    ranges |= dict.fromkeys((Fact.CAUGHT, Fact.DECLARER, Fact.MOVER, Fact.BEATEN), (0, 1))
    if moment in ("deal", "between-deals"):
        ranges |= dict.fromkeys((Fact.TAKEN, Fact.PLAYS, Fact.TRICKS, Fact.BEATEN), (0, 0))
    if moment == "between-deals":
        ranges |= dict.fromkeys((Fact.PLACE, Fact.BID, Fact.DECLARER, Fact.MOVER), (0, 0))
        ranges |= {Fact.PREVIOUS_PLACE: (1, play.players), Fact.DEALS: (1, inf)}
    return ranges.get(fact, (0, inf))


def _range_of(value: Value, ranges: Ranges) -> Range:
    match value:
        case Number():
            exact = value.value.numerator if value.value.denominator == 1 else value.value
            return exact, exact
        case Choice():
            low, high = _range_of(value.parts[0], ranges)
            branches = [value.parts[1]] * (not low == high == 0) + [value.parts[2]] * (low <= 0 <= high)
            found = [_range_of(branch, ranges) for branch in branches]
            return min(low for low, _ in found), max(high for _, high in found)
        case Step():
            parts = [_range_of(part, ranges) for part in value.parts]
            return _combined(value.op, parts[0], parts[-1])
    return ranges[type(value), value]


def _combined(op: Op, left: Range, right: Range) -> Range:
    (a, b), (c, d) = left, right
    match op:
        case Op.ADD:
            return a + c, b + d
        case Op.SUBTRACT:
            return a - d, b - c
        case Op.MULTIPLY:
            return _product(left, right)
        case Op.DIVIDE if c == d != 0:
            return _product(left, (1 / Fraction(c), 1 / Fraction(c)))
        case Op.MIN:
            return min(a, c), min(b, d)
        case Op.MAX:
            return max(a, c), max(b, d)
        case Op.LESS:
            return int(b < c), int(a < d)
        case Op.EQUAL:
            return int(a == b == c == d), int(a <= d and c <= b)
        case Op.FLOOR:
            return a if a == -inf else floor(a), b if b == inf else floor(b)
    return _ANYTHING


def _product(left: Range, right: Range) -> Range:
    corners: list[Bound] = [x * y if x and y else 0 for x in left for y in right]
    # Far past what a formula may reach, a bound would be too large to meet an infinite one.
    return (
        _ANYTHING
        if any(2**256 < max(corner, -corner) < inf for corner in corners)
        else (min(corners), max(corners))
    )
