from libc.stdint cimport uint64_t

from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.games.midnight_oil.solver cimport Fans
from patiently.games.midnight_oil.solver cimport MidnightOilSolver as Solver

cdef enum:
    LONGEST_LINE = 106  # each card built and sent home, and the draw
    TERMS = 7

cdef class MidnightOilPolicy(SamplingPolicy):
    cdef Solver solver
    cdef double odds[2][TERMS]  # by the draws left
    cdef int path[LONGEST_LINE]
    cdef int line[LONGEST_LINE]
    cdef int best, line_length, positions_left
    cdef bint holds_back

    cdef void search(self, const Fans* fans, int depth, int positions) noexcept nogil
    cdef void explore(self, const Fans* fans, int depth) noexcept nogil
    cdef void explore_each(self, const Fans* fans, int depth, uint64_t cards, int way) noexcept nogil
    cdef int value(self, const Fans* fans, uint64_t left) noexcept nogil
    cdef void offer_each(self, uint64_t cards, int way, int score) noexcept nogil
    cdef void offer_draws(self, const Fans* fans) noexcept nogil
