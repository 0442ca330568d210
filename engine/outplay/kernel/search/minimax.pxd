cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.moves.generator cimport MoveGenerator
from outplay.kernel.search.greedy_policy cimport GreedyPolicy
from outplay.kernel.search.transposition_table cimport TranspositionTable
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.deal.state cimport State

cdef num OVER, PASS, WON, NO_LEGAL_MOVE, TOO_MANY_MOVES, TOO_FINE, SCALE, LARGEST_SCORE, ENDLESS

@cython.final
cdef class Frame:
    cdef State state
    cdef Frame deeper

@cython.final
cdef class Minimax:
    cdef list buffers, frames
    cdef GreedyPolicy policy
    cdef Referee referee
    cdef MoveGenerator generator
    cdef TranspositionTable transpositions
    cdef State start, state
    cdef Frame top
    cdef bint by_score
    cdef num players, fact_count, choice
    cdef word side, choice_cards
    cdef num *facts
    cdef byte *cards

    cdef void _take(self, State state, State copy) except *

    @cython.locals(seat=num, value=num)
    cpdef tuple test(self, State state, num bar)

    @cython.locals(least=num, most=num, has_a_key=bint, entry=num, nodes=num, first=num, is_ours=bint, best=num,
                   last=num, place=num, core=num, cards=word, value=num)
    cdef num _search(self, Frame frame, num bar, num depth) noexcept nogil

    cdef bint _has_ended(self) noexcept nogil

    cdef void _deepen(self) noexcept nogil

    @cython.locals(frame=Frame, last=Frame)
    cdef void _add_frame(self) noexcept

    @cython.locals(count=num, start=num, index=num, core=num, size=num, cards=word)
    cdef num _list_moves(self) noexcept nogil

    cdef void _queue(self, num cost, num core, word cards) noexcept nogil

    @cython.locals(cheapest=num, other=num)
    cdef void _bring_forward(self, num place, num last) noexcept nogil

    @cython.locals(places=word, found=num, place=num)
    cdef word _among(self, State state, num seat, const byte *cards, num start, num size) noexcept nogil

    @cython.locals(size=num)
    cdef num _spell(self, State state, word places) noexcept nogil

    @cython.locals(key=num, room=num, seat=num, turns=word, table=num, index=num, fact=num, place=num)
    cdef bint _write_key(self, num depth) noexcept nogil

    @cython.locals(ours=num, theirs=num, seat=num, place=num, above=num, below=num)
    cdef num _value(self) noexcept nogil
