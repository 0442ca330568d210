cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.deal cimport decisions
from outplay.kernel.deal cimport visibility
from outplay.kernel cimport values as make
from outplay.kernel.moves.queries cimport MoveQueries
from outplay.kernel.intrinsics cimport num, word
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.deal.state cimport State
from outplay.kernel.values cimport Move

cdef num EXCHANGE, AUCTION, PLAY, OVER, REDEAL, NO_CARDS, LARGEST
cdef str PASS

cdef class GameBase:
    cdef MoveQueries _kernel
    cdef readonly State _state
    cdef readonly list _actions, _seats
    cdef public tuple _secrets, _offered
    cdef list _idle
    cdef object _table

    @cython.locals(referee=Referee)
    cdef Referee _take(self)

    @cython.locals(error_code=num, program=num)
    cdef void _put_back(self, Referee referee, bint in_a_turn) except *

    @cython.locals(referee=Referee, choices=list, index=num)
    cdef list _choices(self)

    @cython.locals(is_a_number=bint)
    cdef str _written(self, num option)

    @cython.locals(move=Move)
    cdef bint _act(self, object value) except -1

    @cython.locals(core=num, cards=bytes, is_ours=bint, referee=Referee, refusal=int)
    cdef int _refusal(self, Move move) except -3

    @cython.locals(referee=Referee)
    cdef void _make(self, object action, num core, bytes cards) except *

    cpdef bint _may_say(self, num option)

    @cython.locals(referee=Referee)
    cpdef bint _try_option(self, num option) except -1

    @cython.locals(state=State, seat=num, place=num, cards=bytes)
    cpdef _lay_out(self, tuple piles, num first)

    @cython.locals(referee=Referee)
    cpdef _begin(self)

    @cython.locals(state=State)
    cpdef bint _begin_in_play(self, num declarer, num partner, num bid, Move table, num by) except -1

    @cython.locals(state=State, row=num, seat=num)
    cpdef _carry(self, num deals, dict rows)

    @cython.locals(seat=num)
    cpdef tuple _row(self, num row)

    @cython.locals(state=State, n=num)
    cpdef tuple _shuffled(self, word seed)

    cpdef _follow(self, GameBase other)

    @cython.locals(state=State, seat=num)
    cpdef tuple _hands(self)

    cpdef bytes _cards_of(self, num seat)

    cpdef bint _see(self, GameBase other, num seat) except -1

    @cython.locals(referee=Referee, term=num, seat=num)
    cpdef list _terms(self, num first)

    @cython.locals(referee=Referee, seat=num)
    cpdef tuple _at_the_end(self, num program, bint as_a_truth)

    @cython.locals(referee=Referee)
    cpdef list _sum_of_playouts(self, num games, word seed)
