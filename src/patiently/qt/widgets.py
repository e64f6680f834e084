"""Small widgets that many screens use."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QKeyEvent, QKeySequence, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from patiently.qt.theme import THEME, set_style_role


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label that shows its text as it is, so that no name can turn into markup."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    if role:
        set_style_role(made, role)
    return made


def button(text: str, pressed: Callable[[], object]) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: pressed())
    return made


def paint_focus_ring(painter: QPainter, widget: QWidget, radius: float) -> None:
    """For a widget that paints itself."""
    if widget.hasFocus():
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(THEME.text), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1, 1, -1, -1), radius, radius)


def menu_action(owner: QObject, text: str, act: Callable[[], object], *keys: str) -> QAction:
    made = QAction(text, owner, autoRepeat=False)
    made.setShortcuts([QKeySequence(key) for key in keys])
    made.triggered.connect(lambda: act())
    return made


def press_on_enter(within: QWidget, event: QKeyEvent) -> bool:
    """Let Enter press the focused button, as Space does; false if the key was not for that."""
    focused = within.focusWidget()
    enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    if enter and isinstance(focused, QAbstractButton) and not focused.isCheckable():
        focused.click()
        return True
    return False


class MessageLabel(QLabel):
    """Plain text on up to two lines, which never makes its window any larger."""

    important_text_shown = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def set_text(self, text: str, important: bool) -> None:
        if text != self.text():
            self.setText(text)
            set_style_role(self, "heading" if important else "note")
            self.style().polish(self)
            if important:
                self.important_text_shown.emit(text)

    def hasHeightForWidth(self) -> bool:  # noqa: N802
        return False
