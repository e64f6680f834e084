cimport cython
from libc.stdint cimport uint8_t, uint64_t

from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.games.pyramid.solver cimport PyramidSolver as Solver, State as Cards

ctypedef struct PlayoutState:
    Cards cards  # its cursor is the size of the waste
    int in_talon
    uint8_t talon[24]

ctypedef struct Weights:
    int from_waste, in_pyramid, last_pass, uncovered, beneath, spare, rival

@cython.final
cdef class PyramidPolicy(SamplingPolicy):
    cdef Solver solver
    cdef Weights weights
    cdef bint has_cache
    cdef int unseen
    cdef int beneath[28]
    cdef uint64_t talon_kings

    cdef int score(self, PlayoutState* state, uint64_t free, int one, int other) noexcept nogil
    cdef bint may_clear(self, Cards cards) noexcept nogil
