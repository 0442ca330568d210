cimport cython

from outplay.kernel cimport codes
from outplay.kernel cimport intrinsics
from outplay.kernel.search.transposition_table cimport TranspositionTable
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.search.subhand_moves cimport SubhandMoves
from outplay.kernel.deal cimport fields
from outplay.kernel.deal.state cimport State
from outplay.kernel.values cimport Move

cdef num STOPPED, STUCK, WINS

@cython.final
cdef class GoOutSolver:
    cdef list buffers
    cdef SubhandMoves hands
    cdef TranspositionTable transpositions
    cdef State start
    cdef num players, choice
    cdef num *side
    cdef num *index
    cdef word *packed
    cdef num *record
    cdef word *answered

    @cython.locals(seat=num, by=num, cards=bytes, under=num, side=num, move=Move)
    cpdef tuple winner(self, State state, Move table)

    @cython.locals(side=num, nodes=num, entry=num, is_sure=bint)
    cdef num _search(self, num seat, num by, num table, num depth) noexcept nogil

    @cython.locals(move_class=num)
    cdef bint _is_legal(self, num seat, num by, num table, num move) noexcept nogil

    @cython.locals(first=num, place=num, move=num, rest=num, left=word, is_free=bint)
    cdef bint _wins_at_a_glance(self, num seat, num by, num table, num depth) noexcept nogil

    @cython.locals(record=num, index=num, packed=word, first=num, side=num, place=num, move=num)
    cdef num _try_moves(self, num seat, num by, num table, num depth) noexcept nogil

    cdef num _after(self, num seat, num by, num table, num depth) noexcept nogil

    @cython.locals(place=num, other=num)
    cdef void _gather_answers(self, num seat) noexcept nogil

    cdef bint _is_answered(self, num move_class) noexcept nogil

    @cython.locals(field=num, move=num, move_class=num, cost=bint, rest=num)
    cdef bint _runs_out(self, num seat, num index, word packed, num spare) noexcept nogil

    @cython.locals(key=num, held=word, other=num, step=num, record=num, kinds=word, top=word)
    cdef void _write_key(self, num seat, num by, num table, num depth) noexcept nogil

    @cython.locals(closed=word, size=num, start=num, length=num)
    cdef word _closed_up(self, word kinds, word held) noexcept nogil
