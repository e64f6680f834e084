cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint64_t

from patiently.engine.search.beam cimport BeamSearch
from patiently.engine.search.depth_first cimport Outcome
from patiently.engine.search.position_set cimport PositionSet
from patiently.games.calculation.solver_backward cimport MAX_PLACES, BackwardSearch

ctypedef struct State:
    uint64_t left
    uint8_t heights[4]
    uint16_t dealt
    uint8_t unchanged  # the foundations that want what they wanted at the last deal
    uint8_t vacated  # the places that a card has left since then
    uint64_t open[MAX_PLACES]

@cython.final
cdef class CalculationSolver(BeamSearch):
    cdef uint64_t fits[4][14]  # the cards that a foundation takes at each height
    cdef uint64_t covers[48]
    cdef uint64_t placed  # the cards that were on the table at the start
    cdef int places
    cdef PositionSet clearable, blocked
    cdef BackwardSearch backward

    cdef Outcome search_backward(self, int64_t positions) noexcept nogil
    cdef bint play_safely(self, State* now) noexcept nogil
    cdef uint64_t excluded(self, State* now, int card, int place) noexcept nogil
    cdef bint is_dominated(self, State* now, int card, int place) noexcept nogil
    cdef void offer(self, State* now, int foundation, int card, int place) noexcept nogil
    cdef int32_t estimate_cost(self, State* state) noexcept nogil
    cdef bint can_clear(self, uint64_t cards, uint8_t* heights) noexcept nogil
    cdef int still_needed(self, uint64_t rank, uint8_t* heights) noexcept nogil
