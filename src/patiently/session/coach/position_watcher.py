"""Tells the coach when the position that it was asked about has left the table."""

from collections.abc import Callable

from patiently.core.position import Position
from patiently.play.game import Game
from patiently.session.controller import TableController
from patiently.session.events import Event
from patiently.session.interfaces import TaskRunner
from patiently.session.tasks import BackgroundTask


class PositionWatcher:
    def __init__(
        self, controller: TableController, open_game: Callable[[], Game | None], runner: TaskRunner
    ) -> None:
        self.changed: Event[[]] = Event()  # another position, another game, or none
        self.controller, self.runner = controller, runner
        self.game: Game | None = None
        self._open_game = open_game
        self._position: Position | None = None
        controller.refreshed.connect(self._check)

    def new_task(self) -> BackgroundTask:
        """For a question about the position on the table. A move or Esc cancels it."""
        task = BackgroundTask(self.runner)
        self.changed.connect(task.cancel)
        self.controller.cancelled.connect(task.cancel)
        task.failed.connect(self.controller.advise)
        return task

    def _check(self) -> None:
        game = self._open_game()
        position = game.position if game else None
        if game is not self.game or position is not self._position:
            self.game, self._position = game, position
            self.changed.emit()
