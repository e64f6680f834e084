"""A page of settings, each with a line that says what it does."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QRadioButton, QWidget

from patiently.qt.dialogs.controls import Switch
from patiently.qt.widgets import STRETCH, hbox, label, vbox

_NOTE_INDENT = 46


class OptionsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows = vbox(spacing=1)
        self.setLayout(vbox(self.rows, STRETCH, margins=(2, 12, 6, 0)))

    def note(self, text: str, indent: int = 0) -> None:
        note = label(text, "note", wrap=True)
        note.setIndent(indent)
        self.rows.addWidget(note)
        self.rows.addSpacing(10)

    def switch(self, title: str, about: str, on: bool, changed: Callable[[bool], object]) -> None:
        switch = Switch(title, on)
        switch.setAccessibleDescription(about)
        switch.toggled.connect(changed)
        self.rows.addWidget(switch)
        self.note(about, _NOTE_INDENT)

    def choice(
        self,
        title: str,
        about: str,
        labels: Mapping[str, str],
        chosen: str,
        changed: Callable[[str], object],
    ) -> dict[str, QRadioButton]:
        group, radios = QWidget(), {}
        group.setAccessibleName(title)
        row = hbox(margins=(0, 0, 0, 0))
        group.setLayout(row)
        for value, text in labels.items():
            radio = radios[value] = QRadioButton(text)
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
        return radios
