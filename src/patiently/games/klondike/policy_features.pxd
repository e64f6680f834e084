from libc.stdint cimport int16_t, int32_t, uint8_t

from patiently.engine.hints.sampling cimport ScoredMove
from patiently.games.klondike.solver_position cimport DECK, Cards, Deal, State

cdef enum:
    TAKE_BACK = 128  # a move is a step, plus this times a card (from 1) taken off its foundation
    MOST_MOVES = 48
    FEATURES = 36

cdef enum:
    COLUMN_TO_COLUMN
    ANCHOR_HOME
    CLEAR_COLUMN
    TALON_TO_COLUMN
    TALON_HOME
    BUILT_HOME
    KINDS

# `weights.py` says what each means, in the same order.
ctypedef struct Features:
    int16_t bias, depth, rank, king, lead, safe, takes_back, frees, frees_depth, nears
    int16_t nears_depth, approaches, blocks, delays, others_free, king_waits, king_in_reach
    int16_t spaces, last_place, twin_anchored, twin_buried, twin_in_talon, twin_up, holds_anchor
    int16_t holds_buried, holds_talon, next_buried, shuts_in, builds_gained, homes_gained
    int16_t safe_in_reach, cards_behind, cards_ahead, out_of_step, last_in_talon, nothing_left

# Where passes are limited, what a card from the talon loses from its score.
ctypedef struct DealCosts:
    int talon, deal, redeal, last_pass_deal

# What does not change during a playout.
ctypedef struct Context:
    Deal deal
    uint8_t depth[DECK]  # how many cards this one was dealt on
    int16_t weights[KINDS][FEATURES]
    DealCosts deal_costs

# Which cards can move, now or soon.
ctypedef struct Mobility:
    Cards reach  # the talon's cards that can be turned to
    Cards fits
    Cards goes_home
    Cards free  # anchors that can move now
    Cards near  # or after one more step
    Cards far  # or after several

cdef Mobility mobility_of(const Context* context, const State* state) noexcept nogil
cdef Cards worth_building(const Context* context, const State* state, const Mobility* now) noexcept nogil
cdef int list_moves(const Context* context, const State* state, const Mobility* now, ScoredMove* moves) noexcept nogil
cdef int fill_features(const Context* context, const State* state, const Mobility* now, int32_t move, Features* features) noexcept nogil
cdef int32_t score(const Context* context, const State* state, const Mobility* now, int32_t move) noexcept nogil
cdef void make_move(const Context* context, State* state, int32_t move) noexcept nogil
cdef void play_safe_cards(const Context* context, State* state) noexcept nogil
