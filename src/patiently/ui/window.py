"""The main window: two pages, the sheets above them, and the curtain above all."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QPixmap, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget
from shiboken6 import isValid

from patiently.games import GAMES
from patiently.play.game import Game
from patiently.ui.curtain import Curtain
from patiently.ui.sheets.shade import Shade
from patiently.ui.table.page import TablePage

if TYPE_CHECKING:
    from patiently.ui.launcher import Launcher

NAME = "Patiently"
_MENUS = ("&Game", "&Move", "&Coach", "&Options", "&Help")


class Window(QMainWindow):
    """It holds the screens and knows which is in use. The host decides what they show."""

    use_changed = Signal()
    game_chosen = Signal(str)
    launcher_pressed = Signal(str)
    painted = Signal()
    closing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(560, 460)
        self.menus = {title.strip("&"): self.menuBar().addMenu(title) for title in _MENUS}
        # The table always holds some game; this one is never shown or saved.
        self.table = TablePage(Game(next(iter(GAMES.values()))(), 0))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.table)
        self.setCentralWidget(self._pages)
        self.shade = Shade(self)
        self.curtain = Curtain(self)
        self.may_close: Callable[[], bool] = lambda: True
        self._subject = ""
        self._icon = QIcon()
        self._page: QWidget = self._pages  # until one is turned to
        self._focus: QWidget = self._pages  # where the keyboard returns after a sheet
        self.shade.changed.connect(self._use_changed)
        self.curtain.changed.connect(self._use_changed)
        self._name()

    def furnish(self) -> None:
        """Add what the first frame can do without."""
        from patiently.ui.art.icon import app_icon

        self.table.furnish()
        self._icon = app_icon()
        self._name()

    @cached_property
    def launcher(self) -> "Launcher":
        from patiently.ui.launcher import Launcher

        launcher = Launcher()
        launcher.games.chosen.connect(self.game_chosen)
        launcher.pressed.connect(self.launcher_pressed)
        self._pages.addWidget(launcher)
        return launcher

    @property
    def at_table(self) -> bool:
        return self._page is self.table

    @property
    def covered(self) -> bool:
        return self.shade.top is not None or not self.curtain.isHidden()

    @property
    def in_use(self) -> bool:
        """Whether the player is looking at the table."""
        present = self.isActiveWindow() and not self.isMinimized()
        return self.at_table and present and not self.covered

    def show_launcher(self) -> None:
        self._turn_to(self.launcher, "")

    def show_table(self, title: str) -> None:
        self._turn_to(self.table, title)

    def give_keyboard_to(self, widget: QWidget) -> None:
        """Now or, if the page is covered, as soon as it is not."""
        self._focus = widget
        widget.setFocus()

    def dismiss_all(self) -> None:
        """Close every menu, dialog and sheet, unanswered."""
        from PySide6.QtWidgets import QDialog

        while popup := QApplication.activePopupWidget():
            popup.close()
        for dialog in self.findChildren(QDialog):
            if dialog.isWindow():
                dialog.reject()
        self.shade.close_all()

    def show_waiting(self, waiting: bool) -> None:
        """A deal is being found. Nothing is held up meanwhile."""
        self.setCursor(Qt.CursorShape.BusyCursor if waiting else Qt.CursorShape.ArrowCursor)
        self.table.say("Finding a winnable deal…" if waiting else "")

    def come_forward(self) -> None:
        if not self.curtain.isHidden():
            self.curtain.lift()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def _turn_to(self, page: QWidget, subject: str) -> None:
        turned = page is not self._page
        self._subject, self._page, self._focus = subject, page, page
        self._pages.setCurrentWidget(page)
        if turned:
            self._use_changed()
        else:
            self._name()
        if not self.covered:
            page.setFocus()

    def _use_changed(self) -> None:
        was_covered = not self._pages.isEnabled()
        if self.covered and not was_covered:
            focused = self.focusWidget()
            self._focus = focused if focused and self._pages.isAncestorOf(focused) else self._focus
        # A disabled menu bar also takes its shortcuts with it.
        self.menuBar().setEnabled(not self.covered)
        self._pages.setEnabled(not self.covered)
        self.shade.wake(self.curtain.isHidden())
        self.curtain.raise_()
        if was_covered and not self.covered:
            kept = isValid(self._focus) and self._focus.isVisible()
            (self._focus if kept else self._page).setFocus()
        self._name()
        self.use_changed.emit()

    def _name(self) -> None:
        if self.curtain.blank:
            nothing = QPixmap(16, 16)
            nothing.fill(Qt.GlobalColor.transparent)
            self.setWindowTitle(" ")  # given no title at all, Qt shows the program's name
            self.setWindowIcon(QIcon(nothing))
            return
        self.setWindowTitle(f"{self._subject} – {NAME}" if self._subject else NAME)
        if self.windowIcon().cacheKey() != self._icon.cacheKey():
            self.setWindowIcon(self._icon)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.Enter):
            self.curtain.listen()  # any sooner, and it slows the launch
        if event.type() == QEvent.Type.WindowUnblocked:
            self.activateWindow()  # with no window manager, nothing else returns the keyboard
        if event.type() == QEvent.Type.Paint:
            self.painted.emit()
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self.use_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.curtain.setGeometry(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.may_close():
            self.closing.emit()
        else:
            event.ignore()
