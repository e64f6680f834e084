from libc.stdint cimport int16_t, int32_t, uint8_t

from patiently.engine.hints.sampling cimport ScoredMove
from patiently.games.klondike.solver_position cimport DECK, Cards, Deal, State

cdef enum:
    FETCH = 128  # a move is a step, plus this times a card (from 1) first taken off its foundation
    MOST_MOVES = 48

cdef enum:
    COLUMN_TO_COLUMN
    ANCHOR_HOME
    CLEAR_COLUMN
    TALON_TO_COLUMN
    TALON_HOME
    BUILT_HOME
    KINDS

# What is noticed about a move. `klondike.likings` says what each means, in the same order.
cdef enum:
    ITSELF
    DEPTH
    RANK
    KING
    LEAD
    SAFE
    FETCHES
    FREES
    FREES_DEPTH
    NEARS
    NEARS_DEPTH
    APPROACHES
    BLOCKS
    DELAYS
    OTHERS_FREE
    KING_WAITS
    KING_IN_REACH
    SPACES
    LAST_PLACE
    TWIN_ANCHORED
    TWIN_BURIED
    TWIN_IN_TALON
    TWIN_UP
    HOLDS_ANCHOR
    HOLDS_BURIED
    HOLDS_TALON
    NEXT_BURIED
    SHUTS_IN
    BUILDS_GAINED
    HOMES_GAINED
    SAFE_IN_REACH
    CARDS_BEHIND
    CARDS_AHEAD
    OFF_BEAT
    LAST_IN_TALON
    NOTHING_LEFT
    TRAITS

ctypedef struct Habit:
    Deal deal
    uint8_t depth[DECK]  # how many cards this one was dealt on
    int16_t weights[KINDS][TRAITS]

# What a player sees in a position.
ctypedef struct Outlook:
    Cards reach  # the talon's cards that can be turned to
    Cards fits
    Cards goes_home
    Cards free  # anchors that can move now
    Cards near  # or after one more step
    Cards far  # or after several

cdef Outlook survey(const Habit* habit, const State* state) noexcept nogil
cdef Cards worth_building(const Habit* habit, const State* state, const Outlook* now) noexcept nogil
cdef int list_moves(const Habit* habit, const State* state, const Outlook* now, ScoredMove* moves) noexcept nogil
cdef int notice(const Habit* habit, const State* state, const Outlook* now, int32_t move, int16_t* traits) noexcept nogil
cdef int32_t score(const Habit* habit, const State* state, const Outlook* now, int32_t move) noexcept nogil
cdef void make_move(const Habit* habit, State* state, int32_t move) noexcept nogil
cdef void play_safe_cards(const Habit* habit, State* state) noexcept nogil
