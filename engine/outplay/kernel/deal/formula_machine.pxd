cimport cython

from outplay.kernel cimport intrinsics
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.deal.formula_context cimport FormulaContext

cdef num NUMBER, ROW, FACT, TERM, SENSE, CORES, CARDS, SKIP, SKIP_IF_ZERO, FLOOR, ADD, SUBTRACT, MULTIPLY, DIVIDE
cdef num POWER, MIN, MAX, LESS, TOO_LARGE, DIVISION_BY_ZERO, FRACTIONAL_POWER, NOT_WHOLE, LARGEST, PLACE

@cython.final
cdef class FormulaMachine:
    cdef list buffers
    cdef FlowTables flow
    cdef FormulaContext context
    cdef num stack, error_code, program
    cdef num *above
    cdef num *below
    cdef byte[128] padding

    @cython.locals(term=num, seat=num)
    cdef bint run(self) noexcept nogil

    cdef double score(self, num seat) noexcept nogil

    cdef bint holds(self, num program, num seat) noexcept nogil

    @cython.locals(seats=word, seat=num)
    cdef word seats_where(self, num program) noexcept nogil

    cdef num whole(self, num program, num seat) noexcept nogil

    @cython.locals(top=num, place=num, op=num, first=num, second=num, above=num, below=num)
    cdef void _evaluate(self, num program, num seat) noexcept nogil

    @cython.locals(seat=num, value=num)
    cdef void _sum(self, num op, num which, word seats, num top) noexcept nogil

    @cython.locals(a=num, b=num, c=num, d=num, mine=num, theirs=num)
    cdef void _combine(self, num op, num left, num right) noexcept nogil

    @cython.locals(above=num, below=num, _=num)
    cdef void _power(self, num place, num exponent, num exponent_below) noexcept nogil

    cdef num _times(self, num first, num second) noexcept nogil

    @cython.locals(divisor=num, rest=num)
    cdef void _set(self, num place, num above, num below) noexcept nogil
