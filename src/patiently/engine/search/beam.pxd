cimport cython
from libc.stdint cimport int32_t, int64_t

from patiently.engine.search.depth_first cimport Buffer, Entry, Outcome, DepthFirstSearch
from patiently.engine.search.position_set cimport PositionSet

# How a state that was kept was reached.
ctypedef struct Link:
    int32_t parent
    int32_t move

# A child that may be kept, and where it waits.
ctypedef struct Contender:
    int32_t cost
    int32_t slot
    Link link

@cython.no_gc
cdef class BeamSearch(DepthFirstSearch):
    cdef PositionSet met
    cdef Buffer layer, waiting, heap, links

    cdef Outcome beam(self, int width) noexcept nogil
    @cython.final
    cdef Outcome sweep(self, int width) noexcept nogil
    @cython.final
    cdef int contend(self, int count, int width, Entry* entry, int32_t parent) noexcept nogil
    @cython.final
    cdef Outcome keep_links(self, int32_t parent, int32_t last) noexcept nogil
