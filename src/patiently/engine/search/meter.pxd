cimport cython
from libc.stdint cimport int64_t

@cython.final
cdef class BudgetMeter:
    cdef readonly int64_t positions
    cdef readonly object interruption
    cdef bint out
    cdef int64_t most_positions, next_look, room
    cdef double deadline, next_signal_check
    cdef bint hears_signals
    cdef bytearray flag
    cdef volatile char* stop

    cdef bint spend(self) noexcept nogil
    cdef bint look(self) noexcept nogil
    cdef void hear_signals(self) noexcept
    cdef void* take(self, int64_t size) noexcept nogil
    cdef void* retake(self, void* block, int64_t size, int64_t new_size) noexcept nogil
    cdef void give_back(self, void* block, int64_t size) noexcept nogil
