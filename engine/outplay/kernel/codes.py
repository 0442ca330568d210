"""The kernel's own numbers. The build makes each one a C constant, so compiled code writes `codes.NAME`."""

# Cards. A card is the byte `rank << SUIT_BITS | suit`, so 26 is the fourth rank in the third suit.

RANKS = 32
SUIT_BITS = 3
SUITS = 1 << SUIT_BITS
CARDS = RANKS * SUITS
NO_SUIT = SUITS - 1
"""The suit of a card that has none, or whose suit was not given. `card & NO_SUIT` is the suit of any card."""
WILD, PERHAPS_WILD = 1, 2

# Limits.

MOST_OF_A_RANK = 63
MOST_IN_A_MOVE = 250
MOST_REVERSALS = 3
SEATS = 8
MOST_COUNTERS = 32
MOST_FILTERS = 32
LARGEST_ANSWER = 255
LARGEST_VALUE = 10**18
MOST_CARDS_TO_SOLVE = 64
PARTS_OF_A_POINT = 2**5 * 3**3 * 5**3 * 7 * 11 * 13
LARGEST_SOLVED_SCORE = 10**9

# The index of a hand has a plane for each suit, and the plane `NO_SUIT` for all of them together.

LEVEL_BITS = MOST_OF_A_RANK.bit_length()
LEVELS = 1 << LEVEL_BITS
"""How many masks of "the ranks held n times or more" a plane has."""
REACH = RANKS + 1
"""How many values "the number of ranks held n times or more" can have."""
ALL_COUNTS = NO_SUIT * RANKS
ALL_LEVELS = NO_SUIT * LEVELS

# A set of cores is a row of words.

WORD_BITS = 64
WORD_SHIFT = 6

# Numbers that stand where there is no seat, card, core, program or decision.

NOBODY = NO_CARD = NO_CORE = NO_PROGRAM = NO_DECISION = -1
PASS = -1
"""The answer of a seat that passes. It stands where a core, a number or a card would."""
UNSEEN = -2
"""An answer that the reader of a log may not see."""

# Who acts first, where that is no fixed seat.

RANDOM_SEAT, HOLDER = -1, -2

ORDINARY_TURN = 0
"""The number of the decision that a seat has when no other is waiting: to play or pass."""

# The status of a deal.

RUNNING, OVER, TO_BE_DEALT_AGAIN = range(3)

# What the referee says of a move. From 0 up, it is the number of the filter that refuses the move.

LEGAL = -1
ILLEGAL = -2
"""The move is not held, is no lead or answer, or is not what the seat is being asked for."""
NOT_ALLOWED = MOST_FILTERS
"""The move fails the condition of the decision, as a play out of turn may."""

# The instructions of a formula's program. Each has two operands, and works on a stack of fractions.

OP_NUMBER = 0
"""Pushes a numerator over a denominator."""
OP_ROW = 1
"""Pushes the sum of a row of the state over a group of seats."""
OP_FACT = 2
"""Pushes the sum of a fact over a group of seats."""
OP_TERM = 3
"""Pushes the sum of an earlier term over a group of seats."""
OP_MOVE_FACT = 4
"""Pushes a fact about the turn or the move."""
OP_CORES = 5
"""Pushes whether a pile is a play with one of a set of cores or, for the hand, how many it holds."""
OP_CARDS = 6
"""Pushes how many of a set of cards a pile holds."""
OP_ANSWER = 7
"""Pushes the answer that is being considered."""
OP_SKIP = 8
"""Skips a number of instructions."""
OP_SKIP_IF_ZERO = 9
"""Pops a value, and skips a number of instructions if it is 0."""
OP_APPLY = 10
"""Applies an operator of the language to the top of the stack."""

# The steps that open a deal, and that triggers and decisions take. Each has two operands.

DO_SET = 0
"""Sets a variable to the value of a program."""
DO_DROP = 1
"""Takes out of play the seats for which a program holds, with an order for their places."""
DO_ASK = 2
"""Queues a decision for each seat for which a program holds, from the mover on."""
DO_GIVE = 3
"""Hands the chosen card to the decision's target."""
DO_JOIN = 4
"""Shows the chosen card, and puts its other holders in the mover's team."""
DO_BID = 5
"""Enters the answer in the auction, and queues a decision for the next bidder."""
DO_CHOOSE_FIRST = 6
"""In a later deal, makes the lowest seat for which a program holds the first to act."""
DO_EXCHANGE = 7
"""In a later deal, queues the decisions of every exchange."""
DO_AUCTION = 8
"""Queues a decision for the first bidder."""
DO_DECLARE = 9
"""Makes the highest bidder, or else the first seat, the declarer, who takes the kitty and leads."""
DO_START_PLAY = 10
"""Runs the triggers of the deal."""

# The kinds of event in a log. See `events.Event` for what each holds.

DEALT, FIRST_CHOSEN, CARDS_MOVED, TURN_TAKEN, TRICK_WON, WENT_OUT, ENDED = range(7)

# Why a formula, a playout or a search could not be finished. No error is 0.

TOO_LARGE, DIVISION_BY_ZERO, FRACTIONAL_POWER, NOT_WHOLE = range(1, 5)
NO_LEGAL_MOVE, TOO_MANY_MOVES, TOO_FINE, UNKNOWN_CODE = range(5, 9)

# The columns of an event in a log.

EVENT_KIND, EVENT_SEAT, EVENT_SUBJECT, EVENT_TARGET, EVENT_VALUE = range(5)
EVENT_SEEN_BY, EVENT_SHOWN_TO, EVENT_START, EVENT_SIZE, EVENT_WIDTH = range(5, 10)

# The record of a part of a hand in the solver for going out: four words, and then the classes that it can answer.

PART_COUNT, PART_SHAPE, PART_KINDS, PART_SIZES, PART_ANSWERED = range(5)
MOVE_BITS = 18
MOVE_MASK = (1 << MOVE_BITS) - 1

SHORT_BITS, SHORTS_IN_A_WORD = 16, 4
"""The general solver packs each number of a key into so many bits, and likewise the answer of a waiting move."""

CARD_STEPS = 2
"""In a move that a learner builds in steps, the cards come after this many: the combination and the rank."""
