cimport cython
from libc.stdint cimport uint64_t

from patiently.engine.search.depth_first cimport DepthFirstSearch

ctypedef struct State:
    uint64_t left
    uint64_t laid

@cython.final
cdef class MonteCarloSolver(DepthFirstSearch):
    cdef uint64_t partners[52]
    cdef uint64_t neighbours[25]
    cdef bint strict

cdef uint64_t first_cards(uint64_t cards) noexcept nogil
