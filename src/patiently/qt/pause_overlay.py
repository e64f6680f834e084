"""Pause and the boss key: a cover over the whole window, removed by the next click or key."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWindow
from PySide6.QtWidgets import QApplication, QToolTip, QWidget
from shiboken6 import isValid

from patiently.core.translation import tr
from patiently.qt.theme import THEME
from patiently.qt.widgets import draw_text

BOSS_KEY = Qt.Key.Key_F12
_BOTH_BUTTONS = Qt.MouseButton.LeftButton | Qt.MouseButton.RightButton
_MODIFIERS = (Qt.Key.Key_Alt, Qt.Key.Key_Control, Qt.Key.Key_Meta, Qt.Key.Key_Shift)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


def is_boss_key(event: QEvent) -> bool:
    if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
        return (
            event.button() == Qt.MouseButton.MiddleButton
            or event.buttons() & _BOTH_BUTTONS == _BOTH_BUTTONS
        )
    return isinstance(event, QKeyEvent) and is_key_press(event) and event.key() == BOSS_KEY


def is_key_press(event: QKeyEvent) -> bool:
    """True as a key goes down, but not for Alt and the like, which only begin a shortcut."""
    fresh = event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat()
    return fresh and event.key() not in _MODIFIERS


class PauseOverlay(QWidget):
    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.blank = False
        self._hidden_windows: list[QWindow] = []
        self._resumed_by_click = False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def filter_all_input(self) -> None:
        """Of every window, since the boss key must work over menus and file dialogs too."""
        if app := QApplication.instance():
            app.installEventFilter(self)

    def pause(self) -> None:
        from patiently.qt.announcements import announce

        self._cover(blank=False)
        announce(self, tr("Paused. Press any key to go on."))

    def blank_window(self) -> None:
        while popup := QApplication.activePopupWidget():
            popup.close()
        QToolTip.hideText()
        for window in QApplication.topLevelWindows():
            if window.isVisible() and window != self.window().windowHandle():
                window.hide()
                if window.type() != Qt.WindowType.ToolTip:
                    self._hidden_windows.append(window)
        self._cover(blank=True)

    def resume(self) -> None:
        self.blank = False
        self.hide()
        self.changed.emit()
        for window in self._hidden_windows:
            if isValid(window):
                window.show()
                window.requestActivate()
        self._hidden_windows.clear()

    def _cover(self, blank: bool) -> None:
        self.blank = blank
        self.setGeometry(self.window().rect())
        self.show()
        self.raise_()
        self.changed.emit()
        self.repaint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Each input event reaches a window first, and only then a widget.
        if not isinstance(event, QMouseEvent | QKeyEvent) or not isinstance(watched, QWindow):
            return False
        if not self.blank and is_boss_key(event):
            self.blank_window()
            return True
        if isinstance(event, QMouseEvent):
            return self._filter_mouse(event)
        if self.isHidden():
            return False
        if is_key_press(event):
            self.resume()
        return True

    def _filter_mouse(self, event: QMouseEvent) -> bool:
        """The click that removes the overlay does nothing else."""
        if self.isHidden():
            if event.type() == QEvent.Type.MouseButtonPress:
                self._resumed_by_click = False
            return self._resumed_by_click and event.type() != QEvent.Type.MouseMove
        if event.type() == QEvent.Type.MouseButtonPress and event.buttons() == event.button():
            self._resumed_by_click = True
            self.resume()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), QColor("black" if self.blank else THEME.bar))
        if not self.blank:
            centre, font = Qt.AlignmentFlag.AlignCenter, painter.font()
            advice = tr("Click or press a key to go on")
            draw_text(painter, self.rect().translated(0, 36), centre, advice, THEME.muted)
            font.setPointSize(28)
            painter.setFont(font)
            draw_text(painter, self.rect().translated(0, -12), centre, tr("Paused"), THEME.text)
