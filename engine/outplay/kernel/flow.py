"""What the kernel is told about a whole game: how turns go, and the program that scores it."""

from enum import IntEnum
from typing import NamedTuple

from outplay.kernel.core import RANKS

SEATS = 8
MOST_COUNTERS = 32
LARGEST_VALUE = 10**18

RANDOM_SEAT = -1
HOLDER = -2


class Phase(IntEnum):
    AUCTION = 0
    PLAY = 1
    OVER = 2
    REDEAL = 3


class Ends(IntEnum):
    FIRST_OUT = 0
    TEAM_OUT = 1
    ONE_LEFT = 2


class Fact(IntEnum):
    """The rows of a state's facts. Each has a number for every seat. The rows of the counters follow."""

    TAKEN = 0
    HELD = 1
    CARDS = 2
    PLAYS = 3
    TRICKS = 4
    PLACE = 5
    WON = 6
    CAUGHT = 7
    PLAYERS = 8
    DECLARER = 9
    BID = 10


class Group(IntEnum):
    """Seats, as seen from the one being scored. Team `n` is the group `len(Group) + n`."""

    ME = 0
    TEAM = 1
    OPPONENTS = 2
    ALL = 3


class Op(IntEnum):
    """An instruction is one of these and two operands, and works on a stack of fractions."""

    NUMBER = 0  # numerator, denominator
    FACT = 1  # row, group: the sum over that group
    TERM = 2  # an earlier term, group: likewise
    SKIP = 3  # this many instructions
    SKIP_IF_ZERO = 4
    FLOOR = 5
    ADD = 6
    SUBTRACT = 7
    MULTIPLY = 8
    DIVIDE = 9
    POWER = 10
    MIN = 11
    MAX = 12
    LESS = 13
    EQUAL = 14


Instruction = tuple[int, int, int]


class Trouble(IntEnum):
    """Why a score or a playout could not be finished."""

    NONE = 0
    TOO_LARGE = 1
    DIVISION_BY_ZERO = 2
    FRACTIONAL_POWER = 3
    NO_LEGAL_MOVE = 4
    TOO_MANY_MOVES = 5


class Flow(NamedTuple):
    shares: tuple[int, ...]
    """How many cards each seat is dealt."""
    teams: tuple[int, ...]
    """The team of each seat."""
    terms: tuple[tuple[Instruction, ...], ...]
    """Each is worked out for every seat in turn. The last is the score."""
    counted: tuple[int, ...]
    """By core, the counters that its plays add to, one bit for each."""
    counters: int = 0
    deck: bytes = b""
    """The cards to shuffle, with their suits. Empty if they cannot be dealt."""
    declarer_team: int = -1
    """The team that the declarer goes over to, if any."""
    kitty: int = 0
    first: int = 0
    """Who acts first: a seat, `RANDOM_SEAT` or `HOLDER`."""
    marker: int = 0
    """The card whose holder is first. Without a suit, any of its rank."""
    lowest_holder: bool = False
    """Of several holders the lowest seat is first, and not the one who was dealt it first."""
    lowest_bid: int = 0
    highest_bid: int = 0
    """Zero if there is no auction."""
    redeal: bool = False
    binding_pass: bool = False
    partner_inherits: bool = False
    ends: Ends = Ends.FIRST_OUT
    points: tuple[int, ...] = (0,) * RANKS

    @property
    def rows(self) -> int:
        return len(Fact) + self.counters


def check(flow: Flow, core_count: int, supply: bytes) -> None:
    """Refuse whatever would make the kernel index outside an array. This is a fault in the caller."""
    seats = len(flow.shares)
    sound = (
        2 <= seats == len(flow.teams) <= SEATS
        and len(flow.counted) == core_count
        and 0 <= flow.counters <= MOST_COUNTERS
        and all(0 <= counters < 1 << flow.counters for counters in flow.counted)
        and len(flow.points) == RANKS
        and all(abs(points) <= 10**6 for points in flow.points)
        and HOLDER <= flow.first < seats
        and all(flow.deck.count(card) <= supply[card] for card in set(flow.deck))
        and all(sum(card >> 3 == rank for card in flow.deck) <= supply[rank * 8 + 7] for rank in range(RANKS))
        and (not flow.deck or (min(flow.shares) > 0 <= flow.kitty <= len(flow.deck) - sum(flow.shares)))
        and (bool(flow.deck) or not flow.redeal)
        and bool(flow.terms)
        and all(_is_sound(program, index, flow.rows) for index, program in enumerate(flow.terms))
    )
    if not sound:
        raise ValueError("this flow is outside the kernel's bounds")


def _is_sound(program: tuple[Instruction, ...], earlier_terms: int, rows: int) -> bool:
    """Whether every path through a program stays on the stack and leaves one value there."""
    depths = {0: 0}
    for place, (op, first, second) in enumerate(program):
        depth = depths.get(place, -1)
        takes, gives = {Op.SKIP: (0, 0), Op.SKIP_IF_ZERO: (1, 0), Op.FLOOR: (1, 1)}.get(
            Op(op), (2 * (op > Op.TERM), 1)
        )
        bound = {Op.FACT: rows, Op.TERM: earlier_terms}.get(Op(op), len(program) - place)
        if op == Op.NUMBER:
            if not (abs(first) <= LARGEST_VALUE >= second > 0):
                return False
        elif not 0 <= first < bound:
            return False
        onward = [place + 1] * (op != Op.SKIP) + [place + 1 + first] * (op in (Op.SKIP, Op.SKIP_IF_ZERO))
        after = depth - takes + gives
        if depth < takes or any(depths.setdefault(target, after) != after for target in onward):
            return False
    return depths.get(len(program)) == 1
