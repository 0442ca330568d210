cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport fields
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.tables cimport MoveTables
from outplay.language cimport words

@cython.final
cdef class FlowTables:
    cdef list buffers
    cdef MoveTables tables
    cdef num players, everyone, kitty, in_play, deck_size, ignored_suits, first, first_card, declarer_team
    cdef num lowest_bid, highest_bid, bid_order, all_pass, ends, variables_at, queue_at, longest_queue, number_count
    cdef num secret_count, zone_count, programs, terms, longest_program, variables, filters, musts, triggers, decisions
    cdef num out_of_turn, opening_steps, exchanges, own, packet, stock, shown_copies, holders_team, team_cards
    cdef num redeal_if, binds_if, goes_out, own_play, captures
    cdef bint has_late_teams, changes_the_order, moves_cards, has_trick_triggers, has_turn_triggers, has_dealing_triggers, needs_settling
    cdef bint shows_kitty, lowest_holder, shows_card, binding_pass, partner_inherits, suits_rank, has_points, has_formulas
    cdef bint has_plain_turns, reads_cards_in_play
    cdef byte *deck
    cdef byte *card_sets
    cdef byte *unless_held
    cdef word *counted
    cdef word *core_words
    cdef num *shares
    cdef num *points
    cdef num *capture_at
    cdef num *capture_cards
    cdef num *start
    cdef num *lasts
    cdef num *secrets
    cdef num *is_sorted
    cdef num *viewers
    cdef num *code_starts
    cdef num *is_shared
    cdef num *code
    cdef num *core_sets
    cdef num *shared
    cdef num *is_a_switch
    cdef num *mode
    cdef num *when
    cdef num *test
    cdef num *at
    cdef num *condition
    cdef num *effects
    cdef num *who
    cdef num *follows
    cdef num *is_together
    cdef num *joins_the_last
    cdef num *verb
    cdef num *is_made_together
    cdef num *targets
    cdef num *value_starts
    cdef num *values
    cdef num *taking
    cdef num *answer
    cdef num *allowed
    cdef num *may_pass
    cdef num *low
    cdef num *high
    cdef num *tells_suits_apart
    cdef num *is_asked_in_secret
    cdef num *is_answered_in_secret
    cdef num *steps
    cdef num *decision_starts
    cdef num *trigger_starts
    cdef num *givers
    cdef num *takers
    cdef num *exchanged
    cdef num *ranked_by
    cdef num *giving
    cdef num *returning
    cdef num *giver_leads
    cdef num *unless_starts

    cdef num *_array(self, list values) except NULL

    cdef num height(self, num card) noexcept nogil

    cdef bint is_in_set(self, num card_set, num card) noexcept nogil
