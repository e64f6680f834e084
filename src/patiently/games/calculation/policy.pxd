from libc.stdint cimport int64_t, uint8_t, uint64_t

from patiently.games.calculation.policy_scheme cimport PLACES, Scheme
from patiently.engine.hints.sampling cimport SamplingPolicy

cdef enum:
    SPOTS = 6  # the piles, HOME and CELL

cdef class CalculationPolicy(SamplingPolicy):
    cdef uint64_t places_of[14]
    cdef uint8_t coming[PLACES]  # the ranks in the stock and the hand, the next one last
    cdef Scheme empty_scheme
    cdef list waiting
    cdef object memory
    cdef Scheme* schemes
    cdef int scheme_count
    cdef double support[PLACES][SPOTS]
    cdef double leaving[PLACES][SPOTS]

    cdef void add_waiting_card(
        self, int rank, int spot, Scheme* spare, int64_t* sort_keys, int width
    ) noexcept nogil
    cdef double add_support(self, const Scheme* scheme, int rank) noexcept nogil

cdef bint is_sensible(const Scheme* scheme, int place, int spot) noexcept nogil
cdef double weight_of(int odds) noexcept nogil
cdef int descending(const void* one, const void* other) noexcept nogil
