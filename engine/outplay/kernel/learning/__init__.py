"""Turns a deal into the numbers of a learning environment."""
