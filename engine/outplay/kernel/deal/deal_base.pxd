cimport cython

from outplay.kernel cimport codes
from outplay.kernel cimport values as make
from outplay.kernel.deal cimport dealing, fields, queue, tricks, visibility
from outplay.kernel.deal.events cimport EventLog
from outplay.kernel.deal.flow_tables cimport FlowTables
from outplay.kernel.deal.referee cimport Referee
from outplay.kernel.deal.state cimport State
from outplay.kernel.intrinsics cimport num, word
from outplay.kernel.moves.queries cimport MoveQueries
from outplay.kernel.values cimport Move
from outplay.language cimport words

cdef str PASS

cdef object _exact(num numerator, num denominator)

@cython.final
cdef class Referees:
    cdef MoveQueries kernel
    cdef FlowTables flow
    cdef list texts, answers, idle
    cdef Referee spare

cdef class DealBase:
    cdef readonly Referees referees
    cdef readonly State state
    cdef readonly EventLog log

    @cython.locals(referee=Referee)
    cdef Referee borrow(self)

    cdef Referee _another_referee(self)

    @cython.locals(error=num, program=num)
    cdef int give_back(self, Referee referee, bint in_a_turn) except -1

    cpdef shuffle(self, word seed, bytes pack, bint is_cut)

    cpdef lay_out(self, tuple piles, num first, bint is_whole)

    @cython.locals(referee=Referee)
    cpdef begin(self)

    @cython.locals(state=State, seat=num, first=num, referee=Referee)
    cpdef bint begin_in_play(self, num declarer, num partner, num bid, Move table, num by) except -1

    cpdef copy_from(self, DealBase other)

    @cython.locals(seat=num, actions=list)
    cpdef tuple see(self, DealBase other)

    @cython.locals(referee=Referee)
    cdef bint suppose(self, State state, num seat) except -1

    cdef void _check_alike(self, DealBase other) except *

    cpdef bint is_over(self) except -1

    cpdef object turn(self)

    @cython.locals(core=num)
    cpdef Move table(self)

    @cython.locals(hands=list, seat=num)
    cpdef tuple hands(self)

    cpdef int telling_card(self) except -3

    @cython.locals(is_a_gift=bint)
    cpdef int target(self) except -3

    cpdef object action(self, num decision, num answer, bytes cards)

    @cython.locals(log=EventLog, turns=list, number=num, row=num, decision=num, answer=num)
    cpdef tuple history(self)

    @cython.locals(referee=Referee, texts=dict, actions=list, cores=num, last=str, index=num)
    cpdef list legal_actions(self)

    @cython.locals(state=State, is_a_play=bint, referee=Referee, refusal=num)
    cpdef int refusal(self, num answer, bytes cards) except -3

    cpdef bint try_answer(self, num answer, bytes cards) except -1

    @cython.locals(state=State)
    cdef inline bint _try(self, num answer, bytes cards) except -1

    @cython.locals(referee=Referee)
    cdef bint _try_with_a_referee(self, num answer, bytes cards) except -1

    @cython.locals(move=Move, is_ours=bint, answers=dict, answer=object)
    cpdef bint try_action(self, object action) except -1

    @cython.locals(is_asked=bint)
    cpdef bint is_due(self, num seat, num decision, num target) except -1

    @cython.locals(index=num, seat=num, decision=num, target=num, answer=num, cards=bytes)
    cpdef num follow(self, list turns, num start) except -1

    cpdef bint is_hidden_from(self, num seat) except -1

    @cython.locals(is_waiting=bint)
    cpdef bint bring_forward(self, num seat) except -1

    cpdef bytes known_in(self, num seat)

    @cython.locals(referee=Referee, values=list, term=num, place=num)
    cpdef list terms(self, num first)

    @cython.locals(referee=Referee, values=list, seat=num)
    cpdef tuple at_the_end(self, num program, bint as_a_truth)
