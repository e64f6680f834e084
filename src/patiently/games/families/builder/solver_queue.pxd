from libc.stdint cimport int32_t

from patiently.engine.search.depth_first cimport Buffer

# A position that has been met but not yet searched: a move from one that has.
ctypedef struct Waiting:
    int32_t cost
    int32_t parent
    int32_t move
    int32_t stage

# A binary heap, with the least cost first.
ctypedef struct Queue:
    Buffer buffer
    int count

cdef inline Waiting* first_of(Queue* queue) noexcept nogil:
    return <Waiting*>queue.buffer.items

# The buffer must have room.
cdef inline void push(Queue* queue, Waiting new) noexcept nogil:
    cdef Waiting* heap = first_of(queue)
    cdef int at = queue.count
    queue.count += 1
    while at and heap[(at - 1) >> 1].cost >= new.cost:
        heap[at] = heap[(at - 1) >> 1]
        at = (at - 1) >> 1
    heap[at] = new

cdef inline Waiting pop(Queue* queue) noexcept nogil:
    cdef Waiting* heap = first_of(queue)
    cdef Waiting least = heap[0]
    cdef int at = 0, below = 1
    queue.count -= 1
    while below < queue.count:
        below += heap[below + 1].cost < heap[below].cost
        if heap[below].cost >= heap[queue.count].cost:
            break
        heap[at] = heap[below]
        at, below = below, 2 * below + 1
    heap[at] = heap[queue.count]
    return least
