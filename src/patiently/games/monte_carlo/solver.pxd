from libc.stdint cimport uint64_t

from patiently.engine.search.depth_first cimport AnyState, Outcome, DepthFirstSearch

ctypedef struct State:
    uint64_t left
    uint64_t laid

cdef class MonteCarloSolver(DepthFirstSearch):
    cdef uint64_t partners[52]
    cdef uint64_t neighbours[25]
    cdef bint strict

    cdef bint is_won(self, AnyState state) noexcept nogil
    cdef void expand(self, AnyState state) noexcept nogil
    cdef Outcome plan(self) noexcept nogil

cdef uint64_t first_cards(uint64_t cards) noexcept nogil
