cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.intrinsics cimport byte, num, word

cdef num PLAY, OVER, FIRST_OUT, TEAM_OUT, RANDOM_SEAT, HOLDER, DEAL, MATCH
cdef num TAKEN, PLAYS, TRICKS, PLACE, WON, COUNTERS, END_TRICK, SKIP, GO_OUT, END_DEAL

@cython.final
cdef class State:
    cdef list buffers
    cdef FlowTables flow
    cdef num room, gone_out, table, opener, step_count, won_by, won_core
    cdef readonly num phase, turn, first, bid, declarer, table_by, pot, deals, mode, shown
    cdef word active, waiting, barred, suits
    cdef readonly word window
    cdef byte *cards
    cdef num *size
    cdef num *team
    cdef num *facts
    cdef num *steps
    cdef byte[128] padding

    @cython.locals(players=num, pack=num, place=num, other=num, left=num, seat=num, holder=num, lowest=num,
                   lowest_holder=num, card=num, shown_card=bint)
    cdef word shuffle(self, word seed) noexcept nogil

    @cython.locals(place=num)
    cdef void give(self, num seat, num card) noexcept nogil

    @cython.locals(kept=num, found=num, points=num, place=num)
    cdef num remove(self, num seat, const byte *cards, num start, num size) noexcept nogil

    @cython.locals(found=num, place=num)
    cdef num copies(self, num seat, num card) noexcept nogil

    @cython.locals(place=num, seat=num)
    cdef void reset(self, num first) noexcept nogil

    @cython.locals(variable=num, seat=num)
    cdef void reset_variables(self, num longest) noexcept nogil

    @cython.locals(variable=num)
    cdef void update_mode(self) noexcept nogil

    @cython.locals(seat=num, place=num)
    cdef void copy_from(self, State other) noexcept nogil

    @cython.locals(later=word)
    cdef num next(self, num seat, word among) noexcept nogil

    @cython.locals(side=word, other=num)
    cdef word side(self, num seat) noexcept nogil

    @cython.locals(holders=word, seat=num)
    cdef bint teams_are_hidden(self) noexcept nogil

    cdef num playable(self) noexcept nogil

    @cython.locals(found=num, place=num)
    cdef bint may_play(self, num core, const byte *cards, num size) noexcept nogil

    @cython.locals(suits=word, place=num)
    cdef word suits_in(self, const byte *cards, num start, num size) noexcept nogil

    @cython.locals(suit=num)
    cdef bint follows_suit(self, word suits) noexcept nogil

    @cython.locals(seat=num, suits=word, place=num, counters=word)
    cdef void lay(self, num core, const byte *cards, num start, num size, num effects) noexcept nogil

    cdef void make_turn(self, num core, const byte *cards, num start, num size) noexcept nogil

    cdef void make_pass(self) noexcept nogil

    @cython.locals(inherits=bint, heirs=word)
    cdef void move_on(self) noexcept nogil

    cdef void _take_trick(self) noexcept nogil

    cdef void drop(self, num seat, num order) noexcept nogil

    cdef void leave(self, num seat, num effects) noexcept nogil

    @cython.locals(seat=num)
    cdef bint is_finished(self) noexcept nogil

    @cython.locals(place=num, lowest=num, seat=num, order=num, has_a_first=bint, by_team=bint)
    cdef void _finish(self, num last) noexcept nogil
