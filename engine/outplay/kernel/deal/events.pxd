cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.intrinsics cimport byte, num

cdef num FIRST_ROOM, SPARE_ROOM

@cython.final
cdef class EventLog:
    cdef list buffers
    cdef num room, card_room, card_count, reveals
    cdef readonly num reader, count, deals, turns, deal_start
    cdef num *rows
    cdef byte *cards

    cpdef void clear(self) noexcept nogil

    @cython.locals(row=num, end=num, place=num)
    cdef void add(self, num kind, num seat, num subject, num target, num value, num seen_by, num shown_to,
            const byte *cards, num start, num size) noexcept nogil

    @cython.locals(number=num, row=num, is_ours=bint)
    cdef void reveal(self, num decision, num seat, num target, num seats) noexcept nogil

    cdef void borrow(self, EventLog other) noexcept nogil

    cdef void _count_as(self, EventLog other) noexcept nogil

    cdef void give_back(self, EventLog other) noexcept nogil

    cdef void _hand_over_memory(self, EventLog other) noexcept nogil

    cdef void _make_room(self, num count, num card_count) noexcept nogil

    @cython.locals(buffers=list)
    cdef void _grow(self, num room, num card_room) except *

    @cython.locals(number=num, row=num)
    cdef void copy_from(self, EventLog other, num first) except *

    cdef num column(self, num number, num column) noexcept nogil

    @cython.locals(start=num, size=num)
    cdef bytes cards_of(self, num number)

    @cython.locals(cards=bytes, number=num, is_a_move=bint)
    cpdef bytes taken_from(self, num zone)

    @cython.locals(known=bytearray, number=num, start=num, size=num, place=num)
    cpdef bytes known_in(self, num zone, num ignored_suits)

    @cython.locals(other=EventLog)
    cpdef EventLog whole_copy(self)
