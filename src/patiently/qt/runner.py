"""The session's timers and background threads, on Qt's event loop."""

import atexit
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from time import monotonic, sleep

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from patiently.engine.search import Stop
from patiently.session.interfaces import Action

_SWITCH_INTERVAL = 0.0005  # seconds that a search in Python may keep the window waiting


class QtTimer:
    def __init__(self, action: Action) -> None:
        self._timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(action)

    @property
    def active(self) -> bool:
        return self._timer.isActive()

    def start(self, seconds: float) -> None:
        self._timer.start(round(1000 * seconds))

    def stop(self) -> None:
        self._timer.stop()


class ThreadRunner(QObject):
    """A thread for each task. It is never destroyed, since a thread may post at any moment."""

    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.running: dict[threading.Thread, Stop] = {}
        self._frames_until = 0.0
        self._posted.connect(self._run_posted, Qt.ConnectionType.QueuedConnection)
        atexit.register(self.stop_all)

    def start(self, work: Callable[[Stop], object]) -> Stop:
        stop = Stop(self._wait_for_frames)

        def run() -> None:
            if sys.platform == "linux":  # elsewhere it would slow the whole process
                with suppress(OSError):
                    os.nice(5)
            try:
                work(stop)
            finally:
                del self.running[thread]

        sys.setswitchinterval(_SWITCH_INTERVAL)
        thread = threading.Thread(target=run, name="task", daemon=True)
        self.running[thread] = stop
        thread.start()
        return stop

    def post(self, action: Action) -> None:
        self._posted.emit(action)

    def yield_to_frames(self, seconds: float = 0.05) -> None:
        """Frames are coming. Searches go on in their kernels, but their Python waits.

        Each call into Qt lets go of the GIL, so a busy thread makes a frame several times longer.
        """
        self._frames_until = max(self._frames_until, monotonic() + seconds)

    def stop_all(self) -> None:
        """Stop every task and wait for it, since none may outlive the interpreter."""
        running = self.running.copy()
        for stop in running.values():
            stop.set()
        for thread in running:
            thread.join()

    def _wait_for_frames(self) -> None:
        while (left := self._frames_until - monotonic()) > 0:
            sleep(left)

    def _run_posted(self, action: Action) -> None:
        action()


@cache
def runner() -> ThreadRunner:
    return ThreadRunner()
