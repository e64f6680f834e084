cimport cython
from libc.stdint cimport int32_t, uint8_t, uint64_t

from patiently.engine.search.beam cimport BeamSearch
from patiently.games.royal_cotillion.solver_relaxed cimport CARDS, State

cdef enum Location:
    HOME
    LEFT
    RIGHT
    WAITING  # in the waste or the stock

@cython.final
cdef class RoyalCotillionSolver(BeamSearch):
    cdef uint8_t copies[8][13][2]  # for each place on the foundations, lower number first
    cdef uint8_t twins[CARDS]
    cdef uint64_t kinds[CARDS]
    cdef int order_twins_from  # how far to deal before choosing the order of twins

    cdef bint offer_lifts(self, State* now) noexcept nogil
    cdef bint play_safely(self, State* now) noexcept nogil
    cdef bint order_twins(self, State* now) noexcept nogil
    cdef void offer_buried(self, State* now, int foundation, int card) noexcept nogil
    cdef void offer_deals(self, State* now) noexcept nogil
    cdef int wanted_copy(self, State* now, int foundation, int copy) noexcept nogil
    cdef bint is_safe(self, State* now, int foundation, int card) noexcept nogil
    cdef State* play(self, State* now, int foundation, int card, int cover) noexcept nogil
    cdef void lift(self, State* state, int card, int cover) noexcept nogil
    cdef void finish_child(self, State* state) noexcept nogil

cdef bint has(const uint64_t* cards, int card) noexcept nogil
cdef void flip(uint64_t* cards, int card) noexcept nogil
cdef Location location_of(State* state, int card) noexcept nogil
cdef int above(State* state, int card) noexcept nogil
cdef bint is_free(State* state, int card) noexcept nogil
cdef int early_places(int foundation) noexcept nogil
cdef void open_gap(State* state) noexcept nogil
cdef void fill_gap(State* state, int before) noexcept nogil
