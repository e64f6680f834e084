"""A dialog that lies within the window."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from patiently.qt.dialogs.stack import DialogStack
from patiently.qt.theme import set_style_role
from patiently.qt.widgets import STRETCH, button, hbox, label, press_on_enter, vbox


class Dialog(QDialog):
    """A title, a body to fill, and a row of buttons. Esc rejects it."""

    def __init__(self, title: str, width: int = 440, height: int = 0) -> None:
        super().__init__()
        set_style_role(self, "panel")
        self.setAccessibleName(title)
        self._wanted_size = QSize(width, height)
        self.title = label(title, "title", wrap=True)
        self.body, self.buttons = vbox(), hbox(STRETCH)
        parts = self.title, (self.body, 1), self.buttons
        self.setLayout(vbox(*parts, spacing=12, margins=(22, 16, 22, 16)))

    def add_button(
        self, text: str, pressed: Callable[[], object], default: bool = False, left: bool = False
    ) -> QPushButton:
        """Add a button at the right end of the row or, if `left`, at the left end."""
        added = button(text, pressed)
        self.buttons.insertWidget(0 if left else -1, added)
        added.setDefault(default)
        return added

    def first_focus(self) -> QWidget:
        """Where the keyboard starts: the default button, unless a subclass chooses otherwise."""
        return next((each for each in self.findChildren(QPushButton) if each.isDefault()), self)

    def open_above(self, dialog: "Dialog") -> None:
        dialogs = self.parentWidget()
        assert isinstance(dialogs, DialogStack)
        dialogs.open(dialog)

    def size_within(self, available: QSize) -> QSize:
        width = min(
            max(self._wanted_size.width(), self.minimumSizeHint().width()), available.width()
        )
        natural = (
            self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        )
        return QSize(width, min(self._wanted_size.height() or natural, available.height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_on_enter(self, event):
            super().keyPressEvent(event)
