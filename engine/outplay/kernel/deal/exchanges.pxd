cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport decisions, fields
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport num

@cython.locals(top=num, first=num, times=num, giver=num, taker=num, end=num, index=num)
cdef num plan(State state, num exchange, num givers, num takers) noexcept nogil

@cython.locals(best=num, seat=num, place=num)
cdef num _best_placed(State state, num seats) noexcept nogil

@cython.locals(best=num, highest=num, seat=num, _=num, height=num, start=num, place=num)
cdef num _best_giver(State state, num exchange, num givers, num after) noexcept nogil

@cython.locals(start=num, end=num, place=num, card=num, lack=num, other=num, seat=num)
cdef bint _is_called_off(State state, num exchange, num givers) noexcept nogil
