cimport cython

from patiently.engine.hints.sampling cimport SamplingPolicy
from patiently.games.families.spider.policy_search cimport PlanSearch
from patiently.games.families.spider.solver_position cimport Tableau

@cython.final
cdef class SpiderPolicy(SamplingPolicy):
    cdef Tableau table

    cdef PlanSearch new_search(self, int limit, int width, int samples)
    cdef double play_game(self, PlanSearch search) noexcept nogil
