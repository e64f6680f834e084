cimport cython
from libc.stdint cimport int32_t

from patiently.engine.search.beam cimport BeamSearch
from patiently.games.klondike.solver_position cimport DECK, Cards, Deal, State

ctypedef struct Partway:
    State state
    Cards covered  # known to hold a run, having had no twin in the columns when it was built
    int32_t cost  # the clicks so far, and what the unmoved cards and those not home will take

ctypedef struct Weights:
    int in_a_column, covers_a_card, each_above, each_beneath, over_its_suit, column_rank
    int in_the_talon, talon_rank, in_the_waste, can_move, not_home

@cython.final
cdef class ShortLineSearch(BeamSearch):
    cdef Deal deal
    cdef Weights weights
    cdef int unmoved[DECK]  # what each card is expected to cost while it lies where it was dealt

    cdef void offer(self, const Partway* now, int step) noexcept nogil
