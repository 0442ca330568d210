"""Checks on what enters the kernel's tables, and the figures that they derive from it."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence, Sized
from functools import lru_cache, reduce
from itertools import accumulate
from operator import or_

from outplay.kernel.codes import (
    CARDS,
    KEY_CORE_BITS,
    KEY_COUNT_BITS,
    KEY_PARTS,
    LEVELS,
    MOST_IN_A_MOVE,
    MOST_OF_A_RANK,
    MOST_REVERSALS,
    NO_SUIT,
    RANKS,
    SUITS,
    WILD,
    WORD_BITS,
)
from outplay.kernel.core import Core, Wilds, card_of, members, rank_of


def check(cores: Sequence[Core], answers: Sequence[int], supply: bytes, kinds: bytes, wilds: Wilds) -> None:
    """Refuse whatever would make the kernel index outside an array. This is a fault in the caller."""
    sound = (
        len(supply) == len(kinds) == CARDS
        and all(len(by_card) == CARDS for by_card in wilds)
        and all(0 <= ranks < 1 << RANKS for ranks in {*wilds.ranks, *wilds.present})
        and max(supply) <= MOST_OF_A_RANK
        and len(answers) in [len(cores) << reversals for reversals in range(MOST_REVERSALS + 1)]
        and all(row >= 0 and row.bit_length() <= len(cores) for row in answers)
        and all(
            len(row) == RANKS
            for row in {row for core in cores for row in (core.body, core.caps, *core.barred)}
        )
        and all(max(body) <= MOST_OF_A_RANK for body in {core.body for core in cores})
        and all(_is_sound(core, len(cores)) for core in cores)
    )
    if not sound:
        raise ValueError("these tables are outside the kernel's bounds")


def _is_sound(core: Core, core_count: int) -> bool:
    return (
        0 <= core.top < RANKS
        and core.body[core.top] > 0
        and 0 < core.group <= MOST_OF_A_RANK
        and core.free >= 0
        and core.free % core.group == 0
        and core.size <= MOST_IN_A_MOVE
        and 0 <= core.suit <= NO_SUIT - core.one_suit
        and 0 <= core.suits_allowed < 1 << NO_SUIT
        and 0 <= core.scope < 1 << RANKS
        and core.unless >= 0
        and core.unless.bit_length() <= core_count
    )


@lru_cache(maxsize=4096)
def ranks_in(counts: bytes) -> int:
    return sum(1 << rank for rank, count in enumerate(counts) if count)


def ranks_of(cards: bytes) -> int:
    """The set of ranks at which an array by card is not 0."""
    return sum({1 << rank_of(card) for card, value in enumerate(cards) if value})


def set_of(truths: Iterable[bool]) -> int:
    """The places of the true values, one bit for each. This is Python, where no bit can overflow."""
    return sum(1 << place for place, is_true in enumerate(truths) if is_true)


def level(core: Core) -> int:
    """Which of a finder's "at least n held" masks must cover the ranks of the body."""
    return (core.suit if core.one_suit else NO_SUIT) * LEVELS + min(core.body.replace(b"\0", b""))


def is_guarded(core: Core) -> bool:
    """Whether a move needs checks that its ranks alone cannot settle."""
    return (
        core.suit != NO_SUIT
        or core.mixed
        or bool(core.named or core.unless or core.suits_allowed)
        or core.only_wilds
    )


def is_restricted(core: Core) -> bool:
    """Whether a hand may hold its cards and still not have the move."""
    return core.last_only or not core.natural


def is_plain(core: Core) -> bool:
    """Whether a hand has this move as soon as it has the ranks of the body."""
    return not (core.free or is_guarded(core) or is_restricted(core))


def have_keys(cores: Sequence[Core]) -> bool:
    """Whether every move of plain cards without suits is settled by its ranks, and fits into a key."""
    return len(cores) <= 1 << KEY_CORE_BITS and all(
        core.free <= KEY_PARTS * core.group and core.free < 1 << KEY_COUNT_BITS and not is_guarded(core)
        for core in cores
    )


def is_unconditional(core: Core, ranks_told_apart: int) -> bool:
    """Whether plain cards make this move as soon as they have the right numbers of each rank and the right suit."""
    has_other_guards = core.mixed or core.named or core.unless or core.suits_allowed or core.only_wilds
    suited = 0 if core.suit == NO_SUIT else core.scope | 1 << core.top
    return core.natural and not (has_other_guards or core.barred or suited & ~ranks_told_apart)


def has_plain_kickers(core: Core, ranks_told_apart: int) -> bool:
    """Whether a core's free cards avoid the ranks of its body, and no rank that it takes has cards of several kinds."""
    body, pool = ranks_in(core.body), ranks_in(core.caps)
    return not (body & pool or (body | pool) & ranks_told_apart)


def is_simple(core: Core, ranks_told_apart: int) -> bool:
    """Whether a core has no free cards, or one group that any rank of its pool can give in just one way."""
    pool, least = ranks_in(core.caps), min(core.caps.replace(b"\0", b""), default=0)
    is_apart = not pool & (ranks_in(core.body) | ranks_told_apart)
    return not core.free or (core.free == core.group <= least and is_apart)


