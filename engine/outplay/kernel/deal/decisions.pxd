cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.intrinsics cimport num, word
from outplay.kernel.deal.state cimport State

cdef num EXCHANGE, AUCTION, SHOW, PLAY, REDEAL, PASS, PREVIOUS_PLACE, FREE, ONCE_THEN_OPENER, DEAL_AGAIN, NO_BID

@cython.locals(pairs=num, pair_count=num, top=num, taker=num, giver=num, highest=num, seat=num, _=num,
               is_return=num, index=num, step=num)
cdef void plan_exchange(State state, num exchange, word givers, word takers) noexcept nogil

@cython.locals(best=num, seat=num)
cdef num _best_placed(State state, word seats) noexcept nogil

@cython.locals(start=num, end=num, place=num, card=num, lack=num, other=num, seat=num)
cdef bint _is_excused(State state, num exchange, word givers) noexcept nogil

@cython.locals(place=num)
cdef num _highest(State state, num seat, num cards) noexcept nogil

cdef num receiver(State state) noexcept nogil

cdef void proceed(State state) noexcept nogil

@cython.locals(kitty=num, place=num)
cdef void declare(State state, num seat, num bid) noexcept nogil

@cython.locals(count=num, least=num, bid=num, place=num, card=num, is_new=bint, index=num, alike=bint)
cdef num list_options(State state, num *options) noexcept nogil

@cython.locals(least=num, in_range=bint, is_held=bint, place=num, step=num, cards=num, highest=num,
               is_high_enough=bint)
cdef bint may_say(State state, num option) noexcept nogil

@cython.locals(seat=num, table=num)
cdef void say(State state, num option) noexcept nogil

@cython.locals(seat=num)
cdef void _bid(State state, num bid) noexcept nogil
