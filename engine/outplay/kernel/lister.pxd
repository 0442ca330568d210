from outplay.kernel.interpreter cimport Interpreter

cdef class Lister:
    cdef readonly Interpreter _kernel
