"""A dialog that lies within the window."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from patiently.qt.dialogs.stack import DialogStack
from patiently.qt.theme import set_style_role
from patiently.qt.widgets import button, label, press_on_enter


class Dialog(QDialog):
    """A title, a body to fill, and a row of buttons. Esc rejects it."""

    def __init__(self, title: str, width: int = 440, height: int = 0) -> None:
        super().__init__()
        set_style_role(self, "panel")
        self.setAccessibleName(title)
        self._wanted = QSize(width, height)
        self.title = label(title, "title", wrap=True)
        self.body = QVBoxLayout()
        self.buttons = QHBoxLayout()
        self.buttons.addStretch()
        whole = QVBoxLayout(self)
        whole.setContentsMargins(22, 16, 22, 16)
        whole.setSpacing(12)
        whole.addWidget(self.title)
        whole.addLayout(self.body, 1)
        whole.addLayout(self.buttons)

    def add_button(
        self, text: str, pressed: Callable[[], object], default: bool = False, aside: bool = False
    ) -> QPushButton:
        """Add a button at the right end of the row or, if `aside`, at the left."""
        made = button(text, pressed)
        self.buttons.insertWidget(0 if aside else -1, made)
        made.setDefault(default)
        return made

    def first_focus(self) -> QWidget:
        """Where the keyboard starts: the default button, unless a sheet knows better."""
        return next((each for each in self.findChildren(QPushButton) if each.isDefault()), self)

    def open_above(self, dialog: "Dialog") -> None:
        dialogs = self.parentWidget()
        assert isinstance(dialogs, DialogStack)
        dialogs.open(dialog)

    def size_within(self, room: QSize) -> QSize:
        width = min(max(self._wanted.width(), self.minimumSizeHint().width()), room.width())
        natural = (
            self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        )
        return QSize(width, min(self._wanted.height() or natural, room.height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_on_enter(self, event):
            super().keyPressEvent(event)
