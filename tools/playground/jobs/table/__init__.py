"""The jobs for people who play with real cards: the score keeper, and advice from one seat."""
