from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.games.royal_cotillion.policy_position cimport State

ctypedef struct Weights:
    int left, left_depth
    int talon, from_waste, twin_in_left, twin_in_left_early
    int wing, holding, early, choice, no_stock, lifts_stock, lifts_hand, hand_wait
    int wait, wait_early, wait_on_left, wait_on_stock, lifted_last, lifted_twin_in_wing
    int lifted_twin_in_waste, lifted_twin_in_waste_early, next_in_wing, next_in_waste, uncovers
    int waste_size, hand_can_wait
    int own_twin_in_left, own_twin_in_waste, own_last, run, opens_hand, opens_left, opens_waste
    int opens_waste_top

cdef class RoyalCotillionPolicy(SamplingPolicy):
    cdef Weights weights

    cdef int score_for(self, const State* now, int kind, int source) noexcept nogil
    cdef int score_for_gap(self, const State* now) noexcept nogil
    cdef int score_for_wing_card(self, const State* now, int kind) noexcept nogil
