cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.tables cimport MoveTables

@cython.final
cdef class HandIndex:
    cdef list buffers
    cdef MoveTables tables
    cdef num size, wilds, shown_card, ignored_suits
    cdef bint unclear, is_split, has_suits
    cdef word ranks, varied
    cdef byte *cards
    cdef num *twin
    cdef num *first
    cdef byte *count
    cdef word *at_least
    cdef byte[128] padding

    @cython.locals(plane=num)
    cdef void clear(self) noexcept nogil

    @cython.locals(level=num)
    cdef inline void _clear_plane(self, num plane) noexcept nogil

    @cython.locals(held=num, last=num, ignored=num, common=num, card=num, place=num, rank=num)
    cdef void load(self, const byte *cards, num start, num size) noexcept nogil

    cdef bint add(self, num rank) noexcept nogil

    @cython.locals(ranks=word, place=num, rank=num, _=num)
    cdef void arrange(self) noexcept nogil

    @cython.locals(place=num)
    cdef void _index(self) noexcept nogil

    cdef bint alike(self, num card, num other) noexcept nogil

    @cython.locals(held=num)
    cdef void _tally(self, num plane, num rank) noexcept nogil

    @cython.locals(place=num, card=num, rank=num, twin=num, plane=num)
    cdef void _index_suits(self) noexcept nogil
