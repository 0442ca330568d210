cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.deal cimport decisions
from outplay.kernel.search.greedy_policy cimport GreedyPolicy
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.deal.state cimport State
from outplay.kernel.values cimport Move

cdef num PLAY, OVER, PASS

@cython.final
cdef class Determinizer:
    cdef list buffers
    cdef Referee referee
    cdef GreedyPolicy policy
    cdef State sight, guess, state, known
    cdef byte *unseen
    cdef num unseen_count, seat
    cdef bint knows_teams

    @cython.locals(flow=FlowTables, lack=num, seat=num, card=byte, place=num)
    cpdef look(self, State sight, bint knows_teams, tuple known, bytes unseen)

    @cython.locals(count=num, index=num)
    cpdef list options(self)

    @cython.locals(core=num)
    cpdef object by_habit(self)

    @cython.locals(move=Move)
    cpdef list costs(self, list moves)

    @cython.locals(index=num)
    cpdef list try_out(self, list choices, word seed, num work)

    cdef void _restart(self) noexcept

    @cython.locals(move=Move)
    cdef double _try(self, object choice) except? -1

    @cython.locals(theirs=double, opponents=num, seat=num)
    cdef double _lead(self) noexcept

    @cython.locals(dealt=num, seat=num, place=num)
    cdef word _deal(self, word seed) noexcept nogil
