cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.deal cimport decisions
from outplay.kernel.moves.generator cimport MoveGenerator
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.deal.state cimport State

cdef num PLAY, OVER, REDEAL, PASS, NO_LEGAL_MOVE, TOO_MANY_MOVES

@cython.final
cdef class Playouts:
    cdef list buffers
    cdef State start, state
    cdef Referee referee
    cdef MoveGenerator generator
    cdef word seed
    cdef num most
    cdef double *sums
    cdef byte[128] padding

    @cython.locals(_=num, seat=num)
    cpdef list run(self, num games)

    @cython.locals(count=num, seat=num)
    cdef bint _play_one(self) noexcept nogil

    cdef num _choose(self, num choices) noexcept nogil

    @cython.locals(choices=num, choice=num)
    cdef void _play_cards(self) noexcept nogil

    @cython.locals(core=num, earlier=num)
    cdef void _play_listed(self, num choice) noexcept nogil

    @cython.locals(core=num)
    cdef void _play_far_down(self, num choice) noexcept nogil

    cdef bint _play_nth(self, num core, num earlier) noexcept nogil
