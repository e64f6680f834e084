"""Tells the coach when what it was asked about has left the table."""

from PySide6.QtCore import QObject, Signal

from patiently.core.position import Position
from patiently.play.game import Game
from patiently.ui.background import Errand
from patiently.ui.host import Host


class Presence(QObject):
    moved = Signal()  # another position, another game, or none

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self.host, self.dealer = host, host.window.table.dealer
        self.game: Game | None = None
        self._position: Position | None = None
        self.dealer.refreshed.connect(self._look)
        host.window.closing.connect(self._look)

    def errand(self) -> Errand:
        """For a question about the position on the table. A move or Esc withdraws it."""
        errand = Errand(self)
        self.moved.connect(errand.cancel)
        self.dealer.cancelled.connect(errand.cancel)
        errand.failed.connect(self.dealer.advise)
        return errand

    def _look(self) -> None:
        game = self.host.game
        position = game.position if game else None
        if game is not self.game or position is not self._position:
            self.game, self._position = game, position
            self.moved.emit()
