cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.count_tables cimport CountTables
from outplay.kernel.moves.tables cimport MoveTables

@cython.final
cdef class HandTally:
    cdef list buffers
    cdef MoveTables tables
    cdef CountTables counting
    cdef num ignored_suits, size, wilds
    cdef bint lacks_suits
    cdef byte *copies
    cdef byte *plain
    cdef word *at_least
    cdef word *within
    cdef num *bounds
    cdef byte[128] padding

    cdef void copy_from(self, HandTally other) noexcept nogil

    @cython.locals(depth=num, words=num, level=num, place=num, index=num, card=num, held=num)
    cdef void load(self, const byte *cards, num start, num size) noexcept nogil

    @cython.locals(rank=num)
    cdef inline void _add(self, num card) noexcept nogil

    cdef inline num _held(self, num card) noexcept nogil

    @cython.locals(place=num, card=num, rank=num, kind=num, held=num)
    cdef void remove(self, const byte *cards, num size) noexcept nogil

    @cython.locals(words=num, spared=num, row=num, index=num)
    cdef inline void _lose(self, num card, num times) noexcept nogil
