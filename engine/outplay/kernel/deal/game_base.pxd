from outplay.kernel.deal.deal_base cimport DealBase
from outplay.kernel.values cimport Move

cdef class GameBase:
    cdef readonly DealBase _deal

    cdef DealBase _checked(self)
