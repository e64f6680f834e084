from libc.stdint cimport int32_t, int64_t

from patiently.games.klondike.solver_position cimport Cards, Deal, State

cdef int64_t shorten_steps(
    const Deal* deal, State state, int32_t* line, int64_t count
) noexcept nogil

cdef int64_t count_clicks(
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
cdef bint contains(int step, const int32_t* steps, int64_t count) noexcept nogil
cdef void try_instead(
    const Deal* deal, State state, int32_t* steps, int64_t count, int64_t at, int32_t step
) noexcept nogil
cdef int64_t without_redundant(
    const Deal* deal, State state, int32_t* steps, int64_t count
) noexcept nogil
cdef bint wins_after(
    const Deal* deal, State state, int first, const int32_t* steps, int64_t count, Cards settled
) noexcept nogil
cdef bint wins(
    const Deal* deal, State state, const int32_t* steps, int64_t count, Cards settled
) noexcept nogil
cdef bint is_redundant(State state, int32_t step, Cards settled) noexcept nogil
cdef bint is_legal(const Deal* deal, State* state, int step) noexcept nogil
