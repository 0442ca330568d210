cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.intrinsics cimport num, word

cdef num PROBES, WORK_BETWEEN_REPORTS

@cython.final
cdef class TranspositionTable:
    cdef list buffers, pool_buffers, table_buffers
    cdef object report
    cdef readonly object error
    cdef readonly bint stopped
    cdef readonly num nodes
    cdef num memory, most_nodes, used, pool_size, countdown, key_size, width, most_slots, slots, entries
    cdef word *pool
    cdef word *keys
    cdef word *table

    cdef void lay_out(self, num key_size, num extra, num depth) except *

    cdef bint spend(self, num work) noexcept nogil

    cdef bint reserve(self, num words) noexcept nogil

    @cython.locals(key=num, entry=num, _=num)
    cdef num find(self, num depth) noexcept nogil

    @cython.locals(entry=num, work=num, nodes=num)
    cdef num enter(self, num depth, num nodes_before) noexcept nogil

    @cython.locals(digest=word, index=num)
    cdef num _home(self, word *words, num key) noexcept nogil

    @cython.locals(index=num)
    cdef bint _matches(self, num entry, num key) noexcept nogil

    @cython.locals(entry=num, least=num, _=num, index=num)
    cdef num _place(self, word *words, num key) noexcept nogil

    cdef void _check_in(self, num pool_size) noexcept nogil

    cdef void _attend(self, num pool_size) noexcept

    @cython.locals(size=num, index=num)
    cdef void _grow_pool(self, num needed) except *

    @cython.locals(slots=num, end=num, start=num, entry=num, index=num)
    cdef void _grow_table(self) except *
