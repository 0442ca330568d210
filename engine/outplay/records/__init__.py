"""Writes the record of a game, and plays one through again."""
