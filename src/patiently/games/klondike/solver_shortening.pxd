from libc.stdint cimport int32_t, int64_t

from patiently.games.klondike.solver_position cimport Cards, Deal, State

cdef int64_t polish(const Deal* deal, State state, int32_t* line, int64_t count) noexcept nogil

cdef int64_t clicks(
    const Deal* deal, State state, const int32_t* steps, int64_t count
) noexcept nogil
cdef int64_t without_detours(
    const Deal* deal, State state, int32_t* steps, int64_t count
) noexcept nogil
cdef int64_t reordered(
    const Deal* deal, State state, const int32_t* steps, int64_t count, int32_t* line
) noexcept nogil
cdef int nearest_step(
    const Deal* deal, State state, const int32_t* steps, int64_t count, Cards settled
) noexcept nogil
cdef bint is_among(int step, const int32_t* steps, int64_t count) noexcept nogil
cdef void try_instead(
    const Deal* deal, State state, int32_t* steps, int64_t count, int64_t at, int32_t step
) noexcept nogil
cdef int64_t without_idle_steps(
    const Deal* deal, State state, int32_t* steps, int64_t count
) noexcept nogil
cdef bint wins_after(
    const Deal* deal, State state, int first, const int32_t* steps, int64_t count, Cards settled
) noexcept nogil
cdef bint wins(
    const Deal* deal, State state, const int32_t* steps, int64_t count, Cards settled
) noexcept nogil
cdef bint is_idle(State state, int32_t step, Cards settled) noexcept nogil
cdef bint is_legal(const Deal* deal, State* state, int step) noexcept nogil
