cimport cython
from libc.stdint cimport int32_t, int64_t, uint64_t

from patiently.games.klondike.solver_position cimport Cards, Deal, State
from patiently.engine.search.depth_first cimport Outcome, DepthFirstSearch

cdef enum:
    MAX_STEPS = 104  # in one move, each card is built at most once and goes home at most once

ctypedef struct Node:
    State state
    Cards fetched  # for the step that led here

@cython.final
cdef class KlondikeSolver(DepthFirstSearch):
    cdef object budget
    cdef Deal deal
    cdef State start
    cdef int kept  # cards left in the talon, in the game being searched
    cdef int real_kept  # and in the real game

    cdef Outcome attempt(self, int kept, int64_t limit, int noise) noexcept nogil
    cdef void fetch(
        self, const State* state, int step, Cards fetched, Cards unplaced
    ) noexcept nogil
    cdef void offer(self, const State* state, int step, Cards fetched) noexcept nogil
    cdef int cost(self, const State* state, int step, Cards fetched) noexcept nogil

cdef int make_move(
    const Deal* deal, State* state, int step, Cards fetched, int32_t* steps
) noexcept nogil
cdef int play_safe_cards(const Deal* deal, State* state, int32_t* steps) noexcept nogil
cdef Cards worth_turning_to(const Deal* deal, const State* state) noexcept nogil
cdef Cards still_covered(const Deal* deal, Cards talon, Cards covered, Cards gone) noexcept nogil
cdef bint is_blocked(const Deal* deal, const State* state) noexcept nogil
