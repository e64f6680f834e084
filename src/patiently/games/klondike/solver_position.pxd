from libc.stdint cimport uint64_t

ctypedef uint64_t Cards

cdef enum:
    DECK = 52
    SUITS = 4  # so a shift by this is a step of one rank
    ONE_RANK = 0xF
    FIRST_KING = 48
    COLUMN_COUNT = 7
    HOME = 64  # added to a card, the step that takes it home; the card alone is built

# What no move changes.
ctypedef struct Deal:
    int draw
    bint limits_passes
    int row_length
    unsigned char row[DECK]  # the talon, in the order that it is turned
    Cards before[DECK]  # the cards ahead of this one in the talon
    Cards beneath[DECK]  # the card that this one was dealt on, if any

ctypedef struct State:
    Cards buried
    Cards anchors
    Cards built
    Cards talon
    Cards reserve
    Cards home
    int waste  # how many cards of the talon are turned
    int redeals  # left; with no limit it stays at 1

cdef void read_position(object rules, object position, Deal* deal, State* state) except *

cdef Cards twins_of(Cards cards) noexcept nogil
cdef Cards holders_of(Cards cards) noexcept nogil
cdef Cards held_by(Cards cards) noexcept nogil
cdef Cards uncovered_twins(Cards shown, Cards built) noexcept nogil
cdef Cards suit_below(int card) noexcept nogil
cdef Cards other_colour(Cards cards) noexcept nogil
cdef uint64_t count_twins(Cards cards) noexcept nogil

cdef int spaces(const State* state) noexcept nogil
cdef Cards open_twins(const State* state) noexcept nogil
cdef Cards fitting(const State* state) noexcept nogil
cdef Cards next_home(const State* state) noexcept nogil
cdef Cards safe(const State* state) noexcept nogil
cdef Cards within_reach(const Deal* deal, const State* state) noexcept nogil
cdef bint needs_redeal(const Deal* deal, const State* state, int place) noexcept nogil
cdef int deals_to_reach(const Deal* deal, const State* state, int card) noexcept nogil
cdef Cards buildable(const Deal* deal, const State* state, Cards among) noexcept nogil
cdef Cards playable_home(const Deal* deal, const State* state, Cards among) noexcept nogil

cdef void play(const Deal* deal, State* state, int step) noexcept nogil
cdef void turn_up(const Deal* deal, State* state, Cards card) noexcept nogil
cdef void fill_reserve(const Deal* deal, State* state, int kept) noexcept nogil
cdef uint64_t key_for(const Deal* deal, const State* state) noexcept nogil
