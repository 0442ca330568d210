# The C forms of the functions in intrinsics.py. That module is never compiled.

cimport cython
from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.bytearray cimport PyByteArray_FromStringAndSize
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize, PyBytes_GET_SIZE
from cpython.exc cimport PyErr_CheckSignals
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.ref cimport Py_INCREF
from libc.string cimport memcmp, memcpy, memmove, memset

ctypedef long long num
ctypedef unsigned long long word
ctypedef unsigned char byte

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int outplay_ctz(unsigned __int64 w) {
        unsigned long place;
    #ifdef _WIN64
        _BitScanForward64(&place, w);
    #else
        if (!_BitScanForward(&place, (unsigned long)w)) {
            _BitScanForward(&place, (unsigned long)(w >> 32));
            place += 32;
        }
    #endif
        return (int)place;
    }
    #define outplay_prefetch(address) ((void)(address))
    #else
    #define outplay_prefetch __builtin_prefetch
    #define outplay_ctz __builtin_ctzll
    #endif
    #ifdef __linux__
    #include <sys/mman.h>
    #endif
    #ifdef MADV_HUGEPAGE
    #define outplay_huge_pages(start, size) madvise((void*)(((size_t)(start) + 4095) & ~(size_t)4095), size, MADV_HUGEPAGE)
    #else
    #define outplay_huge_pages(start, size) ((void)0)
    #endif
    """
    int outplay_ctz(word) noexcept nogil
    void outplay_prefetch(const void*) noexcept nogil
    void outplay_huge_pages(char*, size_t) noexcept
    int PyGC_Enable() noexcept
    int PyGC_Disable() noexcept

cdef inline num* numbers(list buffers, list values) except NULL:
    cdef num* array = <num*>octets(buffers, bytes(8 * len(values)))
    cdef num index
    for index in range(len(values)):
        array[index] = values[index]
    return array

cdef inline word* words(list buffers, list values) except NULL:
    cdef word* array = <word*>octets(buffers, bytes(8 * len(values)))
    cdef num index
    for index in range(len(values)):
        array[index] = values[index]
    return array

cdef inline byte* octets(list buffers, bytes values) except NULL:
    cdef bytearray memory = bytearray(values)
    buffers.append(memory)
    return memory

cdef inline bytes copy_out(byte* memory, num start, num size):
    return PyBytes_FromStringAndSize(<char*>memory + start, size)

cdef inline bytes copy_faces(byte* memory, num start, num size, num ignored_suits):
    cdef bytes faces = PyBytes_FromStringAndSize(NULL, size)
    cdef char* out = PyBytes_AS_STRING(faces)
    cdef num place
    for place in range(size):
        out[place] = <char>(memory[start + place] | ignored_suits)
    return faces

cdef inline void copy_numbers(num* target, num* source, num size) noexcept nogil:
    memcpy(target, source, size * sizeof(num))

cdef inline void copy_words(word* target, word* source, num size) noexcept nogil:
    memcpy(target, source, size * sizeof(word))

cdef inline void copy_octets(byte* target, byte* source, num size) noexcept nogil:
    memcpy(target, source, size)

cdef inline void shift_down(byte* memory, num target, num source, num size) noexcept nogil:
    memmove(memory + target, memory + source, size)

cdef inline void erase(byte* memory, num start, num size) noexcept nogil:
    memset(memory + start, 0, size)

cdef inline bint equal(bytes cards, byte* memory, num start) noexcept:
    return memcmp(PyBytes_AS_STRING(cards), memory + start, PyBytes_GET_SIZE(cards)) == 0

cdef inline num lowest_bit(word bits) noexcept nogil:
    return outplay_ctz(bits)

cdef inline num next_bit(word bits, num place) noexcept nogil:
    cdef word later = bits >> (place + 1) << (place + 1)
    return lowest_bit(later if later else bits)

cdef inline bint has_bit(word* rows, num row, num place) noexcept nogil:
    return rows[row + (place >> 6)] >> (place & 63) & 1

cdef inline num count_bits(word bits) noexcept nogil:
    bits -= bits >> 1 & 0x5555555555555555ULL
    bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL)
    return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56

cdef inline word bit(num place) noexcept nogil:
    return (<word>1) << place

cdef inline byte* blank(list buffers, num size) except NULL:
    # The padding keeps what two threads write out of one cache line. Scratch classes end with some too.
    cdef bytearray memory = PyByteArray_FromStringAndSize(NULL, size + 128)
    buffers.append(memory)
    return <byte*>memset(<char*>memory, 0, size)

cdef inline num* zeros(list buffers, num size) except NULL:
    return <num*>blank(buffers, 8 * size)

cdef inline num* unset_numbers(list buffers, num size) except NULL:
    cdef bytearray memory = PyByteArray_FromStringAndSize(NULL, 8 * size)
    buffers.append(memory)
    return <num*><char*>memory

cdef inline word* zero_words(list buffers, num size) except NULL:
    return <word*>zeros(buffers, size)

cdef inline word* scattered_words(list buffers, num size) except NULL:
    cdef char* memory = <char*>unset_numbers(buffers, size)
    if size > 1 << 20:
        outplay_huge_pages(memory, 8 * size - 4096)
    return <word*>memset(memory, 0, 8 * size)

cdef inline double* reals(list buffers, num size) except NULL:
    return <double*>zeros(buffers, size)

@cython.cdivision(True)
cdef inline double ratio(num numerator, num denominator) noexcept nogil:
    return <double>numerator / <double>denominator

cdef inline word mix(word digest, word value) noexcept nogil:
    return (digest ^ digest >> 29 ^ value) * 0x9E3779B97F4A7C15ULL

cdef inline bint set_collector(bint is_on) noexcept:
    return PyGC_Enable() if is_on else PyGC_Disable()

cdef inline int check_signals() except -1:
    return PyErr_CheckSignals()

cdef inline float* floats(list buffers, num size) except NULL:
    return <float*>blank(buffers, 4 * size)

cdef inline float* floats_from(float* memory, num start) noexcept nogil:
    return memory + start

cdef inline void copy_floats(float* target, num at, float* source, num start, num size) noexcept nogil:
    memcpy(target + at, source + start, size * sizeof(float))

cdef inline void erase_floats(float* memory, num start, num size) noexcept nogil:
    memset(memory + start, 0, size * sizeof(float))

cdef inline byte* memory_of(object array, num size) except NULL:
    cdef Py_buffer view
    PyObject_GetBuffer(array, &view, PyBUF_WRITABLE)
    cdef byte* memory = <byte*>view.buf
    cdef num length = view.len
    PyBuffer_Release(&view)
    if length != size:
        raise ValueError("this array is not of the size that is needed")
    return memory

cdef inline float* floats_of(object array, num size) except NULL:
    return <float*>memory_of(array, 4 * size)

cdef inline double* reals_of(object array, num size) except NULL:
    return <double*>memory_of(array, 8 * size)

cdef inline num* numbers_of(object array, num size) except NULL:
    return <num*>memory_of(array, 8 * size)

cdef inline void** objects(list buffers, list values) except NULL:
    cdef void** array = <void**>blank(buffers, sizeof(void*) * len(values))
    cdef num index
    buffers.append(tuple(values))
    for index in range(len(values)):
        array[index] = <void*>values[index]
    return array

cdef inline list unset_list(num size):
    return PyList_New(size)

cdef inline void put(list values, num place, object value) noexcept:
    Py_INCREF(value)
    PyList_SET_ITEM(values, place, value)

cdef inline void prefetch(const void* memory, num start, num size) noexcept nogil:
    cdef num line
    for line in range((size >> 6) + 2):
        outplay_prefetch(<const byte*>memory + start + 64 * line)

cdef inline void prefetch_object(object value) noexcept nogil:
    prefetch(<const void*>value, 0, 64)
