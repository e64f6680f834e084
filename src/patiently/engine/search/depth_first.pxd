cimport cython
from libc.stdint cimport int32_t, int64_t, uint64_t

from patiently.engine.search.meter cimport BudgetMeter
from patiently.engine.search.position_set cimport PositionSet

ctypedef const void* AnyState

cdef enum Outcome:
    WON  # and the line is stored
    LOST  # nothing is left to try
    PAUSED  # this attempt reached its own limit
    OUT_OF_BUDGET  # of time, positions or memory; or cancelled

cdef enum:
    MAX_KEY_WORDS = 16

# An entry is this header, and then a state.
ctypedef struct Entry:
    int32_t move
    int32_t cost

# The entries of one position's children, and which is being tried.
ctypedef struct Frame:
    int64_t first
    int64_t end
    int64_t current

ctypedef struct Buffer:
    void* items
    int64_t size

@cython.no_gc
cdef class DepthFirstSearch:
    cdef readonly object rules, position
    cdef BudgetMeter meter
    cdef PositionSet seen
    cdef int state_words, key_words, max_children
    cdef Buffer entries, frames, line
    cdef int64_t entry_count, line_length
    cdef uint64_t random_state

    cdef void* start_state(self, int state_size, int key_words, int max_children) except NULL

    cdef void expand(self, AnyState state) noexcept nogil
    cdef bint is_won(self, AnyState state) noexcept nogil
    cdef void key_of(self, AnyState state, uint64_t* key) noexcept nogil
    cdef Outcome search(self) noexcept nogil

    @cython.final
    cdef void* add_child(self, AnyState state, int32_t move, int32_t cost) noexcept nogil
    @cython.final
    cdef void set_child_cost(self, int32_t cost) noexcept nogil
    @cython.final
    cdef void remove_child(self) noexcept nogil
    @cython.final
    cdef Entry* entry(self, int64_t at) noexcept nogil
    @cython.final
    cdef uint64_t random(self) noexcept nogil
    @cython.final
    cdef bint grow_buffer(self, Buffer* buffer, int64_t size) noexcept nogil
    cdef void free_buffer(self, Buffer* buffer) noexcept nogil
    cdef int32_t* allocate_line(self, int64_t length) noexcept nogil
    cdef Outcome store_line(self, const int32_t* moves) noexcept nogil

    cdef Outcome depth_first(self, int64_t limit, int noise) noexcept nogil
    cdef Outcome with_restarts(self, int64_t first_limit, int noise) noexcept nogil
    @cython.final
    cdef int64_t take_cheapest(self, Frame* frame) noexcept nogil
    cdef Outcome store_path(self, int64_t depth) noexcept nogil
    cdef void forget_path(self, int64_t depth) noexcept nogil
