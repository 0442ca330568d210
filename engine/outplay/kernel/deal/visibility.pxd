cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.intrinsics cimport num, word
from outplay.kernel.deal.state cimport State

cdef num PLAY

@cython.locals(knows_teams=bint, other=num, place=num, variable=num)
cdef bint see(State sight, State state, num seat) noexcept nogil

@cython.locals(side=word, copies=num, place=num)
cdef bint _can_tell_teams(State state, num seat) noexcept nogil

@cython.locals(piles=num, pile=num, seat=num, place=num)
cdef tuple dump(State state)

@cython.locals(pile=num, seat=num, place=num)
cdef void undump(State state, tuple numbers) except *
