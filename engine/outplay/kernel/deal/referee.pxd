cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport fields, queue, tricks, visibility
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.deal.formula_context cimport FormulaContext
from outplay.kernel.deal.formula_machine cimport FormulaMachine
from outplay.kernel.deal.state cimport State
from outplay.kernel.deal.steps cimport Steps
from outplay.kernel.deal.tasks cimport Tasks
from outplay.kernel.intrinsics cimport byte, num
from outplay.kernel.moves.generator cimport MoveFilter
from outplay.kernel.moves.generator cimport MoveGenerator
from outplay.kernel.moves.queries cimport MoveQueries
from outplay.language cimport words

cdef class _Filters(MoveFilter):
    cdef Referee referee

    cdef bint allows(self, num core, const byte *cards, num size) noexcept nogil

@cython.final
cdef class Referee:
    cdef list buffers
    cdef MoveQueries kernel
    cdef FlowTables flow
    cdef State state
    cdef MoveGenerator generator
    cdef FormulaContext context
    cdef FormulaMachine machine
    cdef Steps steps
    cdef Tasks tasks
    cdef num *numbers
    cdef num *answers
    cdef byte *played
    cdef num in_force
    cdef bint may_pass, is_loaded
    cdef object playouts
    cdef byte[128] padding

    cdef void bind(self, State state) noexcept

    cdef bint wants_a_play(self) noexcept nogil

    cdef void ready(self) noexcept nogil

    @cython.locals(hand=num)
    cdef void load_hand(self) noexcept nogil

    cdef void ready_filters(self) noexcept nogil

    @cython.locals(applying=num, index=num, condition=num, before=num)
    cdef void _apply_filters(self, num seat, num decision) noexcept nogil

    cdef void _enforce(self, num filters) noexcept nogil

    cdef bint _filters_allow_a_pass(self) noexcept nogil

    cdef bint _has_a_play(self) noexcept nogil

    @cython.locals(seat=num, filters=num, index=num)
    cdef num refusal(self, num core, const byte *cards, num size) noexcept nogil

    @cython.locals(seat=num, decision=num, is_possible=bint, index=num)
    cdef bint may_answer(self, num answer) noexcept nogil

    cdef num _face(self, num seat, num index) noexcept nogil

    cdef bint _is_allowed(self, num seat, num decision, num answer) noexcept nogil

    @cython.locals(count=num)
    cdef num list_answers(self) noexcept nogil

    @cython.locals(seat=num, decision=num, count=num, is_a_card=bint, first=num, end=num, index=num, answer=num)
    cdef num _find_answers(self, num most) noexcept nogil

    @cython.locals(index=num, other=num)
    cdef bint _is_listed(self, num decision, num card, num count) noexcept nogil

    cdef void act(self, num answer, const byte *cards, num start, num size) noexcept nogil

    @cython.locals(seat=num, decision=num, target=num, seats=num)
    cdef void _act(self, num answer, const byte *cards, num start, num size) noexcept nogil

    cdef void _answer(self, num decision, num seat, num target, num seats, num answer) noexcept nogil

    cdef bint _binds(self, num seat) noexcept nogil

    @cython.locals(place=num, effects=num)
    cdef void _play_with_triggers(self, num seat, num core, const byte *cards, num start, num size) noexcept nogil

    @cython.locals(others=num, waiting=num, _=num, seat=num)
    cdef void _offer_out_of_turn(self, num mover) noexcept nogil

    cdef void proceed(self) noexcept nogil

    @cython.locals(kind=num, seat=num, decision=num, is_too_late=bint)
    cdef bint _waits_for_an_answer(self) noexcept nogil

    cdef inline bint _reaches_a_turn(self) noexcept nogil

    cdef bint _has_an_answer(self) noexcept nogil

    cdef void _close_trick(self) noexcept nogil
