from libc.stdint cimport uint64_t

from patiently.games.families.builder.solver_position cimport Setup, Table

cdef bint is_hopeless(const Setup* setup, const Table* now) noexcept nogil
cdef bint has_holder(
    const Setup* setup, const Table* now, int card, uint64_t bare, uint64_t unmoved
) noexcept nogil
