cimport cython

from outplay.kernel cimport machine
from outplay.kernel cimport values as make
from outplay.kernel.interpreter cimport Interpreter
from outplay.kernel.machine cimport num, word
from outplay.kernel.state cimport State
from outplay.kernel.values cimport Move

cdef num PLAY, OVER, REDEAL
cdef str PASS

cdef class Turns:
    cdef Interpreter _kernel
    cdef readonly State _state
    cdef readonly list _actions, _seats
    cdef object _table

    @cython.locals(state=State, choices=list, bid=num)
    cdef list _choices(self)

    cdef bint _act(self, object move) except -1

    @cython.locals(move=Move)
    cdef bint _may_play(self, object value) except -1

    @cython.locals(move=Move)
    cdef bint _play_cards(self, object value) except -1

    cdef bint _pass(self) except -1

    cpdef bint _try_bid(self, num bid) except -1

    cdef void _log(self, object action) except *

    @cython.locals(state=State, seat=num, place=num, cards=bytes)
    cpdef _lay_out(self, tuple piles, num first)

    cpdef _skip_auction(self, num declarer, num bid, num turn)

    @cython.locals(state=State, n=num)
    cpdef tuple _shuffled(self, word seed)

    cpdef _follow(self, Turns other)

    @cython.locals(state=State, seat=num)
    cpdef tuple _hands(self)
