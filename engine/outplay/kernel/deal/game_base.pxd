from outplay.kernel cimport codes
from outplay.kernel.deal cimport fields
from outplay.kernel.deal.deal_base cimport DealBase
from outplay.kernel.values cimport Move

cdef class GameBase:
    cdef readonly DealBase _deal

    cdef inline DealBase _checked(self)
