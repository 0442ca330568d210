"""The jobs of the score keeper, for people who play with real cards."""
