cimport cython

from outplay.kernel cimport codes, intrinsics, random
from outplay.kernel.deal cimport fields
from outplay.kernel.deal.events cimport EventLog
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.language cimport words

@cython.final
cdef class State:
    cdef list buffers
    cdef FlowTables flow
    cdef EventLog log
    cdef bint is_logged, only_counts_plays
    cdef num room, cursor, changed
    cdef num *numbers
    cdef byte *cards
    cdef byte[128] padding

    @cython.locals(offset=num)
    cdef void reset(self, num longest) noexcept nogil

    cdef num numbers_in_use(self) noexcept nogil

    cdef void copy_from(self, State other) noexcept nogil

    @cython.locals(mode=num, variable=num, offset=num)
    cdef void update_mode(self) noexcept nogil

    cdef void announce(self, num kind, num seat, num value) noexcept nogil

    @cython.locals(is_open=bint)
    cdef num viewers(self, num zone) noexcept nogil

    @cython.locals(start=num)
    cdef void log_arrival(self, num source, num target, num size, num shown_to) noexcept nogil

    @cython.locals(everyone=num, seats=num)
    cdef void log_cards(self, num source, num target, num shown_to, const byte *cards, num start,
            num size) noexcept nogil

    @cython.locals(ignored=num, kept=num, end=num, found=num, place=num, last=num, lowest=num, card=num, is_taken=bint)
    cdef void move(self, num source, num target, const byte *faces, num start, num size, num shown_to) noexcept nogil

    cdef void move_all(self, num source, num target, num shown_to) noexcept nogil

    @cython.locals(held=num, size=num, start=num, end=num, place=num)
    cdef void move_first(self, num source, num target, num most, num shown_to) noexcept nogil

    @cython.locals(before=num)
    cdef inline void _arrive(self, num source, num target, num size, num shown_to) noexcept nogil

    @cython.locals(place=num)
    cdef void _sort_in(self, num zone, num before, num size) noexcept nogil

    @cython.locals(start=num, place=num)
    cdef void insert(self, num zone, num card) noexcept nogil

    @cython.locals(stock=num, place=num, other=num)
    cdef word shuffle_into_stock(self, const byte *cards, num start, num size, word seed) noexcept nogil

    @cython.locals(start=num, found=num, place=num)
    cdef num copies(self, num seat, num card) noexcept nogil

    @cython.locals(found=num, place=num)
    cdef num count_in(self, num zone, num card_set) noexcept nogil

    @cython.locals(_=num)
    cdef num next_among(self, num seats, num seat) noexcept nogil

    @cython.locals(side=num, other=num)
    cdef num side(self, num seat) noexcept nogil

    cpdef object number(self, num field)

    @cython.locals(seat=num)
    cpdef tuple row(self, num field)

    cdef void _check_offsets(self, num first, num count) except *

    @cython.locals(size=num)
    cpdef bytes faces(self, num zone)
