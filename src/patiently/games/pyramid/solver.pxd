cimport cython
from libc.stdint cimport int32_t, int64_t, uint64_t

from patiently.engine.search.depth_first cimport Outcome, DepthFirstSearch

ctypedef struct State:
    uint64_t left
    uint64_t pooled  # the same, but as if each rank's last talon cards had been the ones taken
    int cursor
    int redeals  # spent so far

@cython.final
@cython.no_gc
cdef class PyramidSolver(DepthFirstSearch):
    cdef uint64_t covers[28]
    cdef uint64_t partners[52]
    cdef uint64_t same_rank[52]
    cdef uint64_t rank_pairs[52]  # a rank and the one that it pairs with
    cdef uint64_t kings
    cdef int max_redeals
    cdef State start
    cdef int32_t path[28]
    cdef uint64_t* cache
    cdef int cache_bits
    cdef int64_t cache_writes

    cdef Outcome explore(self, State state, int depth) noexcept nogil
    cdef Outcome take(self, State state, int one, int other, int depth) noexcept nogil
    cdef State without(self, State state, int card) noexcept nogil
    cdef State without_buried(self, State state) noexcept nogil
    cdef uint64_t free_in(self, uint64_t left) noexcept nogil
    cdef bint clears_with_pool(self, uint64_t pooled) noexcept nogil
    cdef bint any_pair_clears(self, uint64_t pooled) noexcept nogil
    cdef bint can_pair_all(self, uint64_t cards) noexcept nogil
    cdef uint64_t* cache_slot(self, uint64_t key) noexcept nogil
    cdef int cache_get(self, uint64_t key) noexcept nogil
    cdef void cache_put(self, uint64_t key, uint64_t value) noexcept nogil
    cdef bint grow_cache(self, int bits) noexcept nogil
