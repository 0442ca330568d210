"""Finds what is wrong with a ruleset: in its form, in its meaning, and by its own examples."""
