cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.moves.generator cimport MoveGenerator
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.deal.state cimport State

cdef num HELD, CARDS, CAUGHT, PLAYERS, DECLARER, BID, DEALS, MOVER, LEAD, OPENING, TABLE_SIZE, IS_PASS, SIZE, LAST
cdef num HIGHEST, LOWEST, SAME_RANK, OVERLAPS, PLACE, PASS, ME, TEAM, OPPONENTS, NEXT, ALL, MOVE, TABLE

@cython.final
cdef class FormulaContext:
    cdef list buffers
    cdef State state
    cdef MoveGenerator generator
    cdef num mover, core, size
    cdef const byte *cards
    cdef byte *rest
    cdef byte[128] padding

    cdef void consider(self, num mover, num core, const byte *cards, num size) noexcept nogil

    @cython.locals(everyone=word, others=word, seats=word, other=num)
    cdef word seats(self, num group, num seat) noexcept nogil

    @cython.locals(size=num, points=num, place=num)
    cdef num fact(self, num fact, num seat) noexcept nogil

    @cython.locals(held=num, seat=num, card=num, place=num)
    cdef num sense(self, num sense) noexcept nogil

    @cython.locals(members=num, found=num, place=num)
    cdef num cards_among(self, num cards, num pile, num seat) noexcept nogil

    @cython.locals(words=num, core=num, found=num, index=num, bits=word)
    cdef num cores_among(self, num cores, num pile, num seat) noexcept nogil

    @cython.locals(kept=num, place=num, card=num)
    cdef void _set_aside(self) noexcept nogil
