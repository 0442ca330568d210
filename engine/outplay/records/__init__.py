"""Reads the record of a game, and plays it through again."""
