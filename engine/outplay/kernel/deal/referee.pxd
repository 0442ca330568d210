cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.deal cimport decisions
from outplay.kernel.moves.generator cimport MoveGenerator, MoveFilter
from outplay.kernel.moves.queries cimport MoveQueries
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.deal.formula_machine cimport FormulaMachine
from outplay.kernel.deal.state cimport State
from outplay.kernel.deal.formula_context cimport FormulaContext

cdef num PLAY, OVER, PASS, OUT_OF_TURN, ON_PLAY, ON_TRICK, ON_DEAL, TRICK, TOO_MANY_MOVES, END_TRICK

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
    cdef num *options
    cdef num *values
    cdef byte *played
    cdef word in_force
    cdef bint may_pass
    cdef byte[128] padding

    cdef void bind(self, State state) noexcept

    @cython.locals(seats=word, exchange=num, givers=word, takers=word)
    cdef void begin(self, num first) noexcept nogil

    cdef void say(self, num option) noexcept nogil

    @cython.locals(leader=num, step=num, seat=num)
    cdef void _fire_at_the_deal(self) noexcept nogil

    @cython.locals(seat=num, always=word, applying=word, before=word)
    cdef void ready(self) noexcept nogil

    cdef void _load(self, num seat) noexcept nogil

    @cython.locals(applying=word, index=num)
    cdef word _applying(self, num seat) noexcept nogil

    cdef void _enforce(self, word filters) noexcept nogil

    cdef bint _has_a_choice(self) noexcept nogil

    cdef bint _has_a_play(self) noexcept nogil

    @cython.locals(seat=num, filters=word, index=num)
    cdef num refusal(self, num core, const byte *cards, num size) noexcept nogil

    @cython.locals(place=num, effects=num)
    cdef void play(self, num core, const byte *cards, num start, num size) noexcept nogil

    @cython.locals(mover=num, seats=word, seat=num)
    cdef void _open_window(self) noexcept nogil

    @cython.locals(seat=num, size=num, place=num)
    cdef void _close_trick(self) noexcept nogil

    @cython.locals(effects=num, trigger=num, change=num, dropped=word)
    cdef num _fire(self, num event, num seat) noexcept nogil

    @cython.locals(seat=num)
    cdef void _set(self, num variable, num program, num mover) noexcept nogil
