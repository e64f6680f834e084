"""Keeps a search within its budget of time, positions and memory."""

import threading

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.libc.stdint import int64_t
from cython.cimports.libc.stdlib import calloc, free, realloc
from cython.cimports.patiently.engine.search.machine import steady_seconds

from patiently.engine.search.types import Budget

POSITIONS_PER_CHECK = cython.declare(int64_t, 256)
SECONDS_PER_SIGNAL_CHECK = cython.declare(cython.double, 0.01)


class BudgetMeter:
    def __init__(self, budget: Budget) -> None:
        self.max_positions = int(min(budget.positions, 2**62))
        self.bytes_left = min(budget.memory, 2**62)
        self.deadline = steady_seconds() + budget.seconds
        self.next_signal_check = steady_seconds() + SECONDS_PER_SIGNAL_CHECK
        self.checks_signals = threading.current_thread() is threading.main_thread()
        self.flag = budget.stop.flag
        self.stop = cython.cast(cython.p_char, self.flag)

    def count_position(self) -> cython.bint:
        """Count one position. False once the search must stop."""
        self.positions += 1
        return self.positions < self.next_check or self.check_limits()

    def check_limits(self) -> cython.bint:
        """Check the clock and the stop flag now, as any long step must. False to stop."""
        now: cython.double = steady_seconds()
        if self.checks_signals and now > self.next_signal_check:
            self.next_signal_check = now + SECONDS_PER_SIGNAL_CHECK
            with cython.gil:
                self.check_signals()
        if self.stop[0] or now > self.deadline or self.positions >= self.max_positions:
            self.exhausted = True
        self.next_check = (
            0 if self.exhausted else min(self.positions + POSITIONS_PER_CHECK, self.max_positions)
        )
        return not self.exhausted

    def check_signals(self) -> None:
        """Python handles Ctrl-C only when it is given the chance."""
        try:
            PyErr_CheckSignals()
        except BaseException as error:  # raised again once the search has unwound
            self.interruption = error
            self.exhausted = True

    def allocate(self, size: int64_t) -> cython.p_void:
        """Zeroed memory, or NULL if the budget has too little left."""
        block: cython.p_void = calloc(size, 1) if size <= self.bytes_left else cython.NULL
        if block:
            self.bytes_left -= size
        return block

    def reallocate(self, block: cython.p_void, size: int64_t, new_size: int64_t) -> cython.p_void:
        """A block made larger, the new part not zeroed; or NULL, with the old one kept."""
        larger: cython.p_void = (
            realloc(block, new_size) if new_size <= self.bytes_left else cython.NULL
        )
        if larger:
            self.bytes_left -= new_size - size
        return larger

    def deallocate(self, block: cython.p_void, size: int64_t) -> None:
        if block:
            free(block)
            self.bytes_left += size
