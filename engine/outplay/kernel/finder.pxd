cimport cython

from outplay.kernel cimport machine
from outplay.kernel.holding cimport Holding
from outplay.kernel.machine cimport byte, num, word
from outplay.kernel.tables cimport Tables

@cython.final
cdef class Finder:
    cdef list keep
    cdef Tables tables
    cdef Holding hand
    cdef Finder inner
    cdef num room, card_room, patience, most, skip, found, card_count, failures, doubts
    cdef bint any_suits, stopped
    cdef num *cores
    cdef byte *unsure
    cdef byte *cards
    cdef byte *take
    cdef byte *taken
    cdef byte *chosen
    cdef word *marks
    cdef byte[128] padding

    cdef void start(self, num most, bint any_suits) noexcept nogil

    cdef bint fitted(self) noexcept nogil

    @cython.locals(ones=num, twos=num, threes=num, fours=num, index=num, bits=word, fitting=word, place=num, ranks=word,
                   core=num)
    cdef void search(self, num cores) noexcept nogil

    @cython.locals(ranks=word)
    cdef void search_core(self, num core) noexcept nogil

    @cython.locals(failures=num)
    cdef bint can_make(self, num core) noexcept nogil

    @cython.locals(body=word, counts=num, ranks=word, rank=num, pool=word, spare=num, room=num)
    cdef void _fit(self, num core) noexcept nogil

    @cython.locals(top=num, first=num, place=num, suit=num)
    cdef bint _holds_top_suit(self, num core) noexcept nogil

    @cython.locals(plane=num, room=int)
    cdef num _spare(self, num core, num rank) noexcept nogil

    @cython.locals(group=num, rank=num, room=num, in_body=num, ranks=word, count=num)
    cdef void _draw(self, num core, word pool, num spare, num wanted, word drawn) noexcept nogil

    @cython.locals(row=num, ranks=word, rank=num)
    cdef bint _is_barred(self, num core, word drawn) noexcept nogil

    @cython.locals(guarded=bint, size=num, rank=num, first=num, place=num)
    cdef void _ranks_chosen(self, num core, word ranks) noexcept nogil

    @cython.locals(rank=num, found=num, needed=num, option=num, card=num, done=bint)
    cdef bint _choose(self, num core, word ranks, num place, num wanted, num size) noexcept nogil

    cdef bint _offer(self, num core) noexcept nogil

    @cython.locals(index=num, card=num)
    cdef bint _lacks_suits(self, num core) noexcept nogil

    @cython.locals(suit=num, named=num, top_suit=num, seen=word, index=num, card=num, rank=num)
    cdef bint _suits_fit(self, num core) noexcept nogil

    cdef bint _is_excluded(self, num core) noexcept nogil

    cdef void _fail(self) noexcept nogil

    @cython.locals(size=num, start=num, index=num)
    cdef void _record(self, num core, bint unsure) noexcept nogil
