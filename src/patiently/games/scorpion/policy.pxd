from libc.stdint cimport int32_t, uint8_t, uint64_t

from patiently.engine.hints.sampling cimport AnyState, SamplingPolicy
from patiently.games.scorpion.solver cimport CARDS, WIDTH, Tableau
from patiently.games.scorpion.solver cimport ScorpionSolver as Solver

cdef enum:
    LONGEST_ROUTE = 16

# What the habit weighs.
ctypedef struct Weights:
    int deals
    int goes_home
    int still_wanted
    int by_shuttle
    int turns_up
    int each_face_down
    int bares_a_holder
    int bares_for_home
    int makes_a_space
    int fills_a_space
    int has_a_rival
    int each_rank
    int each_carried
    int each_left_loose
    int each_covered_loose
    int each_covered_face_down
    int each_over_its_holder
    int each_under_its_holder
    int each_off_its_holder
    int each_holder_lifted
    int covers_next_home
    int leaves_next_home

cdef class ScorpionPolicy(SamplingPolicy):
    cdef Solver solver
    cdef Weights weights
    cdef uint8_t cards[CARDS]  # column by column, and then the stock
    cdef int heights[WIDTH]
    cdef uint8_t secrets[CARDS]
    cdef int secret_count
    cdef uint64_t unseen

    cdef void follow(self, Tableau* now, tuple route)
    cdef int try_out(self, int* moves, int count) noexcept nogil
    cdef void shuffle_unseen(self, AnyState state) noexcept nogil
    cdef void offer_moves(self, AnyState state) noexcept nogil
    cdef int for_going_home(self, const Tableau* now, int card) noexcept nogil
    cdef int for_building(self, const Tableau* now, int card, int target) noexcept nogil
    cdef int for_lifting(self, const Tableau* now, int card, int source) noexcept nogil
    cdef uint64_t movable_to(self, const Tableau* now, int target) noexcept nogil
    cdef void make_move(self, AnyState state, int32_t move) noexcept nogil
    cdef int final_value(self, AnyState state) noexcept nogil
    cdef void put(self, Tableau* now, int card, int column) noexcept nogil

cdef int home(int card) noexcept nogil
