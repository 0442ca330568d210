cimport cython

from outplay.kernel cimport machine
from outplay.kernel.finder cimport Finder
from outplay.kernel.interpreter cimport Interpreter
from outplay.kernel.machine cimport byte, num, word
from outplay.kernel.scorer cimport Scorer
from outplay.kernel.state cimport State

cdef num AUCTION, OVER, REDEAL, NO_LEGAL_MOVE, TOO_MANY_MOVES

@cython.final
cdef class Playouts:
    cdef list keep
    cdef State start, state
    cdef Scorer scorer
    cdef Interpreter kernel
    cdef Finder finder
    cdef word seed
    cdef num most
    cdef readonly num trouble
    cdef double *sums
    cdef byte[128] padding

    @cython.locals(_=num, seat=num)
    cpdef list run(self, num games)

    @cython.locals(bid=num, score=num, seat=num)
    cdef bint _play_one(self) noexcept nogil

    cdef num _choose(self, num choices) noexcept nogil

    @cython.locals(seat=num, choices=num, choice=num)
    cdef bint _play_cards(self) noexcept nogil

    @cython.locals(core=num, earlier=num)
    cdef void _play_listed(self, num choice) noexcept nogil

    @cython.locals(core=num)
    cdef void _play_far_down(self, num choice) noexcept nogil

    cdef bint _play_nth(self, num core, num earlier) noexcept nogil
