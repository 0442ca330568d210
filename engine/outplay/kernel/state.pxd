cimport cython

from outplay.kernel cimport machine
from outplay.kernel.machine cimport byte, num, word
from outplay.kernel.tables cimport Tables

cdef num AUCTION, PLAY, OVER, REDEAL, FIRST_OUT, TEAM_OUT, RANDOM_SEAT, HOLDER
cdef num TAKEN, HELD, CARDS, PLAYS, TRICKS, PLACE, WON, CAUGHT, PLAYERS, DECLARER, BID, COUNTERS

@cython.final
cdef class Laws:
    cdef list keep
    cdef Tables tables
    cdef num players, declarer_team, deck_size, first, marker, lowest_bid, highest_bid, ends, fact_count
    cdef bint lowest_holder, redeal, binding_pass, partner_inherits
    cdef num *shares
    cdef num *teams
    cdef byte *deck
    cdef num *points
    cdef word *counted

@cython.final
cdef class State:
    cdef list keep
    cdef Laws laws
    cdef num room, gone_out, table
    cdef readonly num phase, turn, first, bid, declarer, table_by, pot
    cdef word active, waiting, barred
    cdef byte *cards
    cdef num *size
    cdef num *team
    cdef num *facts
    cdef byte[128] padding

    @cython.locals(seat=num, place=num)
    cdef void copy_from(self, State other) noexcept nogil

    @cython.locals(players=num, pack=num, place=num, other=num, left=num, seat=num, holder=num, lowest=num,
                   lowest_holder=num, card=num, marked=bint)
    cdef word shuffle(self, word seed) noexcept nogil

    @cython.locals(place=num)
    cdef void _give(self, num seat, num card) noexcept nogil

    @cython.locals(place=num, seat=num)
    cdef void open(self, num first) noexcept nogil

    @cython.locals(kitty=num, place=num, other=num)
    cdef void declare(self, num seat, num bid) noexcept nogil

    cdef num least_bid(self) noexcept nogil

    cdef bint may_bid(self, num bid) noexcept nogil

    cdef bint may_pass(self) noexcept nogil

    cdef num playable(self) noexcept nogil

    @cython.locals(found=num, place=num)
    cdef bint may_play(self, num core, const byte *cards, num size) noexcept nogil

    cdef void make_bid(self, num bid) noexcept nogil

    cdef void make_pass(self) noexcept nogil

    @cython.locals(seat=num, kept=num, found=num, place=num, counters=word)
    cdef void make_play(self, num core, const byte *cards, num start, num size) noexcept nogil

    @cython.locals(later=word)
    cdef num _next(self, num seat, word among) noexcept nogil

    @cython.locals(partners=word, other=num)
    cdef word _partners(self, num seat) noexcept nogil

    @cython.locals(heirs=word)
    cdef void _move_on(self) noexcept nogil

    cdef void _take_trick(self) noexcept nogil

    cdef bint _is_finished(self, num seat) noexcept nogil

    @cython.locals(seat=num, place=num, won=bint)
    cdef void _finish(self, num last) noexcept nogil
