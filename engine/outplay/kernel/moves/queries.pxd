cimport cython

from outplay.kernel cimport codes
from outplay.kernel cimport intrinsics
from outplay.kernel cimport values as make
from outplay.kernel.moves.generator cimport MoveGenerator
from outplay.kernel.intrinsics cimport byte, num, word
from outplay.kernel.moves.wild_generator cimport WildGenerator
from outplay.kernel.moves.tables cimport MoveTables
from outplay.kernel.values cimport Hand, Move

@cython.final
cdef class MoveQueries:
    cdef readonly MoveTables tables
    cdef object owner
    cdef MoveGenerator spare
    cdef num most, max_failures, room, card_room
    cdef list idle, latest, shared, buffers
    cdef num *meaning
    cdef num *second
    cdef num *pair_meaning

    cpdef Hand hand(self, bytes cards)

    cpdef Move move(self, num core, bytes cards, bint unsure)

    @cython.locals(generator=MoveGenerator)
    cpdef Hand read_hand(self, object value)

    @cython.locals(generator=MoveGenerator, moves=list)
    cpdef list readings(self, object value, bint guess)

    @cython.locals(generator=MoveGenerator, core=num)
    cpdef object read_move(self, object value)

    @cython.locals(generator=MoveGenerator, under=num, core=num)
    cpdef object beats(self, object value, object table)

    @cython.locals(generator=MoveGenerator, moves=list, under=num, cores=num)
    cpdef list moves(self, object hand, object table, bint any_suits, bint guess)

    @cython.locals(generator=MoveGenerator, results=MoveGenerator)
    cpdef list first_moves(self, Hand hand, num core, num most)

    @cython.locals(generator=MoveGenerator)
    cpdef object unbeatable(self, object hand, object against)

    @cython.locals(index=num, core=num)
    cdef bint _mark_cores(self, MoveGenerator generator) noexcept

    @cython.locals(core=num, index=num, answered=word, is_plain=bint)
    cdef object _unanswered(self, MoveGenerator generator)

    cdef int _put_back(self, MoveGenerator generator) except -1

    @cython.locals(generator=MoveGenerator)
    cdef MoveGenerator take_generator(self)

    cdef MoveGenerator new_generator(self, num room, num card_room)

    @cython.locals(generator=MoveGenerator)
    cpdef list every_move(self, Hand hand, num shown_card)

    @cython.locals(generator=MoveGenerator, probe=WildGenerator, index=num)
    cpdef bytes stand_ins(self, Move move, object wanted)

    @cython.locals(generator=MoveGenerator)
    cpdef bint fits_as_it_is(self, Move move) except -1

    @cython.locals(previous=num, of_card=num, of_rank=num, card=byte)
    cdef void _check(self, bytes cards) except *

    @cython.locals(hand=Hand)
    cdef bint _load(self, MoveGenerator generator, object value) except -1

    @cython.locals(length=num, place=num, code=num, rank=num)
    cdef bint _load_text(self, MoveGenerator generator, str text) except -1

    @cython.locals(move=Move)
    cdef int _core_of(self, MoveGenerator generator, object value) except -3

    @cython.locals(shared=list, index=num, key=word, slot=word, core=num, move=Move, cards=bytes)
    cdef int _put_shared(self, MoveGenerator generator, list moves) except -1

    @cython.locals(core=num, move=Move, cards=bytes)
    cdef Move _result(self, MoveGenerator generator, num index, num start)

    cdef list list_moves(self, MoveGenerator generator, num cores, bint any_suits, bint guess, str last)

    @cython.locals(larger=MoveGenerator)
    cdef MoveGenerator _larger(self, MoveGenerator generator)

    @cython.locals(moves=list, start=num, index=num, was_collecting=bint)
    cdef list _results(self, MoveGenerator generator, str last)

    cdef int _check_failures(self, MoveGenerator generator) except -1
