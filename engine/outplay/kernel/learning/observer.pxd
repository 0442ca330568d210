cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.learning cimport action_mask
from outplay.kernel.deal cimport visibility
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.learning.action_mask cimport ActionMask
from outplay.kernel.deal.state cimport State
from outplay.kernel.deal.game_base cimport GameBase
from outplay.kernel.values cimport Move

cdef num AUCTION, OVER, TAKEN

@cython.final
cdef class Observer:
    cdef list buffers
    cdef State sight
    cdef float[::1] out
    cdef num length, players, width, kinds, variable_count, drawn_count, emptied
    cdef num at_hand, at_unseen, at_table, at_table_kind, at_table_rank, at_played_by, at_played, at_latest
    cdef num at_plays, at_passed, at_sizes, at_places, at_seat, at_turn, at_phase, at_declarer, at_team
    cdef num at_bid, at_bids, at_kitty, at_shown, at_taken, at_pot, at_chosen_kind, at_chosen_rank, at_chosen
    cdef word passed, declined
    cdef bint shows_kitty
    cdef num *slot
    cdef num *kind
    cdef num *rank
    cdef num *variable_row
    cdef num *variable_size
    cdef num *at_variable
    cdef num *at_drawn
    cdef num *unplayed
    cdef num *kitty
    cdef num *played
    cdef num *latest
    cdef num *plays
    cdef num *bids
    cdef num *places

    @cython.locals(place=num, card=byte)
    cpdef begin(self, bytes deck, bytes kitty)

    @cython.locals(state=State, seat=num, phase=num, is_secret=bint, acted=bint, move=Move, row=num, place=num,
                   card=byte)
    cpdef play(self, GameBase game, object value)

    @cython.locals(knows_teams=bint, place=num, other=num)
    cpdef write(self, GameBase game, num seat, ActionMask mask)

    cdef State _state_of(self, GameBase game)

    @cython.locals(place=num)
    cdef void _copy(self, num at, num *counts, num start, num size) noexcept

    @cython.locals(sight=State, place=num)
    cdef void _write_cards(self, num seat) noexcept

    @cython.locals(sight=State, place=num)
    cdef void _write_seat(self, num seat, num other, bint knows_teams) noexcept

    @cython.locals(variable=num, row=num, place=num, other=num)
    cdef void _write_variables(self, num seat) noexcept

    @cython.locals(card=byte)
    cdef void _write_chosen(self, Move move, num depth) except *
