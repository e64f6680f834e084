cimport cython
from libc.stdint cimport int32_t, uint8_t, uint64_t

from patiently.engine.hints.sampling cimport AnyState, SamplingPolicy
from patiently.games.pyramid.solver cimport PyramidSolver as Solver, State as Cards

ctypedef struct Game:
    Cards cards  # its cursor is the size of the waste
    int in_talon
    uint8_t talon[24]

ctypedef struct Weights:
    int from_waste, in_pyramid, last_pass, uncovered, beneath, spare, rival

cdef class PyramidPolicy(SamplingPolicy):
    cdef Solver solver
    cdef Weights weights
    cdef bint looks_ahead
    cdef int unseen
    cdef int beneath[28]
    cdef uint64_t talon_kings

    cdef void shuffle_unseen(self, AnyState state) noexcept nogil
    cdef void offer_moves(self, AnyState state) noexcept nogil
    cdef void make_move(self, AnyState state, int32_t move) noexcept nogil
    cdef int final_value(self, AnyState state) noexcept nogil

    @cython.final
    cdef int score(self, Game* state, uint64_t free, int one, int other) noexcept nogil
    @cython.final
    cdef bint has_hope(self, Cards cards) noexcept nogil
