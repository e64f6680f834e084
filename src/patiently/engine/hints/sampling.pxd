cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

cdef enum:
    MOST_OFFERS = 128
    MOST_STATE_WORDS = 64
    WIN = 10000  # the value of a won game

ctypedef void* AnyState

ctypedef struct ScoredMove:
    int32_t move
    int32_t score

cdef class SamplingPolicy:
    cdef readonly object view, rules, position
    cdef uint64_t start[MOST_STATE_WORDS]
    cdef int state_size, trial_noise, grading_noise
    cdef int64_t playouts_per_hint
    cdef ScoredMove offered[MOST_OFFERS]
    cdef int offered_count
    cdef uint64_t random_state

    cdef void* init_state(self, int size, int64_t playouts, int trial_noise, int grading_noise) except NULL

    cdef void shuffle_unseen(self, AnyState state) noexcept nogil
    cdef void offer_moves(self, AnyState state) noexcept nogil
    cdef void offer_first_moves(self, AnyState state) noexcept nogil
    cdef void make_move(self, AnyState state, int32_t move) noexcept nogil
    cdef int final_value(self, AnyState state) noexcept nogil
    cdef int play_out(self, AnyState state, int noise) noexcept nogil

    @cython.final
    cdef void offer(self, int32_t move, int32_t score) noexcept nogil
    @cython.final
    cdef void reseed(self, uint64_t seed) noexcept nogil
    @cython.final
    cdef int random_below(self, int bound) noexcept nogil
    @cython.final
    cdef void shuffle(self, uint8_t* cards, int count) noexcept nogil
    @cython.final
    cdef int64_t run_trials(self, int32_t move, uint64_t seed, int64_t samples) noexcept nogil
