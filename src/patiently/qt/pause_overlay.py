"""Pause and the boss key: a cover over the whole window, lifted by the next click or key."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWindow
from PySide6.QtWidgets import QApplication, QToolTip, QWidget
from shiboken6 import isValid

from patiently.qt.theme import THEME

BOSS_KEY = Qt.Key.Key_F12
_BOTH = Qt.MouseButton.LeftButton | Qt.MouseButton.RightButton
_MODIFIERS = (Qt.Key.Key_Alt, Qt.Key.Key_Control, Qt.Key.Key_Meta, Qt.Key.Key_Shift)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


def is_boss_key(event: QEvent) -> bool:
    if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
        return event.button() == Qt.MouseButton.MiddleButton or event.buttons() & _BOTH == _BOTH
    return isinstance(event, QKeyEvent) and is_key_press(event) and event.key() == BOSS_KEY


def is_key_press(event: QKeyEvent) -> bool:
    """Of a key that has just gone down. Alt and the like only begin a chord or a window switch."""
    fresh = event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat()
    return fresh and event.key() not in _MODIFIERS


class PauseOverlay(QWidget):
    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.blank = False
        self._hidden: list[QWindow] = []
        self._lifted_by_click = False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def listen(self) -> None:
        """To every window, since the boss key must work over menus and file dialogs too."""
        if app := QApplication.instance():
            app.installEventFilter(self)

    def pause(self) -> None:
        from patiently.qt.announcements import announce

        self._draw(blank=False)
        announce(self, "Paused. Press any key to go on.")

    def boss(self) -> None:
        while popup := QApplication.activePopupWidget():
            popup.close()
        QToolTip.hideText()
        for window in QApplication.topLevelWindows():
            if window.isVisible() and window != self.window().windowHandle():
                window.hide()
                if window.type() != Qt.WindowType.ToolTip:
                    self._hidden.append(window)
        self._draw(blank=True)

    def lift(self) -> None:
        self.blank = False
        self.hide()
        self.changed.emit()
        for window in self._hidden:
            if isValid(window):
                window.show()
                window.requestActivate()
        self._hidden.clear()

    def _draw(self, blank: bool) -> None:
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
            self.boss()
            return True
        if isinstance(event, QMouseEvent):
            return self._swallows_mouse(event)
        if self.isHidden():
            return False
        if is_key_press(event):
            self.lift()
        return True

    def _swallows_mouse(self, event: QMouseEvent) -> bool:
        """The click that lifts the curtain does nothing else."""
        if self.isHidden():
            if event.type() == QEvent.Type.MouseButtonPress:
                self._lifted_by_click = False
            return self._lifted_by_click and event.type() != QEvent.Type.MouseMove
        if event.type() == QEvent.Type.MouseButtonPress and event.buttons() == event.button():
            self._lifted_by_click = True
            self.lift()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), QColor("black" if self.blank else THEME.bar))
        if not self.blank:
            font = painter.font()
            painter.setPen(QColor(THEME.muted))
            words = self.rect().translated(0, 36)
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, "Click or press a key to go on")
            font.setPointSize(28)
            painter.setFont(font)
            painter.setPen(QColor(THEME.text))
            painter.drawText(self.rect().translated(0, -12), Qt.AlignmentFlag.AlignCenter, "Paused")
