cimport cython
from libc.stdint cimport uint64_t

from patiently.games.klondike.policy_features cimport Habit
from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.games.klondike.solver_position cimport Cards, State

cdef enum:
    MET_BITS = 10
    MET_SIZE = 1024

@cython.final
cdef class KlondikePolicy(SamplingPolicy):
    cdef Habit habit
    cdef State first
    cdef uint64_t met[MET_SIZE]
    cdef uint64_t playouts
    cdef int patience
    cdef Cards buried  # what the playout has not turned up

    cdef State after(self, object steps)
    cdef bint explore(self, State state, int noise) noexcept nogil
    cdef bint is_new(self, const State* state) noexcept nogil
