cimport cython

from outplay.kernel cimport codes
from outplay.kernel cimport intrinsics
from outplay.kernel.intrinsics cimport byte, num
from outplay.kernel.deal.deal_base cimport DealBase
from outplay.kernel.deal cimport fields
from outplay.kernel.values cimport Move

@cython.final
cdef class ActionMask:
    cdef list buffers, plays, actions
    cdef readonly list moves
    cdef dict words
    cdef bytes kinds
    cdef num count, core_count, depth
    cdef bint is_flat
    cdef byte *mask
    cdef num *steps
    cdef num *cards

    cpdef int offer(self, DealBase deal) except -2

    @cython.locals(left=list)
    cpdef object choose(self, object action)

    @cython.locals(number=object, wanted=num, offered=num, place=num, left=list)
    cpdef list after(self, object action)

    @cython.locals(first=num)
    cdef int _fork(self, list moves, num depth) except -1

    @cython.locals(actions=list, action=num)
    cdef void _show(self, list moves, num depth) except *

    @cython.locals(move=Move, core=num, cards=bytes, plays=dict, card=byte)
    cdef int _step(self, object value, num depth) except? -1
