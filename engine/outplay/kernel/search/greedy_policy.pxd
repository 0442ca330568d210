cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.deal cimport decisions
from outplay.kernel.moves.generator cimport MoveGenerator
from outplay.kernel.intrinsics cimport byte, num
from outplay.kernel.deal.referee cimport Referee

cdef num EXCHANGE, AUCTION, PLAY, PASS, NO_LEGAL_MOVE
cdef num GOING_OUT, CLEARING_A_RANK, SPLITTING_A_RANK, A_TRUMP, FEEDING, FEW_CARDS

@cython.final
cdef class GreedyPolicy:
    cdef list buffers
    cdef Referee referee
    cdef MoveGenerator generator
    cdef byte *heights
    cdef byte *trumps
    cdef num start, work
    cdef byte[128] padding

    @cython.locals(core=num)
    cdef void take_turn(self) noexcept nogil

    @cython.locals(count=num, seat=num, room=num, strong=num, expected=num, place=num)
    cdef num option(self) noexcept nogil

    @cython.locals(best=num, least=num, start=num, index=num, core=num, cost=num)
    cdef num core(self) noexcept nogil

    @cython.locals(seat=num, other=num, is_urgent=bint)
    cdef num cost_of_passing(self) noexcept nogil

    @cython.locals(is_together=bint)
    cdef bint _is_partner(self, num seat, num other) noexcept nogil

    @cython.locals(size=num, seat=num, cost=num, height=num, highest=int, used=num, place=num, card=num, held=num,
                   after=num, other=num)
    cdef num cost(self, num core, const byte *cards, num start) noexcept nogil
