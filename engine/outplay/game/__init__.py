"""Whole deals and matches. The kernel holds the state; this finds what a caller means, and words refusals."""
