cimport cython
from libc.stdint cimport uint8_t, uint64_t

from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.games.tripeaks.solver cimport PLACES, STOCK_SIZE

# The peaks, part-way through a run.
ctypedef struct Peaks:
    uint64_t left
    uint64_t tally  # of the cards left that are face up
    uint64_t free_tally  # of those that are also free

ctypedef struct State:
    Peaks peaks
    uint64_t face_up
    uint64_t unseen  # a tally
    uint64_t takes[14]  # the face-up cards that go on each rank
    int rank  # last played
    int in_stock
    uint8_t ranks[PLACES]
    uint8_t stock[STOCK_SIZE]

ctypedef struct Weights:
    int tip, second_row, third_row, bottom_row, free, turned_up, late, demand, crowd, neighbour
    int slack, miss, link

@cython.final
cdef class TriPeaksPolicy(SamplingPolicy):
    cdef Weights weights
    cdef int rank_costs[5][9][9]  # by a rank's cards, and its holders face up and unseen
    cdef int steps_left

    cdef void turn_up(self, State* state, uint64_t cards) noexcept nogil
    cdef Peaks without(self, const State* state, Peaks peaks, int place) noexcept nogil
    cdef int best_run(self, const State* state, Peaks peaks, int place, int* length) noexcept nogil
    cdef int cost(self, const State* state, Peaks peaks) noexcept nogil

cdef uint64_t holders(uint64_t tally) noexcept nogil
