"""What the kernel is told about a whole game: how turns go, its decisions, and the programs of its formulas.

A formula is given as the number of its program, and a decision as its place in `Flow.decisions`.
"""

from typing import NamedTuple

from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.kernel.deal.fields import Field
from outplay.language import words
from outplay.language.rows import Setting, Verb

Instruction = tuple[int, int, int]
"""One of the `codes.OP_` numbers, and its two operands."""


class Step(NamedTuple):
    action: int
    """One of the `codes.DO_` numbers."""
    first: int = 0
    second: int = 0


class Decision(NamedTuple):
    """Something that a seat may be asked. A seat that could give no answer but a pass is not asked."""

    verb: Verb
    allowed: int = codes.NO_PROGRAM
    """A condition on the answer. A card is considered as a move of that one card."""
    may_pass: bool = False
    low: int = 0
    high: int = 0
    """The bounds of a number."""
    tells_suits_apart: bool = False
    """Every card is an answer of its own, even where the rules treat two alike."""
    is_asked_in_secret: bool = False
    """The other seats learn that it was asked only from an answer that is no pass."""
    is_answered_in_secret: bool = False
    """Only the seat and its target see the answer."""
    then: tuple[Step, ...] = ()


class Variable(NamedTuple):
    start: int
    lasts: Setting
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
    at: Setting
    condition: int
    effects: int
    """The sum of the codes of its effects."""
    then: tuple[Step, ...]


class Exchange(NamedTuple):
    givers: int
    takers: int
    cards: int
    """How many cards go each way."""
    ranked_by: int
    """The set of cards by whose highest the givers are paired with the takers."""
    giving: int
    returning: int
    """The decisions of a giver and of a taker."""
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
    kitty: int = 0
    shows_kitty: bool = False
    first: int = 0
    """Who acts first: a seat, `codes.RANDOM_SEAT` or `codes.HOLDER`."""
    first_card: int = codes.NO_CARD
    """The card whose holder is first. Without a suit, any of its rank."""
    lowest_holder: bool = False
    """Of several holders the lowest seat is first, and not the one who was dealt it first."""
    opening: tuple[Step, ...] = (Step(codes.DO_DECLARE), Step(codes.DO_START_PLAY))
    """What happens between the dealing and the first play. It waits whenever a decision is queued."""
    decisions: tuple[Decision, ...] = (Decision(words.TO_PLAY),)
    """The first is the ordinary turn."""
    exchanges: tuple[Exchange, ...] = ()
    lowest_bid: int = 0
    highest_bid: int = 0
    """Zero if there is no auction."""
    bid_order: Setting = words.BID_FREELY
    all_pass: Setting = words.FIRST_BIDDER
    declarer_team: int = -1
    """The team that the declarer goes over to, if any."""
    binding_pass: bool = False
    partner_inherits: bool = False
    ends: Setting = words.FIRST_OUT
    points: tuple[int, ...] = (0,) * codes.RANKS
    suits_rank: bool = False
    """Of two cards of one rank, the one of the higher suit is the higher."""
    variables: tuple[Variable, ...] = ()
    filters: tuple[Filter, ...] = ()
    """Those that forbid come first."""
    triggers: tuple[Trigger, ...] = ()
    out_of_turn: int = codes.NO_DECISION
    """The decision that is put to the other seats after each play."""

    @property
    def has_formulas(self) -> bool:
        """Whether formulas have a say while the cards are played."""
        return bool(self.filters or self.triggers or self.variables) or self.out_of_turn != codes.NO_DECISION

    @property
    def shows_card(self) -> bool:
        """Whether the declarer may find a partner by showing a card."""
        return any(step.action == codes.DO_JOIN for decision in self.decisions for step in decision.then)

    def variable_at(self, variable: int) -> int:
        """The offset of a variable's row in the state."""
        return row_at(self.counters + variable)

    @property
    def queue_at(self) -> int:
        return self.variable_at(len(self.variables))

    @property
    def longest_queue(self) -> int:
        """A bound on the decisions that wait at once. It holds because `flow_checks` lets no answer ask for more."""
        players = len(self.shares)
        rounds = len(self.exchanges) + (self.out_of_turn != codes.NO_DECISION)
        rounds += sum(step.action == codes.DO_ASK for step in self.opening)
        for trigger in self.triggers:
            runs = players if trigger.at is words.AT_DEAL else 1
            rounds += runs * sum(step.action == codes.DO_ASK for step in trigger.then)
        return 1 + players * rounds

    def fields(self) -> list[Field]:
        """The rows of the state's table, with those of this game's counters and variables after them."""
        counters = [Field(row_at(n), "seat", 0, words.FOR_A_DEAL, False, False) for n in range(self.counters)]
        variables = [
            Field(self.variable_at(n), "seat", variable.start, variable.lasts, variable.secret, False)
            for n, variable in enumerate(self.variables)
        ]
        return [*fields.FIELDS, *counters, *variables]

    def offsets(self, field: Field) -> range:
        """The offsets of the numbers of a field that this game uses."""
        players = len(self.shares)
        sizes = {"deal": 1, "seat": players, "suit": codes.NO_SUIT, "zone": fields.HAND + players}
        return range(field.offset, field.offset + sizes[field.per])

    def key(self, programs: range) -> list[int]:
        """The offsets of the numbers that can still change the game, or the value of one of these programs."""
        read = {(op, first) for program in programs for op, first, _ in self.programs[program]}

        def is_needed(field: Field) -> bool:
            if isinstance(field.in_key, bool):
                return field.in_key or (codes.OP_ROW, field.offset) in read
            return (codes.OP_FACT, field.in_key) in read or (codes.OP_MOVE_FACT, field.in_key) in read

        return [offset for field in self.fields() if is_needed(field) for offset in self.offsets(field)]


def row_at(row: int) -> int:
    """The offset in the state of one of the rules' own rows: a counter or, after those, a variable."""
    return fields.ROWS + codes.SEATS * row
