from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t

from patiently.engine.hints.sampling cimport SamplingPolicy

cdef enum:
    CELLS = 25
    MOST_MOVES = 79  # four of a rank make_move six pairs
    CLOSE_UP = 0  # any other move is a pair: a bit for each of its cells
    LOST_BITS = 14
    LOST_SIZE = 16384

ctypedef struct State:
    uint8_t grid[32]  # ranks, with 0 for a gap; padded to whole words
    uint8_t stock[27]  # the next card last
    uint8_t in_stock
    uint8_t in_grid

cdef class MonteCarloPolicy(SamplingPolicy):
    cdef bint strict
    cdef int search_limit, positions_left
    cdef uint64_t lost[LOST_SIZE]

    cdef int list_moves(self, const State* state, int32_t* moves) noexcept nogil
    cdef bint can_clear(self, const State* state) noexcept nogil

cdef int list_pairs(const State* state, int32_t* pairs) noexcept nogil
cdef void close_up(State* state) noexcept nogil
cdef bint has_gap(const State* state) noexcept nogil
cdef int pairs_to_come(const State* state, int32_t move) noexcept nogil
cdef uint64_t key_of(const State* state) noexcept nogil
