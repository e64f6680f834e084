cimport cython
from libc.stdint cimport int32_t, int64_t

from patiently.engine.search.depth_first cimport Buffer, Entry, Outcome, DepthFirstSearch
from patiently.engine.search.position_set cimport PositionSet

# How a state that was kept was reached.
ctypedef struct Link:
    int32_t parent
    int32_t move

# A child that may be kept, and its slot in the next layer.
ctypedef struct Candidate:
    int32_t cost
    int32_t slot
    Link link

@cython.no_gc
cdef class BeamSearch(DepthFirstSearch):
    cdef PositionSet beam_seen
    cdef Buffer layer, next_layer, heap, links

    cdef Outcome beam_search(self, int width) noexcept nogil
    @cython.final
    cdef Outcome search_layers(self, int width) noexcept nogil
    @cython.final
    cdef int add_candidate(self, int count, int width, Entry* entry, int32_t parent) noexcept nogil
    @cython.final
    cdef Outcome store_links(self, int32_t parent, int32_t last) noexcept nogil
