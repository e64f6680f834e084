"""A beam search, for games in which most deals can be won but depth-first search gets lost.

It keeps only the cheapest states at each depth, so a child's cost must be an estimate for the
whole position, not for the move. It finds wins, and leaves proofs to `depth_first`.
"""

import cython
from cython.cimports.libc.stdint import int32_t, int64_t, uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.patiently.engine.search.beam import Candidate, Link
from cython.cimports.patiently.engine.search.depth_first import (
    MAX_KEY_WORDS,
    DepthFirstSearch,
    Entry,
    Outcome,
)
from cython.cimports.patiently.engine.search.position_set import PositionSet

Links = cython.typedef(cython.pointer[Link])
Heap = cython.typedef(cython.pointer[Candidate])


class BeamSearch(DepthFirstSearch):
    def beam_search(self, width: cython.int) -> Outcome:
        """WON, PAUSED if this width found nothing, or OUT_OF_BUDGET."""
        if self.beam_seen is None:
            with cython.gil:
                self.beam_seen = PositionSet(self.meter, self.key_words)
        outcome: Outcome = self.search_layers(width)
        self.beam_seen.clear()
        self.free_buffer(cython.address(self.layer))
        self.free_buffer(cython.address(self.next_layer))
        self.free_buffer(cython.address(self.heap))
        self.free_buffer(cython.address(self.links))
        return outcome

    @cython.final
    def search_layers(self, width: cython.int) -> Outcome:
        size: int64_t = 8 * self.state_words
        if not (
            self.grow_buffer(cython.address(self.entries), (1 + self.max_children) * (8 + size))
            and self.grow_buffer(cython.address(self.layer), width * size)
            and self.grow_buffer(cython.address(self.next_layer), width * size)
            and self.grow_buffer(cython.address(self.heap), width * cython.sizeof(Candidate))
        ):
            return Outcome.OUT_OF_BUDGET
        layer: cython.p_char = cython.cast(cython.p_char, self.layer.items)
        next_layer: cython.p_char = cython.cast(cython.p_char, self.next_layer.items)
        heap: Heap = cython.cast(Heap, self.heap.items)
        memcpy(layer, self.entry(0) + 1, size)
        first: int32_t = -1  # the link of the layer's first state; the start has none
        count: cython.int = 1
        at: cython.int
        child: int64_t
        while count:
            kept: cython.int = 0
            for at in range(count):
                if not self.meter.count_position():
                    return Outcome.OUT_OF_BUDGET
                self.entry_count = 1
                self.expand(layer + at * size)
                for child in range(1, self.entry_count):
                    if self.is_won(self.entry(child) + 1):
                        return self.store_links(first + at, self.entry(child).move)
                    kept = self.add_candidate(kept, width, self.entry(child), first + at)
            first, count = first + count, kept
            if not self.grow_buffer(
                cython.address(self.links), (first + count) * cython.sizeof(Link)
            ):
                return Outcome.OUT_OF_BUDGET
            for at in range(count):
                cython.cast(Links, self.links.items)[first + at] = heap[at].link
                memcpy(layer + at * size, next_layer + heap[at].slot * size, size)
        return Outcome.PAUSED

    @cython.final
    def add_candidate(
        self, count: cython.int, width: cython.int, entry: cython.pointer[Entry], parent: int32_t
    ) -> cython.int:
        """Put a child in the heap, which has the highest cost on top. Returns the heap's size."""
        heap: Heap = cython.cast(Heap, self.heap.items)
        if count == width and entry.cost >= heap[0].cost:
            return count
        key = cython.declare(uint64_t[MAX_KEY_WORDS])
        self.key_of(entry + 1, key)
        if not self.beam_seen.add(key):
            return count
        new: Candidate = Candidate(entry.cost, count, Link(parent, entry.move))
        at: cython.int = 0
        if count < width:
            at, count = count, count + 1
            while at and heap[(at - 1) // 2].cost < new.cost:
                heap[at], at = heap[(at - 1) // 2], (at - 1) // 2
        else:
            new.slot = heap[0].slot
            while 2 * at + 1 < count:
                below: cython.int = 2 * at + 1
                below += below + 1 < count and heap[below + 1].cost > heap[below].cost
                if heap[below].cost <= new.cost:
                    break
                heap[at], at = heap[below], below
        heap[at] = new
        size: int64_t = 8 * self.state_words
        memcpy(cython.cast(cython.p_char, self.next_layer.items) + new.slot * size, entry + 1, size)
        return count

    @cython.final
    def store_links(self, parent: int32_t, last: int32_t) -> Outcome:
        links: Links = cython.cast(Links, self.links.items)
        length: int64_t = 1
        at: int32_t = parent
        while at >= 0:
            length, at = length + 1, links[at].parent
        self.beam_seen.clear()
        codes: cython.pointer[int32_t] = self.allocate_line(length)
        if not codes:
            return Outcome.OUT_OF_BUDGET
        codes[length - 1] = last
        while parent >= 0:
            length -= 1
            codes[length - 1], parent = links[parent].move, links[parent].parent
        return Outcome.WON
