cimport cython

from outplay.kernel cimport codes, intrinsics
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.deal.formula_context cimport FormulaContext
from outplay.kernel.intrinsics cimport byte, num
from outplay.language cimport words

@cython.final
cdef class FormulaMachine:
    cdef list buffers
    cdef FlowTables flow
    cdef FormulaContext context
    cdef num stack, program
    cdef num *numerator
    cdef num *denominator
    cdef byte[128] padding

    @cython.locals(term=num, seat=num)
    cdef bint run(self) noexcept nogil

    @cython.locals(place=num)
    cdef double score(self, num seat) noexcept nogil

    cdef bint holds(self, num program, num seat) noexcept nogil

    @cython.locals(seats=num, seat=num)
    cdef num seats_where(self, num program) noexcept nogil

    cdef num whole(self, num program, num seat) noexcept nogil

    @cython.locals(top=num, place=num, end=num, op=num, first=num, second=num)
    cdef void _evaluate(self, num program, num seat) noexcept nogil

    @cython.locals(place=num, rank=num, mover=num)
    cdef inline void _push(self, num op, num first, num second, num seat, num top) noexcept nogil

    @cython.locals(seat=num)
    cdef void _sum(self, num op, num which, num seats, num top) noexcept nogil

    @cython.locals(a=num, c=num)
    cdef inline void _apply(self, num operator, num left, num right) noexcept nogil

    @cython.locals(a=num, b=num, c=num, d=num, taken_away=num)
    cdef void _combine(self, num operator, num left, num right) noexcept nogil

    @cython.locals(a=num, b=num)
    cdef void _floor(self, num place) noexcept nogil

    @cython.locals(a=num, b=num, _=num)
    cdef void _power(self, num place, num exponent, num exponent_denominator) noexcept nogil

    @cython.locals(is_large=bint)
    cdef num _times(self, num first, num second) noexcept nogil

    @cython.locals(divisor=num, rest=num)
    cdef void _set(self, num place, num numerator, num denominator) noexcept nogil
