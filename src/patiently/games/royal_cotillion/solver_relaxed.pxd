from libc.stdint cimport uint8_t, uint64_t

cdef enum:
    CARDS = 104
    DEPTH = 3  # of a left column
    WING = 12  # the first card of the right wing
    TALON = 28  # the first card of the talon
    GAPS = 16
    FULL = 13
    ODD_RANKS = 7
    LOCKED = -1

# Kinds of card: those of which there is at least one copy, and those of which there are two.
ctypedef struct Copies:
    uint64_t one
    uint64_t both

ctypedef struct State:
    uint64_t talon[2]
    uint8_t gaps[GAPS]  # oldest first
    uint8_t heights[8]
    uint8_t columns[4]
    uint8_t dealt
    uint8_t gap_count
    uint8_t unchanged  # the foundations that want what they wanted at the last deal
    uint8_t played
    uint64_t leading  # the kinds of which a copy in the left wing is to go home first
    uint64_t trailing  # the cards of the left wing that are to go home after their twins
    # The rest follows from the above, and is no part of the key.
    uint64_t wing[2]
    Copies loose  # home, or in the right wing

ctypedef struct RelaxedState:
    const State* state
    const uint64_t* kinds
    Copies loose  # home, in the right wing, or released
    Copies seen  # loose, or uncovered in the left wing
    uint64_t ready  # seen, in a copy that may go first
    Copies home
    uint64_t begun  # had a copy home before looking ahead
    uint64_t from_ace, from_two  # the foundations, a bit for each place filled
    uint64_t out_of_order  # the suits in which a late place was filled first
    Copies awaited[4]  # what must be home for the top of each left column to go
    uint8_t columns[4]

cdef void add_copy(Copies* copies, uint64_t kind) noexcept nogil
cdef int list_waste(const State* state, uint8_t* cards) noexcept nogil
cdef int waste_cost(const State* state, const uint64_t* kinds) noexcept nogil
cdef bint is_waste_blocked(
    const State* state, const uint64_t* kinds, uint64_t* blockers
) noexcept nogil

cdef bint overflows(RelaxedState game, int depth, uint64_t* blockers) noexcept nogil
cdef void start_relaxed(
    RelaxedState* game, const State* state, const uint64_t* kinds
) noexcept nogil
cdef void uncover(RelaxedState* game, int column) noexcept nogil
cdef void release(RelaxedState* game, int card) noexcept nogil
cdef void release_stock(RelaxedState* game) noexcept nogil
cdef void play_out(RelaxedState* game) noexcept nogil
cdef int load(const RelaxedState* game) noexcept nogil
cdef uint64_t wanted(const RelaxedState* game) noexcept nogil
cdef uint64_t by_kind(uint64_t places) noexcept nogil