def fixed_cards(core: Core, ranks_told_apart: int) -> bytes:
    """The cards, without suits, of a core that is exactly one move for any hand that holds its body. Else none."""
    ranks = ranks_in(core.body)
    if (
        core.free
        or core.last_only
        or ranks & ranks_told_apart
        or not is_unconditional(core, ranks_told_apart)
    ):
        return b""
    return b"".join([bytes([card_of(rank)]) * core.body[rank] for rank in members(ranks)])


def stand_for(wilds: Wilds) -> int:
    """The ranks that some wild card may stand for beside a plain card."""
    return reduce(or_, {*wilds.ranks, *wilds.present})


def wilds_differ(wilds: Wilds) -> bool:
    """Whether it matters which wild card stands for which rank."""
    every = stand_for(wilds)
    return any(kind == WILD and ranks != every for kind, ranks in zip(wilds.cards, wilds.ranks, strict=True))


def takes_lowest(cores: Sequence[Core], wilds: Wilds) -> bytes:
    """By core, whether it may have a move in which wild cards all take the rank of the lowest."""
    ranks = ranks_of(wilds.cards) if any(wilds.as_lowest) else 0
    return bytes(
        core.wild and ranks >> core.top & 1 and ranks_in(core.body) == 1 << core.top for core in cores
    )


def told_apart(kinds: bytes) -> int:
    """The ranks whose cards are not all interchangeable."""
    return sum({1 << rank_of(card) for card, kind in enumerate(kinds) if kind != kinds[card & ~NO_SUIT]})


def starts(lists: Iterable[Sized]) -> list[int]:
    """Where each list starts when they are laid end to end, and where the last one ends."""
    return list(accumulate(map(len, lists), initial=0))


def unless_depth(cores: Sequence[Core]) -> int:
    """How many steps the longest chain of `unless` takes."""
    excluding = [(index, core.unless) for index, core in enumerate(cores) if core.unless]
    depth = 0
    while excluding:
        depth += 1
        deeper = sum(1 << index for index, _ in excluding)
        left = [(index, unless) for index, unless in excluding if unless & deeper]
        if len(left) == len(excluding):
            raise ValueError(f"cores {members(deeper)} exclude each other in a loop")
        excluding = left
    return depth


def cores_by_size(cores: Sequence[Core]) -> list[int]:
    sets = [0] * (MOST_IN_A_MOVE + 1)
    for index, core in enumerate(cores):
        sets[core.size] |= 1 << index
    return sets


def smallest_bodies(cores: Sequence[Core], row_words: int) -> list[tuple[int, int]]:
    """By word of a row, a width and a length: the body of each core there has that many cards of so many ranks."""
    found = []
    for start in range(0, row_words * WORD_BITS, WORD_BITS):
        bodies = {core.body.replace(b"\0", b"") for core in cores[start : start + WORD_BITS]}
        found.append((min(map(min, bodies), default=0), min(map(len, bodies), default=0)))
    return found


def _cores_with(counts: bytes, least: int) -> int:
    """Given one count for each core, the set of those at which it is at least a number."""
    return int(b"0" + counts[::-1].translate(b"0" * least + b"1" * (256 - least)), 2)


def cores_needing(cores: Sequence[Core], ranks_told_apart: int, depth: int) -> dict[tuple[int, int], int]:
    """By card and n below `depth`, the cores whose bodies have that card n times or more, if there are any.

    A core asks for a card with a suit at the ranks where it must be of one suit, and else for the rank alone.
    """
    bodies = b"".join([core.body for core in cores])
    sets: dict[tuple[int, int], int] = {}
    by_suit: dict[tuple[int, int], int] = defaultdict(int)
    for index, core in enumerate(cores):
        if core.one_suit:
            by_suit[core.scope & ranks_told_apart, core.suit] |= 1 << index
    for rank in members(reduce(or_, {ranks_in(core.body) for core in cores}, 0)):
        asking = defaultdict[int, int](int, {NO_SUIT: -1})
        for (scope, suit), some in by_suit.items():
            if scope >> rank & 1:
                asking[suit] |= some
                asking[NO_SUIT] &= ~some
        for times in range(1, depth):
            needing = _cores_with(bodies[rank::RANKS], times)
            sets |= {
                (card_of(rank, suit), times): needing & some
                for suit, some in asking.items()
                if needing & some
            }
    return sets


def suit_count(supply: bytes) -> int:
    return max((suit + 1 for suit in range(NO_SUIT) if any(supply[suit::SUITS])), default=0)


def most_wilds(supply: bytes, wilds: Wilds) -> int:
    """No hand has more wild cards than this. A card without a suit stands for its whole rank."""
    cards = [card for card in range(CARDS) if wilds.cards[card] == WILD]
    return sum(supply[card] for card in cards if card | NO_SUIT == card or card | NO_SUIT not in cards)


def rows(sets: Iterable[int], row_words: int) -> tuple[list[int], dict[int, int]]:
    """Each distinct set as a row of words, and the offset of its row. The empty set comes first."""
    offsets = {row: index * row_words for index, row in enumerate(dict.fromkeys([0, *sets]))}
    packed = b"".join(row.to_bytes(8 * row_words, "little") for row in offsets)
    return list(struct.unpack(f"<{len(packed) // 8}Q", packed)), offsets
