cimport cython

from outplay.kernel cimport codes
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.intrinsics cimport byte, num
from outplay.kernel.moves.generator cimport MoveGenerator

cdef class Policy:
    cdef Referee referee
    cdef MoveGenerator generator
    cdef num start, size

    cdef num cost(self, num core, const byte *cards, num start) noexcept nogil

    @cython.locals(best=num, start=num, index=num, core=num, size=num, cost=num)
    cdef num cheapest_play(self, num least) noexcept nogil
