cimport cython
from libc.stdint cimport uint8_t, uint64_t

from patiently.engine.hints.sampling cimport SamplingPolicy

ctypedef struct Piles:
    uint8_t piles[4][14]  # by height, so that the first of each is no card
    uint8_t heights[4]

ctypedef struct State:
    Piles table
    uint64_t to_come  # a bit for each card of the stock
    int in_stock
    uint8_t stock[48]

ctypedef struct Weights:
    int card, rank, king, depth, stranded, over_higher, on_higher, top
    int loose_ace, under_ace, shortest, space

@cython.final
cdef class IdiotsDelightPolicy(SamplingPolicy):
    cdef bint easy
    cdef Weights weights

    cdef void discard_all(self, Piles* table) noexcept nogil
    cdef void fill(self, Piles* table, int source) noexcept nogil
    cdef int cost_of_filling(self, State* state, Piles table, int source) noexcept nogil
    cdef int cost(self, State* state, Piles* table) noexcept nogil

cdef bint outranks(int card, int other) noexcept nogil
cdef int space_in(Piles* table) noexcept nogil
cdef int cards_on(Piles* table) noexcept nogil
