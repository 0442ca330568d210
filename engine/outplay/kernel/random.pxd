# The C forms of the functions in random.py. That module is never compiled.

from outplay.kernel.intrinsics cimport num, word

cdef inline word next_seed(word seed) noexcept nogil:
    return seed + 0x9E3779B97F4A7C15ULL

cdef inline num below(word seed, num bound) noexcept nogil:
    seed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9ULL
    seed = (seed ^ seed >> 27) * 0x94D049BB133111EBULL
    return ((seed ^ seed >> 31) >> 32) * <word>bound >> 32
