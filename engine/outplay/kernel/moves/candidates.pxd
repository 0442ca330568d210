cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.count_tables cimport CountTables
from outplay.kernel.moves.tables cimport MoveTables
from outplay.kernel.moves.hand_tally cimport HandTally

@cython.final
cdef class Candidates:
    cdef list buffers
    cdef MoveTables tables
    cdef CountTables counting
    cdef num steps, groups, wilds, kind_count, forced, width
    cdef word ranks
    cdef num *rank
    cdef num *first_option
    cdef num *options
    cdef num *ends
    cdef num *kinds
    cdef num *copies
    cdef num *choices
    cdef byte *wanted
    cdef byte[128] padding

    @cython.locals(size=num, total=num, wilds=num)
    cdef num count(self, HandTally hand, num core) noexcept nogil

    cdef bint build(self, HandTally hand, num core, num number) noexcept nogil

    @cython.locals(wilds=num, has_wilds=bint, take=num, groups=num, step=num, option=num)
    cdef bint _build_by_steps(self, HandTally hand, num core, num number) noexcept nogil

    @cython.locals(total=num, ranks=word, rank=num, need=num)
    cdef inline num _count_simple(self, HandTally hand, num core) noexcept nogil

    @cython.locals(group=num, ranks=word, count=num, rank=num)
    cdef num _count_kickers(self, HandTally hand, num core) noexcept nogil

    cdef inline word _kickers(self, HandTally hand, num core) noexcept nogil

    cdef void _build_kickers(self, HandTally hand, num core, num number) noexcept nogil

    @cython.locals(ranks=word, rank=num)
    cdef inline num _take_body(self, HandTally hand, num core, num number) noexcept nogil

    @cython.locals(ranks=word, _=num)
    cdef inline void _build_simple(self, HandTally hand, num core, num number) noexcept nogil

    @cython.locals(group=num, ranks=word, across=num, cells=num, cell=num, groups=num, step=num, option=num, ways=num,
                   lack=num, ahead=num, row=num)
    cdef void _fill(self, HandTally hand, num core) noexcept nogil

    @cython.locals(need=num, group=num, most=num, may_lack=word, wilds=num, has_kinds=word, option=num, groups=num,
                   take=num, lack=num, ways=num)
    cdef inline void _add_step(self, HandTally hand, num core, num rank) noexcept nogil

    cdef inline num _with_wilds(self, num core, num wilds) noexcept nogil

    @cython.locals(cell=num)
    cdef inline num _ends_after(self, num step, num option, num groups, num wilds) noexcept nogil

    cdef inline num _take(self, HandTally hand, num core, num rank, num count, num number) noexcept nogil

    @cython.locals(lowest=num, highest=num, count=num, kind=num, copies=num)
    cdef void _list_kinds(self, HandTally hand, num core, num rank, num most) noexcept nogil

    @cython.locals(count=num, index=num)
    cdef inline void _list_wilds(self, HandTally hand) noexcept nogil

    @cython.locals(width=num, cards=num, place=num, ways=num, later=num, copies=num)
    cdef inline void _count_choices(self, num most) noexcept nogil

    @cython.locals(is_held=bint)
    cdef inline num _ways(self, num cards) noexcept nogil

    @cython.locals(later=num, place=num, taken=num)
    cdef num _choose(self, num cards, num number, num group) noexcept nogil
