cimport cython
from libc.stdint cimport int32_t, uint8_t, uint64_t

from patiently.engine.hints.sampling cimport SamplingPolicy

cdef enum:
    WIDTH = 7
    KEPT = 3  # runs, for each first card
    VISITED_BITS = 9

ctypedef struct Columns:
    uint64_t tally  # of the cards in the columns
    int32_t heights  # three bits each
    int32_t card_cost  # the part of the cost that depends on one column alone

ctypedef struct State:
    Columns columns
    uint64_t to_come  # a tally of the stock
    int rank  # last played
    int in_stock
    uint8_t stock[16]

ctypedef struct Run:
    int32_t heights  # that it leaves
    int32_t cost

ctypedef struct Weights:
    int card, depth, link, end, demand, crowd, neighbour, slack, late, stranded

@cython.final
cdef class GolfPolicy(SamplingPolicy):
    cdef bint strict, wraps, dead_kings
    cdef Weights weights
    cdef uint8_t ranks[WIDTH][6]  # by height
    cdef int card_costs[WIDTH][6]
    cdef int takes[14]  # a bit for each rank that goes on this one
    cdef int rank_costs[5][9][9]  # by a rank's cards, its holders in the columns, and in the stock
    cdef Run best[KEPT]
    cdef int noise
    cdef uint64_t searches
    cdef uint64_t visited[1 << VISITED_BITS]

    cdef void fill_rank_costs(self) noexcept
    cdef void find_runs(self, State* state, Columns columns, int rank, int noise) noexcept nogil
    cdef void extend(self, State* state, Columns columns, int rank) noexcept nogil
    cdef Columns without_top(self, Columns columns, int column) noexcept nogil
    cdef int cost(self, State* state, Columns columns) noexcept nogil
    cdef int stranded(self, uint64_t tally, uint64_t to_come) noexcept nogil
    cdef uint64_t holders(self, uint64_t tally) noexcept nogil

cdef int height_of(int32_t heights, int column) noexcept nogil
cdef int cards_in(int32_t heights) noexcept nogil
