"""A deal played in the terminal, and how a game is shown there."""
