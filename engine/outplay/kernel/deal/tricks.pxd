cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport fields, queue, seating, visibility
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.language cimport words

cdef num playable(State state) noexcept nogil

@cython.locals(hand=num, held=num, place=num, end=num, ignored=num, index=num)
cdef bint may_play(State state, num core, const byte *cards, num size) noexcept nogil

@cython.locals(found=num, place=num)
cdef num _in_suit(State state, const byte *cards, num start, num size, num suit) noexcept nogil

@cython.locals(place=num, suit=num, most=num)
cdef bint follows_suit(State state, const byte *cards, num start, num size) noexcept nogil

@cython.locals(place=num)
cdef void _note_suits(State state, const byte *cards, num start, num size) noexcept nogil

@cython.locals(suit=num)
cdef void _forget_suits(State state) noexcept nogil

cdef void take_plain_turn(State state, num core, const byte *cards, num start, num size) noexcept nogil

cdef void end_deal(State state) noexcept nogil

@cython.locals(place=num, counters=word, waiting=num, capture=num, found=num)
cdef void lay(State state, num seat, num core, const byte *cards, num start, num size, num effects) noexcept nogil

cdef void _discard_the_table(State state) noexcept nogil

@cython.locals(_=num, others=num)
cdef void skip(State state, num players) noexcept nogil

@cython.locals(seat=num)
cdef void make_pass(State state, bint binds) noexcept nogil

cdef void move_on(State state) noexcept nogil

@cython.locals(leader=num, active=num, inherits=num, heirs=num)
cdef void _end_trick(State state) noexcept nogil

cdef void give_lead(State state, num seat) noexcept nogil

@cython.locals(winner=num, capture=num, row=num)
cdef void _take_trick(State state) noexcept nogil

@cython.locals(holder=num, points=num, capture=num, row=num)
cdef void pass_trick(State state, num seat) noexcept nogil

cdef void clear_table(State state) noexcept nogil

@cython.locals(active=num)
cdef void drop(State state, num seat, num order) noexcept nogil

cdef void take_effect(State state, num seat, num effects) noexcept nogil

@cython.locals(active=num, seat=num)
cdef bint is_finished(State state) noexcept nogil

@cython.locals(active=num, gone_out=num, by_team=num, has_a_first=bint, seat=num)
cdef void _finish(State state, num last) noexcept nogil

@cython.locals(place=num, lowest=num, seat=num, order=num)
cdef void _place_the_dropped(State state) noexcept nogil
