from libc.stdint cimport uint8_t, uint64_t

cdef enum:
    RUN = 12  # the places of a foundation, above its base
    PLACES = 48
    PILES = 4
    HOME = 4  # with CELL, where a card can be put besides a pile
    CELL = 5
    NOWHERE = 48  # the place of the card on an empty pile
    LOG_UNIT = 1000  # odds are natural logarithms, in these units
    ENTRIES = 6188  # the positions of the small game

ctypedef struct Scheme:
    uint64_t later[PLACES + 1]  # each place, and all that must be filled after it
    uint64_t unclaimed
    uint64_t filled
    uint64_t in_cells
    uint8_t under[PLACES]
    uint8_t tops[PILES]
    int free_cells

cdef void init_scheme(Scheme* scheme, uint64_t filled, int cells) noexcept nogil
cdef uint64_t next_places(const Scheme* scheme) noexcept nogil
cdef bint allows(const Scheme* scheme, int place, int spot) noexcept nogil
cdef void put(Scheme* scheme, int place, int spot) noexcept nogil
cdef void send_ready_home(Scheme* scheme) noexcept nogil
cdef int odds(const Scheme* scheme) noexcept nogil
cdef double room_bonus(const Scheme* scheme) noexcept nogil
cdef double order_penalty(const Scheme* scheme) noexcept nogil
cdef int odds_after(const Scheme* scheme, int place, int spot) noexcept nogil
cdef int index_of(int count, const int* room) noexcept nogil
cdef double chance_with(int count, const int* room, int card, int pile) noexcept nogil
cdef void solve_small_game(int count, const int* room) noexcept nogil
