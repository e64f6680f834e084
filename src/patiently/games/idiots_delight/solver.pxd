cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from patiently.engine.search.depth_first cimport Buffer, Outcome, DepthFirstSearch

# Cards are numbered from the bottom of each pile, and then in the order that they will be dealt.
cdef enum:
    TOP = 52  # plus a pile's number: where `under` holds its top card
    NOTHING = 56
    CARD = 63  # the bits of a card's number, to which these marks are added:
    HELD = 64
    ON_HIGHER = 128

# A move is an order, a source and a target. An order says whose card each pile gets, in two bits.
cdef enum:
    FROM_STOCK = 4
    TO_OUT = 4
    SAME_ORDER = 0b11_10_01_00

ctypedef struct State:
    uint8_t under[56]
    int dealt
    int out

# A node in the tree of losses: it asks what is under a card, or else ends in a loss.
ctypedef struct Node:
    uint64_t link  # the first of the nodes for its answers; at a leaf, what the loss depends on
    int32_t next  # for another answer to its parent
    uint8_t answer
    uint8_t question  # NOTHING at a leaf

@cython.final
@cython.no_gc
cdef class IdiotsDelightSolver(DepthFirstSearch):
    cdef bint easy, strict, may_hold, all_lost
    cdef int card_count
    cdef uint64_t beaten_by[57]
    cdef uint64_t idle
    cdef int orders[24]
    cdef State start
    cdef int32_t path[256]
    cdef Buffer nodes
    cdef int32_t node_count
    cdef uint64_t read

    cdef Outcome attempt(self, bint may_hold) noexcept nogil
    cdef Outcome explore(self, State* state, int depth) noexcept nogil
    cdef bint has_space(self, State* state) noexcept nogil
    cdef Outcome try_moves(self, State* state, int depth) noexcept nogil
    cdef Outcome hold_or_discard(self, State* state, int pile, int depth) noexcept nogil
    cdef Outcome try_spaces(self, State* state, int depth) noexcept nogil
    cdef bint keeps_spaces_in_order(self, State* state, int order) noexcept nogil
    cdef Outcome play(
        self, State* state, int order, int source, int target, int depth
    ) noexcept nogil
    cdef int beaten(self, State* state) noexcept nogil
    cdef uint64_t shown(self, State* state) noexcept nogil
    cdef void lay(self, State* state, int card, int pile) noexcept nogil
    cdef void discard(self, State* state, int pile) noexcept nogil
    cdef int look_under(self, State* state, int card) noexcept nogil
    cdef uint64_t find_loss(self, State* state) noexcept nogil
    cdef void store_loss(self, State* state, uint64_t read) noexcept nogil
