"""Sheets that say one thing, or ask one."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from patiently.core.errors import InputError
from patiently.play.words import sentence
from patiently.ui.sheets.sheet import Sheet
from patiently.ui.voice import announce
from patiently.ui.widgets import label


class Question(Sheet):
    """Each answer closes the sheet and then acts. Esc cancels.

    So does Enter, unless `default` names an answer: one that destroys nothing.
    """

    def __init__(
        self,
        title: str,
        text: str,
        answers: Mapping[str, Callable[[], object]] | None = None,
        cancel: str = "Cancel",
        default: str | None = None,
    ) -> None:
        super().__init__(title)
        self.setAccessibleDescription(text)
        self.text = label(text, wrap=True)
        self.body.addWidget(self.text)
        self.add_button(cancel, self.reject, default=default is None)
        for words, act in (answers or {}).items():
            self.add_button(words, partial(self._answer, act), default=words == default)

    def _answer(self, act: Callable[[], object]) -> None:
        self.accept()
        act()


def message(title: str, text: str) -> Question:
    return Question(title, text, cancel="OK")


class Prompt(Sheet):
    """Asks for a line of text, and stays open to say why if `take` raises InputError."""

    def __init__(
        self, title: str, text: str, take: Callable[[str], object], start: str = "", ok: str = "OK"
    ) -> None:
        super().__init__(title)
        self._take = take
        self.entry = QLineEdit(start)
        self.entry.setAccessibleName(text)
        self.entry.selectAll()
        self.error = label(part="error", wrap=True)
        self.error.hide()
        for widget in (label(text, wrap=True), self.entry, self.error):
            self.body.addWidget(widget)
        self.add_button("Cancel", self.reject)
        self.add_button(ok, self._submit, default=True)

    def first_focus(self) -> QWidget:
        return self.entry

    def _submit(self) -> None:
        try:
            self._take(self.entry.text())
        except InputError as error:
            self.error.setText(sentence(str(error)))
            self.error.show()
            self.entry.setFocus()
            announce(self, self.error.text())
        else:
            self.accept()
