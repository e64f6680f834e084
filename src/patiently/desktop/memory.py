"""Gives freed memory back to the system. glibc keeps what pictures and searches have done with."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE = 2**20


def release_large_blocks_when_freed() -> None:
    """Left alone, glibc raises both limits after a long search, and its thread's heap stays big."""
    _call("mallopt", _M_TRIM_THRESHOLD, _LARGE)
    _call("mallopt", _M_MMAP_THRESHOLD, _LARGE)


def release_spare_memory() -> None:
    _call("malloc_trim", 0)


def _call(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
