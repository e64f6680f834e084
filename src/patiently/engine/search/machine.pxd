# The few things that C compilers and systems spell differently.

from libc.stdint cimport uint64_t

cdef extern from "machine.h" nogil:
    int count_bits(uint64_t word)
    int lowest_bit(uint64_t word)  # of a word that is not 0
    int highest_bit(uint64_t word)  # likewise
    double steady_seconds()
