cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.tables cimport MoveTables

@cython.final
cdef class FlowTables:
    cdef list buffers
    cdef MoveTables tables
    cdef num players, in_play, declarer_team, deck_size, first, marker, lowest_bid, highest_bid, circuit, all_pass
    cdef num ends, fact_count, programs, terms, longest_program, variables, variable_row, filters, out_of_turn
    cdef num triggers, later_first, exchanges, most_steps
    cdef bint shows_card, lowest_holder, grabs, binding_pass, partner_inherits, suits_rank, has_formulas
    cdef word musts
    cdef byte *deck
    cdef byte *card_sets
    cdef byte *excuses
    cdef word *counted
    cdef word *core_words
    cdef num *shares
    cdef num *teams
    cdef num *points
    cdef num *code_starts
    cdef num *code
    cdef num *core_sets
    cdef num *start
    cdef num *lasts
    cdef num *shared
    cdef num *secret
    cdef num *mode
    cdef num *when
    cdef num *test
    cdef num *event
    cdef num *condition
    cdef num *drop
    cdef num *effects
    cdef num *set_starts
    cdef num *sets
    cdef num *givers
    cdef num *takers
    cdef num *exchanged
    cdef num *given
    cdef num *returned
    cdef num *giver_leads
    cdef num *excuse_starts

    cdef num height(self, num card) noexcept nogil
