cimport cython
from libc.stdint cimport int32_t, int64_t, uint64_t

from patiently.engine.search.depth_first cimport Outcome, DepthFirstSearch

ctypedef struct State:
    uint64_t left
    uint64_t pooled  # the same, but as if each rank's last talon cards had been the ones taken
    int cursor
    int redeals  # spent so far

@cython.no_gc
cdef class PyramidSolver(DepthFirstSearch):
    cdef uint64_t covers[28]
    cdef uint64_t partners[52]
    cdef uint64_t alike[52]
    cdef uint64_t families[52]  # a rank and the one that it pairs with
    cdef uint64_t kings
    cdef int most_redeals
    cdef State start
    cdef int32_t path[28]
    cdef uint64_t* notes
    cdef int note_bits
    cdef int64_t note_count

    cdef Outcome plan(self) noexcept nogil
    @cython.final
    cdef Outcome explore(self, State state, int depth) noexcept nogil
    @cython.final
    cdef Outcome take(self, State state, int one, int other, int depth) noexcept nogil
    @cython.final
    cdef State without(self, State state, int card) noexcept nogil
    @cython.final
    cdef State without_buried(self, State state) noexcept nogil
    @cython.final
    cdef uint64_t free_in(self, uint64_t left) noexcept nogil
    @cython.final
    cdef bint clears(self, uint64_t pooled) noexcept nogil
    @cython.final
    cdef bint any_pair_clears(self, uint64_t pooled) noexcept nogil
    @cython.final
    cdef bint pairs_off(self, uint64_t cards) noexcept nogil
    @cython.final
    cdef uint64_t* slot(self, uint64_t key) noexcept nogil
    @cython.final
    cdef int recall(self, uint64_t key) noexcept nogil
    @cython.final
    cdef void note(self, uint64_t key, uint64_t value) noexcept nogil
    @cython.final
    cdef bint grow_notes(self, int bits) noexcept nogil
