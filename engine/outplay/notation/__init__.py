"""Hand text to cards and back. It knows a deck's names, and nothing of the rules."""
