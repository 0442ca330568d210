cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport fields
from outplay.kernel.deal.events cimport EventLog
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.intrinsics cimport num
from outplay.language cimport words

@cython.final
cdef class Tally:
    cdef list buffers
    cdef FlowTables flow
    cdef EventLog log
    cdef num width, kinds, kitty_shown_to, emptied, counted
    cdef num *slot
    cdef num *kind
    cdef num *unplayed
    cdef num *kitty
    cdef num *played
    cdef num *latest
    cdef num *plays
    cdef num *bids
    cdef num *places
    cdef num *passed
    cdef num *held

    @cython.locals(number=num, row=num, kind=num)
    cdef void catch_up(self, EventLog log) except *

    @cython.locals(place=num)
    cdef void _forget(self) noexcept nogil

    @cython.locals(seat=num, decision=num, answer=num)
    cdef void _count_turn(self, num row) noexcept nogil

    @cython.locals(source=num, target=num, start=num, size=num, place=num, seat=num, slot=num)
    cdef void _count_cards(self, num row) noexcept nogil
