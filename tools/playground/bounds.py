"""Every bound on what a request may ask for. docs/playground.md states them, and a test keeps the two equal."""

BODY_BYTES = 1_000_000
BODY_SECONDS = 10
WORK_SECONDS = 20
WORKERS = 8
LISTED_MOVES = 20_000
PILES = 64
QUICK_DIFF_PLAYS = 60_000
TURNS = 5_000
BOT_TURNS = 12
HINTS = 40
SOLVE_SECONDS = 10
SOLVE_MEBIBYTES = 128
SUGGEST_SECONDS = 13
