cimport cython
from libc.stdint cimport int32_t

from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.engine.search.depth_first cimport Outcome
from patiently.games.families.builder.solver cimport BuilderSolver as Solver
from patiently.games.families.builder.solver_estimate cimport Weights
from patiently.games.families.builder.solver_position cimport Table

cdef class BuilderPolicy(SamplingPolicy):
    cdef Solver solver
    cdef Weights search_weights, play_weights
    cdef bint is_lost

    cdef bint look_from(self, const Table* now) noexcept nogil
    cdef tuple advice(self, Table now, int delay_cost, bint nearest)
    cdef bint leads_to_a_step(self, int32_t move, int delay_cost) except -1
    cdef int play_game(self, int sight, int noise) noexcept nogil
