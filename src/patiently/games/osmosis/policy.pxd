cimport cython
from libc.stdint cimport uint8_t, uint64_t

from patiently.engine.hints.sampling cimport SamplingPolicy

ctypedef struct State:
    uint64_t home  # a bit for each card on the foundations
    uint64_t in_talon  # likewise
    uint8_t rows  # begun
    uint8_t suits[4]  # of those rows
    uint8_t size, waste
    uint8_t talon[35]
    uint8_t heights[4]
    uint8_t reserves[4][4]
    bint stock_seen  # the whole talon has been seen

ctypedef struct Weights:
    int late, in_step, choice, stuck, frees_reserve, frees_talon, last_row
    int new_row, row_from_reserve, row_on_top, row_buried, row_choice

@cython.final
cdef class OsmosisPolicy(SamplingPolicy):
    cdef bint peek
    cdef uint64_t bases
    cdef Weights weights

    cdef uint64_t fitting(self, State* state) noexcept nogil
    cdef int score(self, State* state, int place, uint64_t fits, uint64_t tops) noexcept nogil
    cdef int score_for_row(self, State* state, int card, uint64_t tops) noexcept nogil
    cdef void play_reserves(self, State* state) noexcept nogil
    cdef void send_home(self, State* state, int card) noexcept nogil

cdef uint64_t places_shown(int size, int waste) noexcept nogil
