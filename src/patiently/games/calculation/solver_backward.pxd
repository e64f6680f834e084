cimport cython
from libc.stdint cimport int32_t, uint8_t, uint64_t

from patiently.engine.search.depth_first cimport DepthFirstSearch
from patiently.engine.search.position_set cimport PositionSet

cdef enum:
    PILES = 4
    MAX_PLACES = 8

ctypedef struct Rewound:
    uint64_t home
    uint8_t steps[8]  # how many cards each of the four foundations has yet to give back
    uint64_t marks[MAX_PLACES]

# A position of the easier game. The counts are of stock cards, in four bits a rank.
ctypedef struct Easier:
    uint64_t table  # the table cards still at home
    uint8_t steps[8]
    uint64_t awaited[PILES]  # what must come back before this wastepile takes a table card
    uint64_t spare  # what is still at home; it follows from the rest, so is no part of the key

@cython.final
cdef class BackwardSearch(DepthFirstSearch):
    cdef int ranks[4][14]  # what a foundation gives back, by its steps to go
    cdef uint64_t of_rank[14]
    cdef uint64_t as_count[48]  # each card, as one of its rank
    cdef uint64_t own[MAX_PLACES]  # the table cards of each place
    cdef uint64_t table
    cdef int places
    cdef PositionSet solvable, unsolvable

    cdef bint take_back(self, Rewound* now, int foundation, int card) noexcept nogil
    cdef uint64_t needed_marks(self, uint64_t home, int place, uint64_t marks) noexcept nogil
    cdef void offer(self, Rewound* child, int foundation, int card, int place) noexcept nogil
    cdef bint wins_easier_game(self, Rewound* now) noexcept nogil
    cdef bint can_finish_piles(self, Easier now, int piles) noexcept nogil
    cdef uint64_t count_ranks(self, uint64_t cards) noexcept nogil
    cdef bint can_finish(self, Easier* now) noexcept nogil
    cdef bint has_winning_step(self, Easier* now) noexcept nogil
    cdef bint is_deadlocked(self, Easier* now) noexcept nogil
