cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from patiently.engine.search.depth_first cimport Buffer, Outcome, DepthFirstSearch

# The columns after some card was played, and the node that it was played from.
ctypedef struct Node:
    uint64_t columns
    int32_t number
    int32_t parent

@cython.final
@cython.no_gc
cdef class GolfSolver(DepthFirstSearch):
    cdef bint strict
    cdef int rounds
    cdef int turned[17]
    cdef int strides[7]
    cdef uint64_t column_bytes[7][6]
    cdef uint64_t rank_counts[7][6]
    cdef uint64_t to_come[18]
    cdef bint wraps, dead_kings
    cdef uint64_t higher[14]
    cdef uint64_t lower[14]
    cdef Node start
    cdef Buffer nodes, run_ends, marks
    cdef int32_t node_count, run_end_count
    cdef int32_t round_starts[17]

    cdef Outcome search_rounds(self, int slack) noexcept nogil
    cdef bint play_round(self, int round, int max_cards) noexcept nogil
    cdef bint has_targets(self, uint64_t columns, int round) noexcept nogil
    cdef bint play_from(self, int32_t at, int rank) noexcept nogil
    cdef int playable(self, uint64_t columns, int rank) noexcept nogil
    cdef Node* node(self, int32_t at) noexcept nogil
    cdef void clear_marks(self, int32_t first) noexcept nogil
    cdef Outcome store_nodes(self, int32_t last, int round) noexcept nogil

cdef int cards_in(uint64_t columns) noexcept nogil
