cimport cython
from libc.stdint cimport uint8_t, uint64_t

from patiently.engine.search.depth_first cimport Outcome, DepthFirstSearch

cdef enum:
    CARDS = 52
    SPACE = 52  # plus a column's number: what its bottom card lies on
    NOTHING = 63
    WIDTH = 7
    DEALT = 3  # cards in the stock

ctypedef struct Tableau:
    uint64_t left  # not yet home
    uint64_t up
    uint64_t loose
    uint64_t on_second  # built on a heart or a spade, rather than on its twin
    uint64_t columns[WIDTH]
    uint8_t under[CARDS]
    uint8_t tops[WIDTH]
    uint8_t swapped  # the card, if the last move was a swap; else NOTHING
    uint8_t may_deal

# How far the cards get in the easier game.
ctypedef struct RelaxedState:
    uint64_t left
    uint64_t unmoved  # not yet lifted
    uint64_t uncovered  # with the spaces
    uint64_t in_spaces  # kings lifted to a space

@cython.final
cdef class ScorpionSolver(DepthFirstSearch):
    cdef uint8_t stock[DEALT]
    cdef uint64_t stock_cards
    cdef bint in_suit, quick

    cdef Outcome with_varied_restarts(self) noexcept nogil
    cdef void offer_home(self, const Tableau* now, int card, int cost) noexcept nogil
    cdef void offer_builds(self, const Tableau* now, int target) noexcept nogil
    cdef void offer_deal(self, const Tableau* now) noexcept nogil
    cdef int cost_of_lifting(self, const Tableau* now, int card) noexcept nogil
    cdef uint64_t fitting(self, uint64_t tops) noexcept nogil
    cdef uint64_t in_matching_suits(self, uint64_t cards) noexcept nogil
    cdef uint64_t unneeded(self, const Tableau* now) noexcept nogil
    cdef void lay(self, Tableau* now, int card, int column) noexcept nogil
    cdef bint is_hopeless(self, const Tableau* now) noexcept nogil
    cdef bint relaxed_wins(self, const Tableau* now, RelaxedState relaxed) noexcept nogil
    cdef bint relaxed_wins_by_king(
        self, const Tableau* now, RelaxedState relaxed, uint64_t kings
    ) noexcept nogil
    cdef bint has_target(self, const Tableau* now, RelaxedState* relaxed, int card) noexcept nogil

cdef uint64_t next_home(uint64_t left) noexcept nogil
cdef uint64_t top_cards(const Tableau* now) noexcept nogil
cdef int column_of(const Tableau* now, int card) noexcept nogil
cdef uint64_t lift(Tableau* now, int card, int column) noexcept nogil
