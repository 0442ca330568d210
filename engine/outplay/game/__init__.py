"""Whole deals. The kernel holds the state; this checks what is asked of it, and finds the words."""
