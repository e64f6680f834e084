cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

cdef enum:
    MOST_CHOICES = 128
    MOST_STATE_WORDS = 64
    WIN = 10000  # the worth of a won game

ctypedef void* AnyState

ctypedef struct Choice:
    int32_t move
    int32_t liking

cdef class SamplingPolicy:
    cdef readonly object view, rules, position
    cdef uint64_t start[MOST_STATE_WORDS]
    cdef int size, care, whim
    cdef int64_t effort
    cdef Choice offered[MOST_CHOICES]
    cdef int offered_count
    cdef uint64_t chance

    cdef void* begin(self, int state_size, int64_t effort, int care, int whim) except NULL

    cdef void imagine(self, AnyState state) noexcept nogil
    cdef void consider(self, AnyState state) noexcept nogil
    cdef void consider_first(self, AnyState state) noexcept nogil
    cdef void make(self, AnyState state, int32_t move) noexcept nogil
    cdef int worth(self, AnyState state) noexcept nogil
    cdef int play_out(self, AnyState state, int noise) noexcept nogil

    @cython.final
    cdef void offer(self, int32_t move, int32_t liking) noexcept nogil
    @cython.final
    cdef void reseed(self, uint64_t seed) noexcept nogil
    @cython.final
    cdef int below(self, int bound) noexcept nogil
    @cython.final
    cdef void shuffle(self, uint8_t* cards, int count) noexcept nogil
    @cython.final
    cdef int64_t trial(self, int32_t move, uint64_t first, int64_t worlds) noexcept nogil
