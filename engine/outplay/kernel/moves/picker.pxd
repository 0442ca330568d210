cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.candidates cimport Candidates
from outplay.kernel.moves.count_tables cimport CountTables
from outplay.kernel.moves.generator cimport MoveGenerator
from outplay.kernel.moves.hand_tally cimport HandTally
from outplay.kernel.moves.queries cimport MoveQueries
from outplay.kernel.moves.tables cimport MoveTables
from outplay.kernel.values cimport Hand, Move

@cython.final
cdef class MovePicker:
    cdef list buffers
    cdef MoveQueries kernel
    cdef MoveTables tables
    cdef CountTables counting
    cdef Candidates candidates
    cdef MoveGenerator judge
    cdef num *cores
    cdef num *firsts
    cdef byte *cards
    cdef num found
    cdef bint takes_held_cards, is_sure
    cdef byte[128] padding

    @cython.locals(words=num, reach=num, found=num, total=num, index=num, bits=word, core=num)
    cdef num number(self, HandTally hand, num cores) noexcept nogil

    @cython.locals(total=num, place=num, bound=num)
    cdef num _tighten(self, HandTally hand) noexcept nogil

    @cython.locals(count=num)
    cdef inline num _count(self, HandTally hand, num core) noexcept nogil

    cdef inline bint _is_fixed(self, HandTally hand, num core) noexcept nogil

    @cython.locals(place=num, later=num, core=num)
    cdef num build(self, HandTally hand, num number, const byte *held, num start) noexcept nogil

    @cython.locals(start=num, size=num, index=num)
    cdef inline void _write_body(self, num core, const byte *held, num place) noexcept nogil

    @cython.locals(ranks=word, size=num, kind=num, end=num)
    cdef inline void _write_ranks(self) noexcept nogil

    @cython.locals(lowest=num)
    cdef inline void _write_held(self, const byte *held, num place, num size) noexcept nogil

    cdef void drop_played(self, HandTally hand, byte *held, num start) noexcept nogil

    @cython.locals(end=num, card=num, kind=num, is_wanted=bint)
    cdef inline void _take_wanted(self, const byte *held, num place, byte *cards, num start, num size) noexcept nogil

    cdef bint is_a_move(self, num core) noexcept nogil

@cython.locals(picker=MovePicker, tally=HandTally, rest=bytearray, play=Move, cores=num, number=num, core=num)
cpdef list picked_moves(MoveQueries kernel, Hand hand, list plays, Move table)
