"""The model as numbers: the cores of all moves, and which beats which. Names stop here."""
