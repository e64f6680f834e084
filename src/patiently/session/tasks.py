"""Searches run in the background, so that the player never waits for one."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from patiently.core.translation import tr
from patiently.engine.search import Stop
from patiently.session.events import Event
from patiently.session.interfaces import TaskRunner

T = TypeVar("T")

SEARCH_SECONDS = 10  # that the player waits, before the answer is "not sure"


class BackgroundTask:
    """One piece of work at a time. Nothing is ever heard from work that was replaced or cancelled.

    Work is given a `Stop` to check, and must touch nothing that the session may change.
    """

    def __init__(self, runner: TaskRunner) -> None:
        self.failed: Event[[str]] = Event()  # in place of an answer: a sentence for the player
        self._runner = runner
        self._stop: Stop | None = None  # of the work under way

    @property
    def busy(self) -> bool:
        return self._stop is not None

    def start(self, work: Callable[[Stop], T], done: Callable[[T], object]) -> None:
        def finish(result: T) -> None:
            self._stop = None
            done(result)

        def run(stop: Stop) -> None:
            try:
                result = work(stop)
            except Exception as error:
                self.post(stop, self._fail, error)
            else:
                self.post(stop, finish, result)

        self.cancel()
        self._stop = self._runner.start(run)

    def cancel(self) -> None:
        if self._stop:
            self._stop.set()
            self._stop = None

    def post(self, stop: Stop, listener: Callable[[T], object], value: T) -> None:
        """From the work that was given `stop`: report progress to the session's thread."""
        self._runner.post(partial(self._deliver, stop, listener, value))

    def _deliver(self, stop: Stop, listener: Callable[[T], object], value: T) -> None:
        if stop is self._stop:
            listener(value)

    def _fail(self, error: Exception) -> None:
        self._stop = None
        if isinstance(error, MemoryError):
            self.failed.emit(tr("The search failed: it ran out of memory."))
        else:
            self.failed.emit(tr("The search failed: {error}.", error=repr(error)))
        raise error  # on the session's thread, where it is reported
