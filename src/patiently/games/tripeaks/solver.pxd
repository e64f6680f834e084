cimport cython
from libc.stdint cimport uint8_t, uint64_t

from patiently.engine.search.depth_first cimport DepthFirstSearch

cdef enum:
    ROW = 10  # places in a row; card n is overlapped by n + ROW and n + ROW + 1
    PLACES = 40
    STOCK_SIZE = 23
    EARLIEST_BITS = 14

ctypedef struct State:
    uint8_t rank  # last played
    uint8_t turned  # cards of the stock
    uint64_t tally  # the cards left of each rank, in four bits
    uint64_t left  # the cards in the peaks

@cython.final
@cython.no_gc
cdef class TriPeaksSolver(DepthFirstSearch):
    cdef uint8_t ranks[PLACES]
    cdef uint64_t takes[14]  # the cards that go on each rank
    cdef uint8_t stock[STOCK_SIZE]  # in the order turned
    cdef int stock_size
    cdef uint64_t to_come[STOCK_SIZE + 1]  # a tally of the stock, by the cards turned
    cdef uint64_t earliest[1 << EARLIEST_BITS]

    cdef bint was_reached_sooner(self, const State* state) noexcept nogil

cdef bint has_holders(uint64_t tally, uint64_t holders) noexcept nogil

cdef inline uint64_t free_cards(uint64_t left) noexcept nogil:
    return left & ~(left >> ROW | left >> (ROW + 1))
