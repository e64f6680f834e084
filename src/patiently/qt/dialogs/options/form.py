"""A page of settings, each with a line that says what it does."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QHBoxLayout, QRadioButton, QVBoxLayout, QWidget

from patiently.qt.dialogs.controls import Switch
from patiently.qt.widgets import label

_UNDER_SWITCH = 46


class Form(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows = QVBoxLayout()
        self.rows.setSpacing(1)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(2, 12, 6, 0)
        whole.addLayout(self.rows)
        whole.addStretch()

    def note(self, text: str, indent: int = 0) -> None:
        words = label(text, "note", wrap=True)
        words.setIndent(indent)
        self.rows.addWidget(words)
        self.rows.addSpacing(10)

    def switch(self, title: str, about: str, on: bool, changed: Callable[[bool], object]) -> Switch:
        made = Switch(title, on)
        made.setAccessibleDescription(about)
        made.toggled.connect(changed)
        self.rows.addWidget(made)
        self.note(about, _UNDER_SWITCH)
        return made

    def choice(
        self,
        title: str,
        about: str,
        labels: Mapping[str, str],
        chosen: str,
        changed: Callable[[str], object],
    ) -> None:
        group = QWidget()
        group.setAccessibleName(title)
        row = QHBoxLayout(group)
        row.setContentsMargins(0, 0, 0, 0)
        for value, words in labels.items():
            radio = QRadioButton(words)
            radio.setChecked(value == chosen)
            radio.toggled.connect(lambda on, value=value: on and changed(value))
            row.addWidget(radio)
        row.addStretch()
        self.rows.addWidget(label(title, "heading"))
        self.rows.addWidget(group)
        if about:
            self.note(about)
        else:
            self.rows.addSpacing(6)
