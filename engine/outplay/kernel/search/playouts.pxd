cimport cython

from outplay.kernel cimport codes, intrinsics, random
from outplay.kernel.deal cimport dealing, fields, tricks
from outplay.kernel.deal.deal_base cimport DealBase
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.generator cimport MoveGenerator

@cython.locals(referee=Referee, playouts=Playouts, sums=list)
cpdef list sum_of_playouts(DealBase deal, num games, word seed)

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

    @cython.locals(answer=num, seat=num)
    cdef bint _play_one(self) noexcept nogil

    cdef num _choose(self, num choices) noexcept nogil

    @cython.locals(choices=num, choice=num)
    cdef void _play_cards(self) noexcept nogil

    @cython.locals(core=num, earlier=num)
    cdef void _play_listed(self, num choice) noexcept nogil

    @cython.locals(cores=num, core=num)
    cdef void _play_far_down(self, num choice) noexcept nogil

    cdef bint _play_nth(self, num core, num earlier) noexcept nogil
