cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport fields, tricks
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.generator cimport MoveGenerator
from outplay.kernel.search.greedy_policy cimport GreedyPolicy
from outplay.kernel.search.transposition_table cimport TranspositionTable

cdef num ENDLESS, LEAST_COST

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
    cdef num players, side, key_count, most_depth, choice
    cdef word choice_cards
    cdef num *key
    cdef byte *cards

    cdef void _take(self, State state, State copy) except *

    @cython.locals(value=num)
    cpdef tuple test(self, State state, num bar)

    @cython.locals(least=num, most=num, bounds=num, has_a_key=bint, entry=num, nodes=num, first=num, is_ours=bint,
                   best=num, last=num, place=num, answer=num, cards=word, value=num)
    cdef num _search(self, Frame frame, num bar, num depth) noexcept nogil

    cdef bint _has_ended(self) noexcept nogil

    cdef void _deepen(self) noexcept nogil

    @cython.locals(frame=Frame, last=Frame)
    cdef void _add_frame(self) noexcept

    @cython.locals(count=num, is_too_large=bint, start=num, index=num, core=num, size=num, cards=word)
    cdef num _list_plays(self) noexcept nogil

    @cython.locals(count=num, index=num)
    cdef num _list_answers(self) noexcept nogil

    cdef bint _make_room(self, num count) noexcept nogil

    cdef void _queue(self, num cost, num answer, word cards) noexcept nogil

    @cython.locals(cheapest=num, other=num)
    cdef void _bring_forward(self, num place, num last) noexcept nogil

    @cython.locals(hand=num, ignored=num, places=word, found=num, place=num)
    cdef word _among(self, State state, num seat, const byte *cards, num start, num size) noexcept nogil

    @cython.locals(hand=num, size=num)
    cdef num _spell(self, State state, word places) noexcept nogil

    @cython.locals(room=num, key=num, seat=num, size=num, index=num, short=num, place=num)
    cdef bint _write_key(self, num depth) noexcept nogil

    @cython.locals(ours=num, theirs=num, seat=num, place=num, numerator=num, denominator=num)
    cdef num _value(self) noexcept nogil
