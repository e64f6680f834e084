"""What a search may spend, and what it finds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf

from patiently.core.moves import Move

MIB = 2**20


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Stop:
    """Set it from any thread to cancel the searches that were given it.

    Work in Python checks it often. Each check calls `on_check`, which may pause that work.
    """

    def __init__(self, on_check: Callable[[], object] = lambda: None) -> None:
        self._on_check = on_check
        self.flag = bytearray(1)  # a kernel reads this byte without holding the GIL

    def set(self) -> None:
        self.flag[0] = 1

    def is_set(self) -> bool:
        if not self.flag[0]:
            self._on_check()
        return bool(self.flag[0])


@dataclass(frozen=True)
class Budget:
    """Limited by positions alone, a search gives the same answer on every machine."""

    seconds: float = 10.0
    positions: float = inf
    memory: int = 256 * MIB  # bytes, taken only as needed
    stop: Stop = field(default_factory=Stop)


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    line: tuple[Move, ...] = ()  # from the position to the win
    positions: int = 0
    seconds: float = 0
