"""The kernel's own numbers. The build makes each one a C constant, so compiled code writes `codes.NAME`."""

RANKS = 32
"""How many ranks the numbering of cards has room for."""

NO_SUIT = 7
"""The suit of a card that has none, or whose suit was not given."""

MOST_OF_A_RANK = 63
MOST_IN_A_MOVE = 250
MOST_REVERSALS = 3

WILD, PERHAPS_WILD = 1, 2
