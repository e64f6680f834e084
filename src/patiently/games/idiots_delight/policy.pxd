cimport cython
from libc.stdint cimport int32_t, uint8_t, uint64_t

from patiently.engine.hints.sampling cimport AnyState, SamplingPolicy

ctypedef struct Table:
    uint8_t piles[4][14]  # by height, so that the first of each is no card
    uint8_t heights[4]

ctypedef struct State:
    Table table
    uint64_t to_come  # a bit for each card of the stock
    int in_stock
    uint8_t stock[48]

ctypedef struct Weights:
    int card, rank, king, depth, stranded, shadowed, propped, top
    int loose_ace, under_ace, shortest, space

cdef class IdiotsDelightPolicy(SamplingPolicy):
    cdef bint easy
    cdef Weights weights

    cdef void shuffle_unseen(self, AnyState state) noexcept nogil
    cdef void offer_moves(self, AnyState state) noexcept nogil
    cdef void make_move(self, AnyState state, int32_t move) noexcept nogil
    cdef int final_value(self, AnyState state) noexcept nogil

    @cython.final
    cdef void discard_all(self, Table* table) noexcept nogil
    @cython.final
    cdef void fill(self, Table* table, int source) noexcept nogil
    @cython.final
    cdef int cost_of_filling(self, State* state, Table table, int source) noexcept nogil
    @cython.final
    cdef int cost(self, State* state, Table* table) noexcept nogil

cdef bint beats(int card, int other) noexcept nogil
cdef int space_in(Table* table) noexcept nogil
cdef int cards_on(Table* table) noexcept nogil
