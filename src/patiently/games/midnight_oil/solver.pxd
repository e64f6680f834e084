cimport cython
from libc.stdint cimport uint8_t, uint64_t

from patiently.engine.search.depth_first cimport DepthFirstSearch

cdef enum:
    CARDS = 52
    TABLE = 52  # what the bottom card of a fan lies on
    FAN = 3

ctypedef struct Fans:
    uint64_t left  # not yet home
    uint64_t tops
    uint64_t built  # lying on the next higher card of the suit
    uint64_t bottoms
    uint8_t under[CARDS]
    uint8_t shuffles  # left
    uint8_t draws  # left
    uint8_t dropped  # the card that lay on the one drawn, until it moves; else TABLE
    uint8_t may_shuffle  # whether the last move was to a foundation, or a deal
    unsigned int dealt_heights  # the foundations' heights at the last shuffle

# How far the cards get in the easier game.
ctypedef struct RelaxedState:
    uint64_t left
    uint64_t uncovered
    uint64_t lifted

@cython.final
cdef class MidnightOilSolver(DepthFirstSearch):
    cdef uint8_t orders[2][CARDS]  # by the shuffles left afterwards
    cdef bint easy, saves_draw

    cdef void offer(self, const Fans* fans, uint64_t cards, bint home, int cost) noexcept nogil
    cdef void reshuffle(self, Fans* fans) noexcept nogil

cdef uint64_t next_home(uint64_t left) noexcept nogil
cdef uint64_t fitting(uint64_t tops) noexcept nogil
cdef unsigned int heights(uint64_t left) noexcept nogil
cdef void lay(Fans* fans, int card, int onto) noexcept nogil
cdef void lift(Fans* fans, int card) noexcept nogil
cdef uint64_t safe_builds(const Fans* fans) noexcept nogil
cdef RelaxedState play_relaxed(const Fans* fans, RelaxedState relaxed, int drawn) noexcept nogil
cdef bint is_hopeless(const Fans* fans) noexcept nogil
