cimport cython

from outplay.kernel cimport codes
from outplay.kernel.deal cimport fields
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport num

@cython.locals(entry=num)
cdef void ask(State state, num decision, num seat, num target, num times) noexcept nogil

@cython.locals(step=num, seat=num)
cdef void ask_each(State state, num decision, num seats, num first) noexcept nogil

cdef num column(State state, num index, num column) noexcept nogil

cdef void count_answer(State state) noexcept nogil

@cython.locals(last=num, offset=num)
cdef void remove(State state, num index) noexcept nogil

@cython.locals(index=num)
cdef void withdraw(State state, num decision) noexcept nogil
