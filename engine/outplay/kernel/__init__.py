"""The interpreter: finds and compares moves, knowing numbers only.

Each module that has a `.pxd` beside it is typed Python. Cython compiles it with the C types in that
file, and where there is no C compiler it runs as it stands. Compiled code checks no array bounds, so
everything is checked on the way in: the tables when they are built, cards when a `Hand` is made.
"""

import os
from importlib import import_module


def is_compiled() -> bool:
    typed = [name[:-4] for name in os.listdir(__path__[0]) if name.endswith(".pxd") and name != "machine.pxd"]
    return not any((import_module(f"{__name__}.{name}").__file__ or "").endswith(".py") for name in typed)
