cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal cimport auction, decisions, exchanges, fields, tricks
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.deal.formula_context cimport FormulaContext
from outplay.kernel.deal.formula_machine cimport FormulaMachine
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport num
from outplay.language cimport words

@cython.final
cdef class Steps:
    cdef list buffers
    cdef FormulaMachine machine
    cdef FormulaContext context
    cdef FlowTables flow
    cdef State state
    cdef num *values

    @cython.locals(step=num)
    cdef void continue_opening(self) noexcept nogil

    @cython.locals(step=num)
    cdef void follow_answer(self, num decision, num seat, num target, num answer) noexcept nogil

    @cython.locals(effects=num, trigger=num, step=num)
    cdef num run_triggers(self, num moment, num seat) noexcept nogil

    @cython.locals(action=num, first=num, second=num, seats=num)
    cdef void _take(self, num step, num seat, num target, bint is_open) noexcept nogil

    @cython.locals(seat=num)
    cdef void _set(self, num variable, num program, num mover) noexcept nogil

    @cython.locals(seat=num)
    cdef void _drop(self, num seats, num order) noexcept nogil

    cdef void _give(self, num seat, num target, bint is_open) noexcept nogil

    @cython.locals(seat=num)
    cdef void _join(self, num mover, num card) noexcept nogil

    cdef void _make_first(self, num seat) noexcept nogil

    @cython.locals(leader=num, exchange=num, givers=num, giver=num)
    cdef void _plan_exchanges(self) noexcept nogil

    @cython.locals(leader=num, step=num, seat=num, active=num)
    cdef void _start_play(self) noexcept nogil
