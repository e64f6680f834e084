cimport cython
from libc.stdint cimport uint64_t

from patiently.engine.search.depth_first cimport Outcome, DepthFirstSearch

@cython.final
@cython.no_gc
cdef class OsmosisSolver(DepthFirstSearch):
    cdef list cards, orders
    cdef int possible  # a bit for each order that may yet win
    cdef uint64_t talon  # the part of it that must be dealt
    cdef uint64_t needs[7][51]

    cdef Outcome search_fronts(self, int order) noexcept nogil
    cdef void offer(self, uint64_t left, int card, uint64_t order, int cost) noexcept nogil
    cdef uint64_t left_after(self, uint64_t left, uint64_t free, int order) noexcept nogil
