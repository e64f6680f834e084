cimport cython
from libc.stdint cimport int64_t

@cython.final
cdef class BudgetMeter:
    cdef readonly int64_t positions
    cdef readonly object interruption
    cdef bint exhausted
    cdef int64_t max_positions, next_check, bytes_left
    cdef double deadline, next_signal_check
    cdef bint checks_signals
    cdef bytearray flag
    cdef volatile char* stop

    cdef bint count_position(self) noexcept nogil
    cdef bint check_limits(self) noexcept nogil
    cdef void check_signals(self) noexcept
    cdef void* allocate(self, int64_t size) noexcept nogil
    cdef void* reallocate(self, void* block, int64_t size, int64_t new_size) noexcept nogil
    cdef void deallocate(self, void* block, int64_t size) noexcept nogil
