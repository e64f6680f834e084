from libc.stdint cimport uint8_t, uint64_t

cdef enum:
    KINDS = 64
    NO_CARD = 63
    FULL = 13
    ODD_RANKS = 7

cdef enum Source:  # the left columns are 0 to 3
    FROM_WING = 4
    FROM_WASTE
    FROM_HAND
    TURN  # put down the card in hand, or else deal one

ctypedef struct State:
    uint64_t wanted  # the kinds that some foundation takes next
    uint64_t wing  # the kinds in the right wing
    uint8_t in_wing[KINDS]
    uint8_t in_left[KINDS]
    uint8_t in_waste[KINDS]
    uint8_t left[4][4]  # like the waste, each has NO_CARD beneath it
    uint8_t waste[80]
    uint8_t stock[76]
    uint8_t heights[8]
    uint8_t columns[4]
    uint8_t waste_size, stock_size, hand

cdef void read_position(object position, State* start)
cdef void play(State* now, int source, int kind) noexcept nogil
cdef int previous_kind(int kind) noexcept nogil
cdef int next_kind(int kind) noexcept nogil
cdef int steps_to(const State* now, int kind, int foundation) noexcept nogil
cdef int wait_for(const State* now, int kind) noexcept nogil
cdef bint twin_is_home(const State* now, int kind) noexcept nogil
cdef int foundation_for(const State* now, int kind) noexcept nogil
cdef void update_wanted(State* now, int suit) noexcept nogil
cdef void fill_gap(State* now) noexcept nogil
