cimport cython

from outplay.kernel cimport codes
from outplay.kernel cimport intrinsics
from outplay.kernel.moves.hand_index cimport HandIndex
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.wild_generator cimport WildGenerator, MoveSink
from outplay.kernel.moves.tables cimport MoveTables

cdef class MoveFilter:
    cdef bint allows(self, num core, const byte *cards, num size) noexcept nogil

cdef class _Relay(MoveSink):
    cdef MoveGenerator generator

    @cython.locals(is_sure=bint)
    cdef bint take_wild_move(self, num core, bint unsure) noexcept nogil

    cdef void fail(self) noexcept nogil

@cython.final
cdef class MoveGenerator:
    cdef list buffers
    cdef MoveTables tables
    cdef HandIndex hand
    cdef MoveGenerator inner
    cdef WildGenerator wild_generator
    cdef MoveSink relay
    cdef MoveFilter move_filter
    cdef num room, card_room, max_failures, most, skip_cards, last_core, found, card_count, failures, unsure_count
    cdef bint any_suits, stopped, is_filtered, is_keyed, any_time
    cdef num *cores
    cdef word *keys
    cdef byte *unsure
    cdef byte *cards
    cdef byte *take
    cdef byte *taken
    cdef byte *chosen
    cdef word *marks
    cdef byte[128] padding

    cdef void start(self, num most, bint any_suits) noexcept nogil

    cdef void prefer_keys(self) noexcept nogil

    @cython.locals(core=num, size=num, ranks=word, rank=num, _=num)
    cdef void write_cards(self, word key) noexcept nogil

    cdef bint fitted(self) noexcept nogil

    @cython.locals(ranks=num, depth=num, index=num, missing=word, start=num, rank=num, fitting=word, core=num)
    cdef void search(self, num cores) noexcept nogil

    @cython.locals(shortest=num, wide_enough=word)
    cdef inline bint _is_out_of_reach(self, num index) noexcept nogil

    @cython.locals(index=num, bits=word)
    cdef void _search_one_by_one(self, num cores) noexcept nogil

    @cython.locals(own_rank_fits=bint)
    cdef bint take_wild_move(self, num core, bint unsure) noexcept nogil

    cdef bint _fits_as_it_is(self, num core) noexcept nogil

    cdef bint _has_room(self, num core) noexcept nogil

    @cython.locals(ranks=word)
    cdef inline void _fit(self, num core) noexcept nogil

    cdef void search_core(self, num core) noexcept nogil

    @cython.locals(failures=num)
    cdef bint can_make(self, num core) noexcept nogil

    @cython.locals(body=word, counts=num, ranks=word, rank=num, pool=word, spare=num, room=num)
    cdef void _fit_body(self, num core) noexcept nogil

    @cython.locals(top=num, first=num, place=num, suit=num)
    cdef bint _holds_top_suit(self, num core) noexcept nogil

    @cython.locals(plane=num, room=int)
    cdef inline num _spare(self, num core, num rank) noexcept nogil

    @cython.locals(group=num, has_barred_sets=bint, rank=num, room=num, in_body=num, ranks=word, part=word, count=num)
    cdef void _draw(self, num core, word pool, num spare, num wanted, word drawn, word parts) noexcept nogil

    @cython.locals(row=num, ranks=word, rank=num)
    cdef bint _is_barred(self, num core, word drawn) noexcept nogil

    @cython.locals(guarded=bint, size=num, rank=num, first=num, place=num)
    cdef void _take_cards(self, num core, word ranks) noexcept nogil

    @cython.locals(rank=num, found=num, needed=num, option=num, card=num, done=bint)
    cdef bint _choose(self, num core, word ranks, num place, num wanted, num size) noexcept nogil

    @cython.locals(size=num)
    cdef bint _offer(self, num core) noexcept nogil

    @cython.locals(index=num, card=num)
    cdef bint _lacks_suits(self, num core) noexcept nogil

    @cython.locals(suit=num, named=num, top_suit=num, seen=word, index=num, card=num, rank=num)
    cdef bint _suits_fit(self, num core) noexcept nogil

    @cython.locals(index=num)
    cdef bint _has_barred_plain_card(self, num core) noexcept nogil

    cdef bint _is_excluded(self, num core) noexcept nogil

    cdef void fail(self) noexcept nogil

    cdef inline void _ranks_chosen(self, num core, word ranks, word parts) noexcept nogil

    @cython.locals(found=num)
    cdef inline void _record_key(self, num core, word parts) noexcept nogil

    @cython.locals(size=num, start=num, index=num)
    cdef void _record(self, num core, bint unsure) noexcept nogil
