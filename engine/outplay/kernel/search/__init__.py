"""Looks ahead from a state: playouts, the bots' searches and the solvers."""
