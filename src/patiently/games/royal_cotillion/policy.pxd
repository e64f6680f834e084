from libc.stdint cimport int32_t

from patiently.engine.hints.sampling cimport AnyState, SamplingPolicy
from patiently.games.royal_cotillion.policy_position cimport State

cdef enum:
    STRETCH = 32

# What the habit likes about a move, beside dealing. An `early` liking counts once for each
# STRETCH of cards in the stock.
ctypedef struct Likings:
    # A card from the left wing.
    int left
    int left_depth  # for each card of its column
    # A card from the hand or the waste.
    int talon
    int from_waste
    int twin_in_left
    int twin_in_left_early
    # A card from the right wing, whichever it is.
    int wing
    int holding  # there is a card in hand
    int early
    int choice  # for each card of the right wing that could go
    int no_stock
    int lifts_stock  # the gap is filled from the stock
    int lifts_hand  # or from the hand
    int hand_wait  # for each card that must go home before that one
    # The top of the waste, which fills the gap.
    int wait  # for each card that must go home before it
    int wait_early
    int wait_on_left  # for each of those that is in the left wing
    int wait_on_stock  # or still unseen
    int lifted_last  # its twin is home
    int lifted_twin_in_wing
    int lifted_twin_in_waste
    int lifted_twin_in_waste_early
    int next_in_wing  # the card that follows it
    int next_in_waste
    int uncovers  # a wanted card beneath it, divided by its depth
    int waste_size  # for each eight cards
    int hand_can_wait  # by the wait of the card that is about to cover it
    # The card of the right wing itself, and the first card after it that is not there too.
    int own_twin_in_left
    int own_twin_in_waste
    int own_last
    int run  # for each card of the wing between the two
    int opens_hand
    int opens_left
    int opens_waste
    int opens_waste_top

cdef class RoyalCotillionPolicy(SamplingPolicy):
    cdef Likings likes

    cdef void shuffle_unseen(self, AnyState state) noexcept nogil
    cdef void offer_moves(self, AnyState state) noexcept nogil
    cdef void offer_first_moves(self, AnyState state) noexcept nogil
    cdef void make_move(self, AnyState state, int32_t move) noexcept nogil
    cdef int final_value(self, AnyState state) noexcept nogil
    cdef int liking_for(self, const State* now, int kind, int source) noexcept nogil
    cdef int liking_to_lift(self, const State* now) noexcept nogil
    cdef int liking_to_open(self, const State* now, int kind) noexcept nogil
