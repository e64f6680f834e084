"""A progress bar with Cancel, for work on a player's data that can take seconds."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from patiently.core.translation import tr
from patiently.formats.progress import CancelledError, ProgressCallback
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.theme import THEME

T = TypeVar("T")

SHOW_AFTER = 0.2  # seconds; work that ends sooner shows no dialog
_STYLE = """
QProgressBar {{ background: {field}; border: 1px solid {border}; border-radius: 4px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
"""


class ProgressDialog(Dialog):
    """Runs work on a thread. Closing the dialog in any way stops it, unless it is too late."""

    def __init__(
        self,
        title: str,
        work: Callable[[ProgressCallback], T],
        ended: Callable[[Callable[[], T]], object],
    ) -> None:
        """`ended` is given a function that returns the work's result, or raises its error."""
        super().__init__(title)
        self._fraction, self._cancelled = 0.0, threading.Event()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(title)
        self.bar.setStyleSheet(_STYLE.format_map(vars(THEME)))
        self.body.addWidget(self.bar)
        self._cancel = self.add_button(tr("Cancel"), self.reject)
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._poll)
        pool = ThreadPoolExecutor(1)
        self._work = future = pool.submit(work, self._progress)
        pool.shutdown(wait=False)
        self._ended: Callable[[], object] = lambda: ended(future.result)

    def run(self, show: Callable[[Dialog], object]) -> None:
        if wait([self._work], SHOW_AFTER).done:
            self._ended()
        else:
            show(self)
            self._timer.start()

    def reject(self) -> None:
        """The dialog stays until the work has stopped, so that the window need not wait."""
        self._cancelled.set()
        self._cancel.setEnabled(False)

    def done(self, result: int) -> None:
        self._timer.stop()
        self._cancelled.set()
        wait([self._work])
        super().done(result)
        self._ended()

    def _progress(self, fraction: float) -> None:
        if self._cancelled.is_set():
            raise CancelledError("cancelled")
        self._fraction = fraction

    def _poll(self) -> None:
        self.bar.setValue(round(100 * self._fraction))
        if self._work.done():
            self.accept()
