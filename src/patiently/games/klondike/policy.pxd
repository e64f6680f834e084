cimport cython
from libc.stdint cimport uint64_t

from patiently.games.klondike.policy_features cimport Context
from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.games.klondike.solver_position cimport Cards, State

cdef enum:
    VISITED_BITS = 10
    VISITED_SIZE = 1024

@cython.final
cdef class KlondikePolicy(SamplingPolicy):
    cdef Context context
    cdef State first
    cdef uint64_t visited[VISITED_SIZE]
    cdef uint64_t playouts
    cdef int backtracks_left
    cdef Cards buried  # what the playout has not turned up

    cdef State after(self, object steps)
    cdef bint explore(self, State state, int noise) noexcept nogil
    cdef bint is_new(self, const State* state) noexcept nogil
