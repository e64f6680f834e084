from patiently.games.klondike.solver_position cimport Deal, State

cdef bint is_blocked(const Deal* deal, const State* state) noexcept nogil
