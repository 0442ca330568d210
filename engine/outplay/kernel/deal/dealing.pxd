cimport cython

from outplay.kernel cimport codes, intrinsics, random
from outplay.kernel.deal cimport fields
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.language cimport words

@cython.locals(stock=num, to_hands=num, seat=num, holder=num, lowest=num, lowest_holder=num, place=num, card=num,
               is_the_card=bint, first=num)
cdef word shuffle(State state, word seed) noexcept nogil

@cython.locals(seat=num, pile=bytes, card=byte)
cdef void lay_out(State state, tuple piles, num first) except *

@cython.locals(seat=num, size=num)
cdef void _seat_players(State state, num first) noexcept nogil

@cython.locals(offset=num, values=tuple, is_a_variable=bint, seat=num)
cpdef carry(State state, num deals, dict rows)
