"""Whether a search on a hard position stops at once when cancelled, and stays within its memory."""

import re
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from threading import Timer
from time import perf_counter
from typing import TypeVar

from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.engine.search import Budget, Verdict, solve
from patiently.engine.search.types import MIB

T = TypeVar("T")

MAX_STOP_SECONDS = 0.020
MAX_SEARCH_SECONDS = 5.0  # seconds of any one search here
CAPS = (Budget().memory, 8 * MIB)  # few searches come near the usual cap, so one is small
_SLACK = MIB  # for the interpreter's own allocations
_STOP_POINTS = (0.02, 0.1, 0.3, 0.8)  # through the search; a late stop has most memory to free


def report(rules: Rules, position: Position) -> str:
    runs = [_in_new_process(_peak_memory, rules, position, cap) for cap in CAPS]
    memory = [
        f"{peak / MIB:.1f} of {cap // MIB} MiB{' OVER' if peak > cap + _SLACK else ''}"
        for cap, (peak, _) in zip(CAPS, runs, strict=True)
    ]
    _, length = runs[0]
    delays = [_stop_delay(rules, position, length * point) for point in _STOP_POINTS]
    slowest = max((delay for delay in delays if delay is not None), default=None)
    if slowest is None:
        stopping = "too quick to cancel"
    else:
        stopping = (
            f"stops in {slowest * 1000:.1f} ms{' SLOW' if slowest > MAX_STOP_SECONDS else ''}"
        )
    return f"{stopping}; peak memory {', '.join(memory)}"


def _in_new_process(measure: Callable[..., T], *arguments: object) -> T:
    """In a new process, which has no freed memory to reuse."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def _peak_memory(rules: Rules, position: Position, cap: int) -> tuple[int, float]:
    """The bytes that a search adds to the process, and the seconds it takes."""
    solve(rules, position, Budget(positions=1))  # loads the kernel
    before = _bytes("VmRSS")
    found = solve(rules, position, Budget(MAX_SEARCH_SECONDS, memory=cap))
    return _bytes("VmHWM") - before, found.seconds


def _bytes(field: str) -> int:
    (kibibytes,) = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kibibytes) * 1024


def _stop_delay(rules: Rules, position: Position, after: float) -> float | None:
    """From the stop to the return; None if the search finished first."""
    budget, stopped = Budget(2 * MAX_SEARCH_SECONDS), list[float]()

    def stop() -> None:
        stopped.append(perf_counter())
        budget.stop.set()

    timer = Timer(after, stop)
    timer.start()
    found = solve(rules, position, budget)
    returned = perf_counter()
    timer.cancel()
    return returned - stopped[0] if stopped and found.verdict is Verdict.UNKNOWN else None
