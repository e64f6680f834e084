cimport cython
from libc.stdint cimport int32_t, uint8_t, uint64_t

from patiently.engine.hints.sampling cimport AnyState, SamplingPolicy

cdef enum:
    WIDTH = 7
    KEPT = 3  # runs, for each first card
    MET_BITS = 9

ctypedef struct Course:
    uint64_t tally  # of the cards in the columns
    int32_t heights  # three bits each
    int32_t burden  # the part of the cost that each column bears alone

ctypedef struct State:
    Course course
    uint64_t to_come  # a tally of the stock
    int rank  # last played
    int in_stock
    uint8_t stock[16]

ctypedef struct Run:
    int32_t heights  # that it leaves
    int32_t cost

ctypedef struct Weights:
    int card, depth, link, end, want, crowd, neighbour, slack, haste, homeless

cdef class GolfPolicy(SamplingPolicy):
    cdef bint strict, wraps, dead_kings
    cdef Weights weights
    cdef uint8_t ranks[WIDTH][6]  # by height
    cdef int burdens[WIDTH][6]
    cdef int takes[14]  # a bit for each rank that goes on this one
    cdef int wants[5][9][9]  # by a rank's cards, and its homes in the columns and in the stock
    cdef Run best[KEPT]
    cdef int noise
    cdef uint64_t searches
    cdef uint64_t met[1 << MET_BITS]

    cdef void shuffle_unseen(self, AnyState state) noexcept nogil
    cdef void make_move(self, AnyState state, int32_t move) noexcept nogil
    cdef int final_value(self, AnyState state) noexcept nogil
    cdef int play_out(self, AnyState state, int noise) noexcept nogil

    @cython.final
    cdef void weigh_wants(self) noexcept
    @cython.final
    cdef void find_runs(self, State* state, Course course, int rank, int noise) noexcept nogil
    @cython.final
    cdef void extend(self, State* state, Course course, int rank) noexcept nogil
    @cython.final
    cdef Course without_top(self, Course course, int column) noexcept nogil
    @cython.final
    cdef int cost(self, State* state, Course course) noexcept nogil
    @cython.final
    cdef int homeless(self, uint64_t tally, uint64_t to_come) noexcept nogil
    @cython.final
    cdef uint64_t homes(self, uint64_t tally) noexcept nogil

cdef int height_of(int32_t heights, int column) noexcept nogil
cdef int cards_in(int32_t heights) noexcept nogil
