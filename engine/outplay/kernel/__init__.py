"""The kernel finds moves, plays deals and searches them, knowing numbers only.

Each module that has a `.pxd` beside it is typed Python. Cython compiles it with the C types in that
file, and where there is no C compiler it runs as it stands. Compiled code checks no array bounds, so
everything is checked on the way in: the tables when they are built, cards when a `Hand` is made.
"""


def is_compiled() -> bool:
    from outplay.kernel import values

    return not values.__file__.endswith((".py", ".pyc"))
