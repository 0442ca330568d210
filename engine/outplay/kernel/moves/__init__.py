"""Finds and compares the moves of a hand."""
