cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.tables cimport MoveTables

@cython.final
cdef class CountTables:
    cdef list buffers
    cdef MoveTables tables
    cdef num depth, suits, wild_kind_count, wild_count, most_groups, needed_count
    cdef num *wild_kinds
    cdef byte *is_unconditional
    cdef byte *has_plain_kickers
    cdef byte *is_simple
    cdef byte *is_fixed
    cdef byte *faces
    cdef num *face_starts
    cdef num *uncounted
    cdef word *sets
    cdef num *needed
    cdef num *spared
