"""The keys that read the table out, and the wait for a screen reader to appear."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAction

from patiently.ui.coach.lamp import Lamp
from patiently.ui.host import Host
from patiently.ui.voice import echo
from patiently.ui.widgets import menu_action

if TYPE_CHECKING:
    from patiently.ui.access.commentator import Commentator
    from patiently.ui.access.readings import Readings


class Narrator(QObject):
    """It imports and makes nothing more until a key or a reader asks."""

    def __init__(self, host: Host, lamp: Lamp, finish: QAction) -> None:
        super().__init__(host.window)
        self._host, self._lamp, self._finish = host, lamp, finish
        self._dealer = host.window.table.dealer
        self._commentator: Commentator | None = None
        self._again = self._action("&Echo the Announcement", "E", lambda: echo(host.window))
        self.actions = [  # for the Help menu
            self._action("Read the &Table", "T", lambda: self._readings().table()),
            self._action("List the &Legal Moves", "A", lambda: self._readings().moves()),
            self._action("Read This &Pile", "C", lambda: self._readings().pile()),
            self._action("Read the &Score", "I", lambda: self._readings().score()),
            self._again,
        ]
        self._dealer.view.setAccessibleName("Card table")
        # PySide cannot observe a reader starting, but every key and change of window refreshes.
        self._dealer.refreshed.connect(self._refresh)
        self._dealer.played.connect(self._played)
        self._refresh()

    def _action(self, text: str, key: str, act: Callable[[], object]) -> QAction:
        def read() -> None:
            self._refresh()
            act()

        return menu_action(self, text, read, key)

    def _refresh(self) -> None:
        if self._commentator is None and self._host.game and QAccessible.isActive():
            from patiently.ui.access.commentator import Commentator

            self._commentator = Commentator(self._host, self._lamp, self._finish)
        for action in self.actions:
            action.setEnabled(self._host.game is not None)
        self._again.setVisible(self._commentator is not None)

    def _played(self, *news: Any) -> None:
        """A move may be the first thing to happen after a reader has started."""
        if self._commentator is None:
            self._refresh()
            if self._commentator:
                self._commentator.note_move(*news)

    def _readings(self) -> "Readings":
        from patiently.ui.access.readings import Readings

        return Readings(self._host)
