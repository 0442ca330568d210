"""Plays a deal: its state, decisions, events and formulas."""
