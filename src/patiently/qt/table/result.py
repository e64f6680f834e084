"""The panel that ends a game. It blocks nothing, so that the last move can still be undone."""

from collections.abc import Mapping
from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from patiently.qt.theme import set_style_role
from patiently.qt.widgets import button, label, press_on_enter
from patiently.session.ending import Ending, Offer

_IGNORE_KEYS_SECONDS = 0.7
_PRESS_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class ResultPanel(QFrame):
    toggled = Signal()

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        set_style_role(self, "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.title = label(role="title")
        self.detail = label(role="note")
        self.buttons: dict[Offer, QPushButton] = {}
        self._row = QHBoxLayout()
        self._in_middle = False
        self._ignore_keys_until = 0.0
        whole = QVBoxLayout(self)
        whole.setContentsMargins(24, 14, 24, 16)
        for words in (self.title, self.detail):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            whole.addWidget(words)
        whole.addSpacing(4)
        whole.addLayout(self._row)
        self.hide()

    def show_ending(self, ending: Ending, actions: Mapping[Offer, QAction]) -> None:
        """Show the result and what to do next."""
        won, title, detail, offers, default = ending
        self.title.setText(title)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.setAccessibleName(f"{title} {detail}".strip())
        if {offer: each.text() for offer, each in self.buttons.items()} != offers:
            for old in self.buttons.values():
                self._row.removeWidget(old)
                old.hide()
                old.deleteLater()
            self.buttons = {o: button(words, actions[o].trigger) for o, words in offers.items()}
            for new in self.buttons.values():
                self._row.addWidget(new)
                new.installEventFilter(self)
                new.show()
        self._in_middle = won
        self._ignore_keys_until = monotonic() + _IGNORE_KEYS_SECONDS * won
        self.buttons[default].setDefault(True)
        self.show()
        self.setFocusProxy(self.buttons[default])
        self.centre()
        self.toggled.emit()

    def dismiss(self) -> None:
        self.hide()
        self.toggled.emit()

    def centre(self) -> None:
        if table := self.parentWidget():
            self.adjustSize()
            spare = table.size() - self.size()
            self.move(
                spare.width() // 2, spare.height() // 2 if self._in_middle else spare.height() - 20
            )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A key held down, or pressed once too often for the last cards, must not deal anew."""
        if not isinstance(event, QKeyEvent) or event.key() not in _PRESS_KEYS:
            return False
        return event.isAutoRepeat() or monotonic() < self._ignore_keys_until

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_on_enter(self, event)
