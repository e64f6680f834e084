"""Lines that are read out together, and can then be gone through one by one and acted on."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from patiently.core.translation import tr
from patiently.qt.announcements import announce
from patiently.qt.dialogs.controls import style_list
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.widgets import label
from patiently.text.speech.words import sentences, spell_out

_Row = tuple[str, Callable[[], object]]


class LineListDialog(Dialog):
    """The `key` that opened it closes it."""

    def __init__(self, title: str, note: str, rows: Sequence[_Row], verb: str, key: str) -> None:
        super().__init__(title, width=620, height=190 + 30 * len(rows))
        self._rows = rows
        self.lines = QListWidget()
        style_list(self.lines, title, "5px 8px")
        self.lines.setWordWrap(True)
        self.lines.setTextElideMode(Qt.TextElideMode.ElideNone)
        for text, _ in rows:
            item = QListWidgetItem(text, self.lines)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spell_out(text))
        self.lines.setCurrentRow(0)
        self.lines.itemDoubleClicked.connect(self._choose)
        self.body.addWidget(label(note, "note"))
        self.body.addWidget(self.lines, 1)
        self.add_button(tr("Close"), self.reject)
        self.add_button(verb, self._choose, default=True)
        QShortcut(QKeySequence(key), self, self.reject).setAutoRepeat(False)
        spoken = sentences([note, *(text for text, _ in rows)])
        QTimer.singleShot(0, self, lambda: announce(self, spoken))  # after the focus has come

    def first_focus(self) -> QWidget:
        return self.lines

    def _choose(self) -> None:
        _, action = self._rows[self.lines.currentRow()]
        self.accept()
        action()
