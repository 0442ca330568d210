cimport cython

from outplay.kernel.machine cimport num

# An owner never holds a Hand or a Move, so neither can be part of a reference cycle.

@cython.final
@cython.no_gc
cdef class Hand:
    cdef readonly object _owner
    cdef readonly bytes _cards

@cython.final
@cython.no_gc
@cython.freelist(256)
cdef class Move:
    cdef readonly object _owner
    cdef readonly bytes _cards
    cdef readonly num _core
    cdef readonly bint _unsure

@cython.locals(hand=Hand)
cdef Hand new_hand(object owner, bytes cards)

@cython.locals(move=Move)
cdef Move new_move(object owner, num core, bytes cards, bint unsure)
