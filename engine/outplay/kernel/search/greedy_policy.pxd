cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport fields, tricks, visibility
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.intrinsics cimport byte, num
from outplay.kernel.search.policy cimport Policy
from outplay.language cimport words

cdef num TOP_HEIGHT, GOING_OUT, CLEARING_A_RANK, SPLITTING_A_RANK, A_TRUMP, FEEDING
cdef num STRONG_HEIGHT, FEW_CARDS, RICH_POT, PRECIOUS_SET

# Cython lets no final class override a method. Inline methods are called directly all the same.
cdef class GreedyPolicy(Policy):
    cdef list buffers
    cdef byte *heights
    cdef byte *trumps
    cdef num work
    cdef byte[128] padding

    @cython.locals(answer=num)
    cdef void take_turn(self) noexcept nogil

    @cython.locals(count=num, verb=num, is_parting=bint)
    cdef num choose(self) noexcept nogil

    @cython.locals(seat=num, start=num, strong=num, in_deck=num, place=num, in_play=num, average=num)
    cdef inline num _choose_bid(self, num count) noexcept nogil

    cdef inline num _choose_play(self) noexcept nogil

    cdef inline num _held(self, num seat) noexcept nogil

    @cython.locals(seat=num, other=num, is_urgent=bint)
    cdef num cost_of_passing(self) noexcept nogil

    @cython.locals(is_together=bint)
    cdef inline bint _is_partner(self, num seat, num other) noexcept nogil

    @cython.locals(size=num, seat=num, cost=num, heights=num, highest=num, used=num, place=num, height=num, rank=num,
                   held=num, other=num, is_next=bint)
    cdef num cost(self, num core, const byte *cards, num start) noexcept nogil
