cimport cython

from outplay.kernel cimport codes, intrinsics, random
from outplay.kernel.deal cimport dealing, fields, tricks, visibility
from outplay.kernel.deal.deal_base cimport DealBase
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.generator cimport MoveGenerator
from outplay.kernel.moves.hand_tally cimport HandTally
from outplay.kernel.moves.picker cimport MovePicker

@cython.locals(referee=Referee, playouts=Playouts, left=num, means=list, seat=num)
cpdef tuple mean_scores(DealBase deal, num games, word seed)

@cython.final
cdef class Playouts:
    cdef list buffers
    cdef State start, state
    cdef Referee referee
    cdef MoveGenerator generator
    cdef FlowTables flow
    cdef MovePicker picker
    cdef void **first_hands
    cdef void **hands
    cdef word seed
    cdef num fraction, most
    cdef double *sums
    cdef byte[128] padding

    cdef list _new_hands(self)

    @cython.locals(seat=num, hand=HandTally)
    cdef void begin(self, State start, word seed, bint is_repeated) except *

    @cython.locals(_=num)
    cdef void run(self, num games) noexcept

    @cython.locals(answer=num, seat=num)
    cdef bint _play_one(self) noexcept nogil

    @cython.locals(choice=num)
    cdef num _choose(self, num choices) noexcept nogil

    cdef inline void _play_cards(self, HandTally hand, num seat) noexcept nogil

    cdef void _load(self, HandTally hand, State state, num zone) noexcept nogil

    cdef void _catch_up(self, HandTally hand, num zone) noexcept nogil

    @cython.locals(shown=num)
    cdef inline bint _can_count(self, HandTally hand, num seat) noexcept nogil

    @cython.locals(cores=num, refused=num, numbers=num, choice=num, core=num)
    cdef inline bint _play_drawn(self, HandTally hand, num seat) noexcept nogil

    @cython.locals(size=num)
    cdef inline bint _is_allowed(self, num core) noexcept nogil

    @cython.locals(choices=num, choice=num)
    cdef void _play_listed(self, HandTally hand) noexcept nogil

    cdef void _search(self, num most, num skipped) noexcept nogil

    @cython.locals(size=num)
    cdef inline void _play(self, HandTally hand, num core) noexcept nogil
