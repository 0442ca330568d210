cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport decisions, fields
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport byte, num

@cython.locals(seat=num, decision=num, seen_by=num, shown_to=num)
cdef void log_turn(State state, num target, num answer, const byte *cards, num start, num size) noexcept nogil

@cython.locals(decision=num)
cdef bint is_hidden(State state, num index, num seat) noexcept nogil

@cython.locals(knows_teams=num, other=num, index=num, zone=num)
cdef bint wipe(State state, num seat) noexcept nogil

@cython.locals(shown=num, declarer=num, holders=num, seat=num)
cdef bint teams_are_hidden(State state) noexcept nogil

cdef num telling_card(State state) noexcept nogil

@cython.locals(shown=num, declarer=num, side=num, in_deck=num, place=num, is_all_dealt=bint)
cdef bint _knows_teams(State state, num seat) noexcept nogil
