cimport cython

from outplay.kernel cimport machine
from outplay.kernel.machine cimport byte, num
from outplay.kernel.state cimport State

cdef num NUMBER, FACT, TERM, SKIP, SKIP_IF_ZERO, FLOOR, ADD, SUBTRACT, MULTIPLY, DIVIDE, POWER, MIN, MAX, LESS
cdef num ME, TEAM, OPPONENTS, ALL, TOO_LARGE, DIVISION_BY_ZERO, FRACTIONAL_POWER, LARGEST

@cython.final
cdef class Scorer:
    cdef list keep
    cdef num terms
    cdef readonly num trouble, term
    cdef num *starts
    cdef num *code
    cdef num *above
    cdef num *below
    cdef byte[128] padding

    @cython.locals(term=num, seat=num)
    cpdef list values(self, State state)

    @cython.locals(stack=num, term=num, seat=num)
    cdef bint run(self, State state) noexcept nogil

    @cython.locals(place=num, op=num, first=num, second=num, other=num, above=num, below=num)
    cdef void _evaluate(self, State state, num seat, num top) noexcept nogil

    cdef bint _includes(self, State state, num group, num seat, num other) noexcept nogil

    @cython.locals(a=num, b=num, c=num, d=num, mine=num, theirs=num)
    cdef void _combine(self, num op, num left, num right) noexcept nogil

    @cython.locals(above=num, below=num, _=num)
    cdef void _power(self, num place, num exponent, num exponent_below) noexcept nogil

    cdef num _times(self, num first, num second) noexcept nogil

    @cython.locals(divisor=num, rest=num)
    cdef void _set(self, num place, num above, num below) noexcept nogil
