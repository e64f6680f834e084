from libc.stdint cimport uint8_t, uint64_t

from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.games.scorpion.solver cimport CARDS, WIDTH, Tableau
from patiently.games.scorpion.solver cimport ScorpionSolver as Solver

cdef enum:
    LONGEST_ROUTE = 16

ctypedef struct Weights:
    int deals, goes_home, still_wanted, by_shuttle, turns_up, each_face_down, bares_a_holder
    int bares_for_home, makes_a_space, fills_a_space, has_a_rival, each_rank, each_carried
    int each_left_loose, each_covered_loose, each_covered_face_down, each_over_its_holder
    int each_under_its_holder, each_off_its_holder, each_holder_lifted, covers_next_home
    int leaves_next_home

cdef class ScorpionPolicy(SamplingPolicy):
    cdef Solver solver
    cdef Weights weights
    cdef uint8_t cards[CARDS]  # column by column, and then the stock
    cdef int heights[WIDTH]
    cdef uint8_t hidden[CARDS]
    cdef int hidden_count
    cdef uint64_t unseen

    cdef void follow(self, Tableau* now, tuple route)
    cdef int play_sample(self, int* moves, int count) noexcept nogil
    cdef int score_for_home(self, const Tableau* now, int card) noexcept nogil
    cdef int score_for_build(self, const Tableau* now, int card, int target) noexcept nogil
    cdef int score_for_lift(self, const Tableau* now, int card, int source) noexcept nogil
    cdef uint64_t movable_to(self, const Tableau* now, int target) noexcept nogil
    cdef void put(self, Tableau* now, int card, int column) noexcept nogil

cdef int home_move(int card) noexcept nogil
