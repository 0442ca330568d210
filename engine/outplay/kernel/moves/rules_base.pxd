from outplay.kernel.moves.queries cimport MoveQueries

cdef class RulesBase:
    cdef readonly MoveQueries _kernel
