"""Watch: the coach plays on by its own hints, until any click or key."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from patiently.ui.coach.hints import NO_HINT, seek_hints
from patiently.ui.coach.presence import Presence
from patiently.ui.curtain import BOSS_KEY
from patiently.ui.preferences import WATCH_SPEEDS

if TYPE_CHECKING:
    from patiently.coach.hints import Hint

_WATCHING = "Watching: click to stop."


class Demonstration(QObject):
    def __init__(self, presence: Presence) -> None:
        super().__init__(presence)
        self._window, self._dealer = presence.host.window, presence.dealer
        self._errand = presence.errand()
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._make_move)
        self.running = False
        self._moving = False
        presence.moved.connect(self._moved)
        self._errand.failed.connect(self._halt)
        self._dealer.cancelled.connect(self._halt)
        self._window.use_changed.connect(self._use_changed)

    def start(self) -> None:
        self._dealer.cancel()
        self.running = True
        if app := QApplication.instance():
            app.installEventFilter(self)
        self._think()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The key, or the click on the cards, that stops it does nothing else."""
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(watched, QWidget):
            self._dealer.cancel()
            return watched is self._dealer.view
        if not isinstance(event, QKeyEvent) or event.key() == BOSS_KEY:
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self._dealer.cancel()
        event.accept()  # which keeps it from being taken for a shortcut
        return True

    def _halt(self) -> None:
        self.running = False
        self._pause.stop()
        if app := QApplication.instance():
            app.removeEventFilter(self)

    def _use_changed(self) -> None:
        if self.running and self._window.covered:
            self._dealer.cancel()

    def _moved(self) -> None:
        if not self._moving:
            self._halt()

    def _think(self) -> None:
        self._dealer.advise(_WATCHING)
        seek_hints(self._errand, self._dealer.game, self._point)

    def _point(self, hints: list["Hint"]) -> None:
        if not hints:
            self._halt()
            self._dealer.advise(NO_HINT)
            return
        self._dealer.mark_assisted()
        self._dealer.advise(f"{_WATCHING} {hints[0].why}", hints[0].move)
        self._pause.start(WATCH_SPEEDS[self._dealer.preferences.watch_speed])

    def _make_move(self) -> None:
        self._dealer.mark_watched()
        self._moving = True
        made = self._dealer.take_advice()
        self._moving = False
        if made and self.running and not self._dealer.game.won:
            self._think()
        else:
            self._halt()
