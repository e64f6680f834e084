cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t

from patiently.engine.search.depth_first cimport DepthFirstSearch

cdef enum:
    RANK_COUNT = 13
    ALL_RANKS = 0x1FFF
    CARD_COUNT = 51

# What no move changes. Ranks count from 0, and a card is three times its fan, plus its height.
ctypedef struct Fans:
    uint64_t cards
    uint64_t of_rank[RANK_COUNT]
    uint8_t ranks[CARD_COUNT]
    int first_rank  # on the foundation

ctypedef struct State:
    uint64_t key
    uint64_t left  # the cards in the fans
    uint64_t crossings  # for each gap, in four bits: one more than the fewest that any end needs
    uint16_t ends  # the ranks that the last card may have
    uint16_t spent  # the gaps that no end needs
    uint16_t scarce  # those, and the gaps that only some ends need
    uint8_t rank

@cython.final
@cython.no_gc
cdef class BlackHoleSolver(DepthFirstSearch):
    cdef Fans fans
    cdef uint16_t extra_gaps[RANK_COUNT]  # by end: the gaps that it crosses once more
    cdef uint16_t extra_ends[RANK_COUNT]  # the same, by gap

    cdef void cross(self, const State* state, int gap, int rank) noexcept nogil
    cdef int joined_ends(self, const State* state) noexcept nogil

cdef void read_fans(object position, Fans* fans) except *

cdef inline uint64_t bottom_cards() noexcept nogil:
    return 0x1249249249249

cdef inline uint64_t top_cards(uint64_t left) noexcept nogil:
    return left & ~((left & ~bottom_cards()) >> 1)

# Whether the bits of a set of ranks or gaps, counted round from `first`, lie side by side.
cdef inline bint is_one_block(int bits, int first) noexcept nogil:
    bits = (bits >> first | bits << (RANK_COUNT - first)) & ALL_RANKS
    return not (bits + (bits & -bits)) & bits
