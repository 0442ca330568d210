cimport cython

from outplay.kernel cimport codes
from outplay.kernel cimport intrinsics
from outplay.kernel.search.transposition_table cimport TranspositionTable
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.deal.state cimport State
from outplay.kernel.moves.tables cimport MoveTables
from outplay.kernel.values cimport Move

cdef num NEVER

@cython.final
cdef class SubhandMoves:
    cdef list buffers, order, fields, moves
    cdef dict classes
    cdef bytes kinds
    cdef TranspositionTable transpositions
    cdef State state
    cdef MoveTables tables
    cdef num shape_slots, shape_count, class_count, words
    cdef readonly bint merges, ties_matter
    cdef byte *field_at
    cdef byte *fewest_plays
    cdef byte *leads
    cdef byte *last_only
    cdef word *guard
    cdef word *packed
    cdef word *beaten
    cdef num *base
    cdef num *shift
    cdef num *place
    cdef num *records
    cdef num *shapes
    cdef num *weights
    cdef num *starts
    cdef num *index
    cdef num *move_class
    cdef num *size
    cdef num *core
    cdef num *top
    cdef num *lane

    @cython.locals(seat=num, weight=num, shift=num, field=num, parts=num)
    cdef void _lay_out_hands(self, list hands) except *

    @cython.locals(index=num, packed=word, kinds=bytes, weight=num, unit=word, most=num)
    cdef tuple part(self, num seat, bytes cards)

    @cython.locals(rank=num, card=byte)
    cdef tuple _class_of(self, Move move)

    cdef int class_number(self, Move move) except -1

    @cython.locals(seat=num, move=Move, index=num, packed=word, field=num)
    cdef void _lay_out_moves(self, list moves) except *

    @cython.locals(count=num, one=num, other=num)
    cdef void _lay_out_classes(self, list lanes) except *

    @cython.locals(one=num, other=num, side=num, case=num, is_alike=bint)
    cdef bint _goes_by_lanes(self, num lanes, bint with_ties) except -1

    cdef bint beats(self, num one, num other) noexcept nogil

    cdef bint fits(self, num seat, word packed, num move) noexcept nogil

    cdef num lowest_field(self, num seat, word packed) noexcept nogil

    @cython.locals(least=num, field=num, move=num, rest=num)
    cdef num fewest(self, num seat, num index, word packed) noexcept nogil

    @cython.locals(start=num, end=num, record=num, first=num, last=num, move=num, entry=word, place=num)
    cdef num record(self, num seat, num index, word packed) noexcept nogil

    @cython.locals(kinds=word, sizes=word, weight=num, field=num, count=word, place=num)
    cdef void _describe(self, num seat, word packed, num record) noexcept nogil

    @cython.locals(cards=word, within=word, field=num, count=word, top=num, entry=word)
    cdef word _entry(self, num seat, num index, word packed, num move, word kinds) noexcept nogil

    @cython.locals(first=num, digest=word, place=num, slot=num, other=num, is_same=bint)
    cdef num _shape(self, num record) noexcept nogil
