cimport cython
from libc.stdint cimport uint64_t

from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.games.black_hole.solver cimport Fans

@cython.final
cdef class BlackHolePolicy(SamplingPolicy):
    cdef Fans fans
    cdef bint only_to_win
    cdef int undos_left
    cdef int fewest  # cards left, in any line tried

    cdef bint explore(self, uint64_t left, int rank) noexcept nogil
    cdef bint ranks_are_joined(self, uint64_t left) noexcept nogil
