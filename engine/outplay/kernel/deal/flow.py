"""What the kernel is told about a whole game: how turns go, and the programs of its formulas."""

from enum import IntEnum, IntFlag
from typing import NamedTuple

from outplay.kernel.codes import RANKS

SEATS = 8
MOST_COUNTERS = 32
MOST_FILTERS = 32
LARGEST_VALUE = 10**18

MOST_CARDS_TO_SOLVE = 64
PARTS_OF_A_POINT = 2**5 * 3**3 * 5**3 * 7 * 11 * 13
LARGEST_SOLVED_SCORE = 10**9

RANDOM_SEAT = -1
HOLDER = -2

NO_PROGRAM = -1
PASS = -1
"""Stands where a bid, a card or a core would."""


class Phase(IntEnum):
    EXCHANGE = 0
    AUCTION = 1
    SHOW = 2
    PLAY = 3
    OVER = 4
    REDEAL = 5


class Ends(IntEnum):
    FIRST_OUT = 0
    TEAM_OUT = 1
    ONE_LEFT = 2


class BidOrder(IntEnum):
    """How often a seat speaks in an auction."""

    FREE = 0
    ONCE = 1
    ONCE_THEN_OPENER = 2


class AllPass(IntEnum):
    REDEAL = 0
    FIRST_BIDDER = 1
    NO_BID = 2


class Fact(IntEnum):
    """A number for every seat. The first `STORED` are rows of a state, and the others are worked out."""

    PREVIOUS_PLACE = 0
    TAKEN = 1
    PLAYS = 2
    TRICKS = 3
    PLACE = 4
    WON = 5
    HELD = 6
    CARDS = 7
    CAUGHT = 8
    PLAYERS = 9
    DECLARER = 10
    BID = 11
    DEALS = 12
    MOVER = 13
    BEATEN = 14


STORED = 6


class MoveFact(IntEnum):
    """A number about the moment, and from `PASS` on about the move in question."""

    LEAD = 0
    OPENING = 1
    TABLE_SIZE = 2
    PASS = 3
    SIZE = 4
    LAST = 5
    HIGHEST = 6
    LOWEST = 7
    SAME_RANK = 8
    OVERLAPS = 9
    FOLLOWS_SUIT = 10


class Pile(IntEnum):
    MOVE = 0
    TABLE = 1
    HAND = 2


class Group(IntEnum):
    """Seats, as seen from one of them. Team `n` is the group `len(Group) + n`."""

    ME = 0
    TEAM = 1
    OPPONENTS = 2
    NEXT = 3
    ALL = 4


class Op(IntEnum):
    """An instruction is one of these and two operands, and works on a stack of fractions."""

    NUMBER = 0  # numerator, denominator
    ROW = 1  # a row of the state, group: the sum over that group
    FACT = 2  # a fact that is not stored, group: likewise
    TERM = 3  # an earlier term, group: likewise
    SENSE = 4
    CORES = 5  # a set of cores, pile: whether it is such a play or, for the hand, how many it holds
    CARDS = 6  # a set of cards, pile: how many of them it holds
    SKIP = 7  # this many instructions
    SKIP_IF_ZERO = 8
    FLOOR = 9
    ADD = 10
    SUBTRACT = 11
    MULTIPLY = 12
    DIVIDE = 13
    POWER = 14
    MIN = 15
    MAX = 16
    LESS = 17
    EQUAL = 18


Instruction = tuple[int, int, int]


class Lasts(IntEnum):
    TRICK = 0
    DEAL = 1
    MATCH = 2


class Event(IntEnum):
    PLAY = 0
    TRICK = 1
    DEAL = 2


class Effect(IntFlag):
    END_TRICK = 1
    SKIP = 2
    GO_OUT = 4
    END_DEAL = 8


class ErrorCode(IntEnum):
    """Why a formula or a playout could not be finished."""

    NONE = 0
    TOO_LARGE = 1
    DIVISION_BY_ZERO = 2
    FRACTIONAL_POWER = 3
    NOT_WHOLE = 4
    NO_LEGAL_MOVE = 5
    TOO_MANY_MOVES = 6
    TOO_FINE = 7


# Below, a formula is the number of its program.


class Variable(NamedTuple):
    start: int
    lasts: Lasts
    shared: bool
    """It is 1 or 0, and the same for every seat."""
    secret: bool
    mode: int
    """The bit of the tables' mode that it sets, or 0."""


class Filter(NamedTuple):
    when: int
    """The part of its formula that does not depend on the move."""
    test: int
    must: bool


class Trigger(NamedTuple):
    event: Event
    condition: int
    drop: int
    effects: int
    sets: tuple[tuple[int, int], ...]
    """Variables, each with its formula."""


class Exchange(NamedTuple):
    givers: int
    takers: int
    cards: int
    given: int
    """The set of cards that may be given."""
    returned: int
    giver_leads: bool
    unless_held: bytes
    """Cards that call it off if the givers hold them all."""


class Flow(NamedTuple):
    shares: tuple[int, ...]
    """How many cards each seat is dealt."""
    teams: tuple[int, ...]
    """The team of each seat."""
    programs: tuple[tuple[Instruction, ...], ...]
    terms: int
    """So many programs come first that are worked out for every seat at the end. The last is the score."""
    counted: tuple[int, ...]
    """By core, the counters that its plays add to, one bit for each."""
    counters: int = 0
    core_sets: tuple[int, ...] = ()
    card_sets: tuple[bytes, ...] = ()
    """Each by card, 1 for a member."""
    deck: bytes = b""
    """The cards to shuffle, with their suits. Empty if they cannot be dealt."""
    declarer_team: int = -1
    """The team that the declarer goes over to, if any."""
    shows_card: bool = False
    """A declarer without a bid shows a card, and its other holders join that team."""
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
    grabs: bool = False
    """Each bid is just one higher."""
    circuit: BidOrder = BidOrder.FREE
    all_pass: AllPass = AllPass.FIRST_BIDDER
    binding_pass: bool = False
    partner_inherits: bool = False
    ends: Ends = Ends.FIRST_OUT
    points: tuple[int, ...] = (0,) * RANKS
    suits_rank: bool = False
    """Of two cards of one rank, the one of the higher suit is the higher."""
    variables: tuple[Variable, ...] = ()
    filters: tuple[Filter, ...] = ()
    """Those that forbid come first."""
    out_of_turn: int = NO_PROGRAM
    triggers: tuple[Trigger, ...] = ()
    later_first: int = NO_PROGRAM
    """Who acts first in the later deals of a match."""
    exchanges: tuple[Exchange, ...] = ()

    @property
    def has_formulas(self) -> bool:
        """Whether formulas have a say while the cards are played."""
        return bool(self.filters or self.triggers or self.variables) or self.out_of_turn != NO_PROGRAM

    @property
    def rows(self) -> int:
        """The stored facts, then the counters, then the variables."""
        return STORED + self.counters + len(self.variables)
