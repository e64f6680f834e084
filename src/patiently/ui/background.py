"""Searches run on threads of their own, so that the window never waits for one."""

import atexit
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from time import monotonic, sleep
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from patiently.solve import Stop

T = TypeVar("T")

SECONDS = 10  # that the player waits for a search, before the answer is "not sure"
_SWITCH_INTERVAL = 0.0005  # seconds that a search in Python may keep the window waiting
_running: dict[threading.Thread, "Stop"] = {}
_lively_until = 0.0


def make_way(seconds: float = 0.05) -> None:
    """Frames are coming. Searches go on in their kernels, but their Python waits.

    Each call into Qt lets go of the GIL, so a busy thread would make a frame several times longer.
    """
    global _lively_until
    _lively_until = max(_lively_until, monotonic() + seconds)


def _give_way() -> None:
    while (left := _lively_until - monotonic()) > 0:
        sleep(left)


def _be_nice() -> None:
    if sys.platform == "linux":  # elsewhere it would slow the whole process
        with suppress(OSError):
            os.nice(5)


@atexit.register
def stop_all() -> None:
    """Stop every search and wait for it, since none may outlive the interpreter."""
    running = _running.copy()
    for stop in running.values():
        stop.set()
    for thread in running:
        thread.join()


class _Relay(QObject):
    """Carries calls from the workers to the window's thread.

    It is never destroyed. An errand's own signal could be, with its owner, while a worker emits it.
    """

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, call: Callable[[], object]) -> None:
        call()


_relay = cache(_Relay)


def _withdraw(wanted: set["Stop"]) -> None:
    while wanted:
        wanted.pop().set()


class Errand(QObject):
    """One piece of work at a time. Nothing is ever heard from work that was replaced or cancelled.

    Destroying the errand, or its owner, cancels the work.
    Work is given a `Stop` to heed, and must touch nothing that the window may change.
    """

    failed = Signal(str)  # in place of an answer: a sentence for the player

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._relay = _relay()
        wanted = self._wanted = set["Stop"]()  # that of the work under way, if any
        self.destroyed.connect(lambda: _withdraw(wanted))

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def start(self, work: Callable[["Stop"], T], done: Callable[[T], object]) -> None:
        from patiently.solve import Stop

        self.cancel()
        stop = Stop(_give_way)
        self._wanted.add(stop)

        def finish(result: T) -> None:
            self._wanted.clear()
            done(result)

        def run() -> None:
            _be_nice()
            try:
                result = work(stop)
            except Exception as error:
                self.post(stop, self._fail, error)
            else:
                self.post(stop, finish, result)
            finally:
                del _running[thread]

        sys.setswitchinterval(_SWITCH_INTERVAL)
        thread = threading.Thread(target=run, name="errand", daemon=True)
        _running[thread] = stop
        thread.start()

    def cancel(self) -> None:
        _withdraw(self._wanted)

    def post(self, stop: "Stop", hear: Callable[[T], object], news: T) -> None:
        """From the work that was given `stop`: tell the window's thread how it is going."""
        self._relay.posted.emit(partial(self._deliver, stop, partial(hear, news)))

    def _deliver(self, stop: "Stop", call: Callable[[], object]) -> None:
        if stop in self._wanted:
            call()

    def _fail(self, error: Exception) -> None:
        self._wanted.clear()
        cause = "it ran out of memory" if isinstance(error, MemoryError) else repr(error)
        self.failed.emit(f"The search failed: {cause}.")
        raise error  # on the window's thread, where it is reported
