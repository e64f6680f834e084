"""While the table is at rest, draws the rest of the pack for later moves and launches."""

from PySide6.QtCore import QObject, QTimer

from patiently.ui.table.view import TableView

_SETTLED_MS = 1200  # so that a size in passing is not worth the work
_BETWEEN_MS = 10  # one card at a time, so that input never waits for more


class AlbumFiller(QObject):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._add_one)
        view.redrawn.connect(self._wait)
        view.shown.connect(self._wait)
        self._wait()

    @property
    def busy(self) -> bool:
        return self._next.isActive()

    def _wait(self) -> None:
        self._next.start(_SETTLED_MS)

    def _add_one(self) -> None:
        if self._view.stirred:
            self._wait()
        elif self._view.isVisible() and self._view.pictures.fill_album():
            self._next.start(_BETWEEN_MS)
