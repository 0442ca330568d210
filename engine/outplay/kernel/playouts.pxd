cimport cython

from outplay.kernel cimport machine
from outplay.kernel.finder cimport Finder
from outplay.kernel.machine cimport num, word
from outplay.kernel.scorer cimport Scorer
from outplay.kernel.state cimport State

cdef num AUCTION, OVER, REDEAL, NO_LEGAL_MOVE, TOO_MANY_MOVES

@cython.final
cdef class Playouts:
    cdef list keep
    cdef State start, state
    cdef Scorer scorer
    cdef Finder finder
    cdef word seed
    cdef num most
    cdef readonly num trouble
    cdef double *sums

    @cython.locals(_=num, seat=num)
    cpdef list run(self, num games)

    @cython.locals(bid=num, score=num, seat=num)
    cdef bint _play_one(self) noexcept nogil

    cdef num _choose(self, num choices) noexcept nogil

    @cython.locals(seat=num, choices=num, choice=num, start=num, index=num, core=num)
    cdef bint _play_cards(self) noexcept nogil
