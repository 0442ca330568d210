cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport fields, queue, tricks, visibility
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.tables cimport MoveTables
from outplay.kernel.search.greedy_policy cimport GreedyPolicy
from outplay.kernel.search.planner cimport Planner
from outplay.kernel.search.policy cimport Policy
from outplay.kernel.search.shapes cimport Shapes
from outplay.language cimport words

cdef num SURE, SURE_BITS, GOING_OUT, RUNNING_OUT, NEVER, FEW_CARDS, LOOKING, FEEDING, SURE_REST, POINTS_AT_RISK
cdef num LEAD_HOLDING, LEAD_HEIGHT, LEAD_SIZE, LEAD_TRUMP, LEAD_RETAKEN, LEAD_HOLDING_IN_DANGER, LEAD_SIZE_IN_DANGER
cdef num LEAD_TO_OPPONENT_HEIGHT, LEAD_TO_PARTNER
cdef num ANSWER, ANSWER_DANGER, ANSWER_HOLDING, ANSWER_HOLDING_IN_DANGER, ANSWER_HOLDING_WHEN_READY, ANSWER_HEIGHT
cdef num ANSWER_SIZE, ANSWER_TRUMP, ANSWER_TRUMP_WHEN_READY, ANSWER_BEFORE_PARTNER, ANSWER_AS_LAST_PARTNER, ANSWER_POT
cdef num ANSWER_POT_HOLDING, ANSWER_TRUMP_HOLDING, ANSWER_TRUMP_IN_DANGER, ANSWER_TO_A_TRUMP, ANSWER_FOR_POINTS, POINTS_HOLDING
cdef num OVERTAKE, OVERTAKE_HEIGHT, OVERTAKE_HOLDING_TABLE, OVERTAKE_NEARLY_OUT, OVERTAKE_WHEN_READY, OVERTAKE_TRUMP
cdef num OVERTAKE_BEFORE_OPPONENT, OVERTAKE_HOLDING_BEFORE_OPPONENT

# Cython lets no final class override a method. Inline methods are called directly all the same.
cdef class PlanPolicy(Policy):
    cdef list buffers
    cdef GreedyPolicy greedy
    cdef FlowTables flow
    cdef MoveTables tables
    cdef Shapes shapes
    cdef Planner own, others
    cdef num viewer, seat, opponents, stale, before, danger, work, rich_pot
    cdef bint looks, bids
    cdef num *counts
    cdef num *holding
    cdef num *height
    cdef word *bodies
    cdef word *threats
    cdef byte[128] padding

    @cython.locals(size=num, zone=num, place=num, active=num, mode=num, rivals=num, allies=num, seat=num, room=num)
    cdef void weigh(self, num viewer) noexcept nogil

    @cython.locals(cards=num, seat=num)
    cdef inline num _mean_hand(self, num seats) noexcept nogil

    cdef inline num _held(self, num seat) noexcept nogil

    @cython.locals(side=num)
    cdef inline num _opponents_of(self, num seat) noexcept nogil

    cdef num spent(self) noexcept nogil

    cdef void forget(self) noexcept nogil

    @cython.locals(seat=num, start=num, size=num, counts=num)
    cdef inline void _note_hands(self) noexcept nogil

    @cython.locals(has_shrunk=bint, row=num, index=num, bits=word, fitting=word, place=num, core=num, body=num, fits=bint)
    cdef inline void _note_bodies(self, num seat, num counts, num size) noexcept nogil

    @cython.locals(is_a_play=bint, answer=num)
    cdef void take_turn(self) noexcept nogil

    @cython.locals(decision=num, verb=num, best=num, least=num, index=num, cost=num)
    cdef num choose(self) noexcept nogil

    @cython.locals(cores=num, is_a_lead=bint, is_stuck=bint)
    cdef inline num _choose_play(self) noexcept nogil

    @cython.locals(plays=num, wilds=num, index=num, core=num)
    cdef inline void _search_the_plan(self) noexcept nogil

    cdef inline num _lay_out(self, num counts) noexcept nogil

    cdef inline num _cost_of(self, num counts) noexcept nogil

    @cython.locals(index=num)
    cdef inline bint _fits(self, num seat, num cores) noexcept nogil

    @cython.locals(index=num, other=num, bodies=word)
    cdef void take_stock(self) noexcept nogil

    cdef inline num _nearness(self, num seat) noexcept nogil

    cdef inline num _answers_to(self, num core) noexcept nogil

    @cython.locals(answers=num, index=num)
    cdef inline bint _is_safe(self, num core) noexcept nogil

    @cython.locals(plays=num, unsafe=num, index=num)
    cdef inline num _unsafe_plays(self, num counts) noexcept nogil

    @cython.locals(size=num, rest=num, after=num, is_safe=bint, holding=num, cost=num, unsafe=num, points=num, place=num,
                   ready=num)
    cdef num cost(self, num core, const byte *cards, num start) noexcept nogil

    cdef inline bint _opposes(self, num other) noexcept nogil

    cdef inline num _share_of_a_pot(self, num points) noexcept nogil

    cdef num cost_of_passing(self) noexcept nogil

    @cython.locals(size=num, other=num)
    cdef inline num _feeding(self, num core, num seats) noexcept nogil

    @cython.locals(size=num, height=num, active=num, cost=num, following=num, has_a_partner=bint)
    cdef inline num _leading(self, num core, num holding) noexcept nogil

    @cython.locals(answers=num, best=num, index=num, bits=word)
    cdef inline num _retaking(self, num core) noexcept nogil

    @cython.locals(danger=num, height=num, cost=num, pot=num, partners=num)
    cdef inline num _answering(self, num core, num holding, num ready) noexcept nogil

    @cython.locals(cost=num, table=num)
    cdef inline num _overtaking(self, num core, num holding, num ready) noexcept nogil

    @cython.locals(unit=num, cost=num, target=num)
    cdef num cost_of_parting(self, num card) noexcept nogil
