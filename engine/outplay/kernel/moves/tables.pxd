cimport cython

from outplay.kernel cimport codes
from outplay.kernel cimport intrinsics
from outplay.kernel.intrinsics cimport byte, num, word

@cython.final
cdef class MoveTables:
    cdef list buffers
    cdef tuple given
    cdef num core_count, row_words, modes, inner_depth, deck_size, everything, leads, longest, depth, rank_count
    cdef word told_apart, wild_ranks, stand_for
    cdef bint counts_suits, wilds_differ, has_keys
    cdef byte *supply
    cdef byte *kind
    cdef byte *wild
    cdef word *reach
    cdef word *reach_if_present
    cdef byte *as_lowest
    cdef num *size
    cdef num *top
    cdef num *width
    cdef num *length
    cdef byte *body
    cdef word *body_ranks
    cdef num *level
    cdef num *free
    cdef num *group
    cdef byte *caps
    cdef word *pool
    cdef byte *barred
    cdef word *barred_ranks
    cdef num *barred_start
    cdef byte *guarded
    cdef byte *plain
    cdef byte *restricted
    cdef byte *natural
    cdef byte *takes_wilds
    cdef byte *takes_lowest
    cdef byte *only_wilds
    cdef byte *last_only
    cdef byte *suit
    cdef word *one_suit
    cdef word *mixed
    cdef word *shaped
    cdef byte *suits_allowed
    cdef byte *all_different
    cdef byte *same_at_each_rank
    cdef byte *named
    cdef num *named_start
    cdef word *sets
    cdef num *of_size
    cdef num *unless
    cdef num *answers
    cdef word *lacking
    cdef num *narrowest
    cdef num *shortest

    @cython.locals(core=num, rank=num, start=num, held=num)
    cdef void _fill_lacking(self) noexcept

    cdef num sized(self, num size) noexcept nogil
    cdef bint has(self, num cores, num core) noexcept nogil

    @cython.locals(held=word, index=num, rank=num, is_bare=bint, width=num, room=num, suit=num, most=num, total=num,
                   elsewhere=num, ranks=word, count=num)
    cdef bint keeps_shape(self, num core, const byte *cards, num size, num at_top) noexcept nogil

    @cython.locals(held=num, asked=num, index=num)
    cdef num _copies(self, num core, const byte *cards, num size, num card) noexcept nogil
