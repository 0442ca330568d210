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
LARGEST_POINTS = 10**6
LARGEST_VALUE = 10**18
SAFE_BITS = 29
"""The product of two numbers of so many bits is no larger than that."""
MOST_CARDS_TO_SOLVE = 64
MOST_CARDS_TO_SPLIT = 60
PARTS_OF_A_POINT = 2**5 * 3**3 * 5**3 * 7 * 11 * 13
LARGEST_SOLVED_SCORE = 10**9

# The index of a hand has a plane for each suit, and the plane `NO_SUIT` for all of them together.

LEVEL_BITS = MOST_OF_A_RANK.bit_length()
LEVELS = 1 << LEVEL_BITS
"""How many masks of "the ranks held n times or more" a plane has."""
ALL_COUNTS = NO_SUIT * RANKS
ALL_LEVELS = NO_SUIT * LEVELS

# The key of a move has its core in the low bits and, above that, a rank and a count for each rank of its free cards.

KEY_CORE_BITS = 18
KEY_COUNT_BITS = 4
KEY_PART_BITS = 9
KEY_PARTS = 5
SHARED_MOVE_BITS = 15

# The counting of candidates for a move.

MOST_COUNTED = 2**28
LOOSEST_BOUND = 4096
"""A core whose last count was above this is counted again before each draw."""
MOST_DRAWS = 24
"""After so many candidates that are not legal, a playout lists the moves."""
OPTION_TAKE, OPTION_GROUPS, OPTION_LACK, OPTION_WAYS, OPTION_WIDTH = range(5)
"""The columns of an option: plain cards taken, free groups begun, wild cards owed, and the ways to choose."""

# A set of cores is a row of words.

WORD_BITS = 64
WORD_SHIFT = 6

# Numbers that stand where there is no seat, card, core, program or decision.

NOBODY = NO_CARD = NO_CORE = NO_PROGRAM = NO_DECISION = -1
PASS = -1
"""The answer of a seat that passes. It stands where a core, a number or a card would."""
UNSEEN = -2
"""An answer that the reader of a log may not see."""
EVERYONE = -1
"""A set of seats that holds them all."""

# Who acts first, where that is no fixed seat.

RANDOM_SEAT, HOLDER = -1, -2

DEALING_SHIFT = 40
"""Each time that all have passed, the seed of the deal grows by 1 shifted so far."""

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
OP_NAMED = 11
"""Pushes how many cards a pile holds of the rank that is kept in a row of the state."""
OP_IN_GROUP = 12
"""Pushes whether the seat is in a group, as the mover sees it."""
OP_CHANGE_SEAT = 13
"""Makes what follows be seen from the seat whose number is so much higher, counting round the table."""

# The steps that open a deal, and that triggers and decisions take. Each has two operands.

DO_SET = 0
"""Sets a variable to the value of a program."""
DO_DROP = 1
"""Takes out of play the seats for which a program holds, with an order for their places."""
DO_ASK = 2
"""Queues a decision for each seat for which a program holds, from the mover on."""
DO_GIVE = 3
"""Hands the chosen card to the decision's target or, if it has none, discards it."""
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
DO_TRIGGER = 10
"""Queues the triggers of a moment."""
DO_FORM_TEAM = 11
"""Puts the seats for which a program holds in a team."""
DO_RESEAT = 12
"""Makes the turns go round in rising order of a program's value."""
DO_DRAW = 13
"""Queues the drawing of as many cards as a program says."""
DO_CHOOSE = 14
"""Queues a decision for the mover, as many times as a program says."""
DO_STORE = 15
"""Keeps the answer in a variable, and queues the triggers that follow it."""
DO_PART_WITH = 16
"""Queues a decision on as many cards as a program says, for each of that decision's targets."""
DO_SKIP = 17
"""Queues the skipping of as many players as a program says."""
DO_PICK = 18
"""Queues a decision among the seats for which a program holds."""
DO_LEAD = 19
"""Ends any trick, and gives the lead to the chosen seat."""
DO_PASS_TRICK = 20
"""Moves the trick that has just been won to the chosen seat."""
DO_TAKE = 21
"""Takes the cards that the chosen seat has shown for an exchange."""

# The tasks that wait in the queue. Each has the columns that `fields` lists, and says here which it uses.

TASK_ASK = 0
"""The seat makes the decision `subject` so many `times`, with a seat as its `target` or with `seats` to choose from."""
TASK_BEGIN = 1
"""Begins the trigger `subject`, which the seat has set off."""
TASK_RUN = 2
"""Tries the trigger `subject`, which the `target` has set off, for each of the `seats` from the seat on."""
TASK_DRAW = 3
"""The seat draws so many `times`."""
TASK_PART_WITH = 4
"""The seat gives or discards so many `times`. It makes the decision `subject` only if it has a choice."""
TASK_SKIP = 5
"""So many `times`, the next player is skipped."""
TASK_PICK = 6
"""The seat chooses among the `seats`. It makes the decision `subject` only if there are several."""
TASK_WAIT = 7
"""Does nothing. It marks the end of what the seats do together, and what they chose takes effect just before it."""
TASK_DELIVER = 8
"""The `target` gets the cards that the seat has given so many `times` in the decision `subject`."""
TASK_REVEAL = 9
"""The seat's answer `target` to the decision `subject` is shown, and takes effect."""
TASK_CLEAR_TABLE = 10
TASK_OFFER = 11
"""The other seats are asked for a play out of turn, after one by the seat."""
TASK_EFFECTS = 12
"""The effects `subject` happen to the seat."""

# The kinds of event in a log. See `events.Event` for what each holds.

DEALT, FIRST_CHOSEN, CARDS_MOVED, TURN_TAKEN, TRICK_WON, WENT_OUT, ENDED, TRICK_PASSED = range(8)

# Why a formula, a playout or a search could not be finished. No error is 0.

TOO_LARGE, DIVISION_BY_ZERO, FRACTIONAL_POWER, NOT_WHOLE = range(1, 5)
NO_LEGAL_MOVE, TOO_MANY_MOVES, TOO_FINE, UNKNOWN_CODE, ALWAYS_OVER = range(5, 10)

# The columns of an event in a log.

EVENT_KIND, EVENT_SEAT, EVENT_SUBJECT, EVENT_TARGET, EVENT_VALUE = range(5)
EVENT_SEEN_BY, EVENT_SHOWN_TO, EVENT_START, EVENT_SIZE, EVENT_WIDTH = range(5, 10)

# The record of a part of a hand in the solver for going out: four words, a row of the cores that it can answer, a
# row of those that it holds, its moves, and the indices of the parts that are at least as good.

PART_MOVES, PART_UPGRADES, PART_FEWEST, PART_BURDEN, PART_ROWS = range(5)
MOVE_BITS = 18
MOVE_MASK = (1 << MOVE_BITS) - 1

SHORT_BITS, SHORTS_IN_A_WORD = 16, 4
"""The general solver packs each number of a key into so many bits, and likewise the answer of a waiting move."""

CARD_STEPS = 2
"""In a move that a learner builds in steps, the cards come after this many: the combination and the rank."""
NO_ACTION = -1
ANSWER_ROOM = CARDS - UNSEEN
"""How many answers a decision that is no play can have, counted from `UNSEEN`."""
MOST_DEALINGS = 100
"""For a learner, the most deals in a row that may be over as they are dealt, or that nobody bids for."""
