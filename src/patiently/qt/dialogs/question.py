"""Sheets that say one thing, or ask one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.qt.announcements import announce
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.widgets import label
from patiently.session.interfaces import Answer, Question, notice
from patiently.text.words import capitalised


class QuestionDialog(Dialog):
    """Each answer closes the dialog and then acts. Esc cancels."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.title)
        self.setAccessibleDescription(question.text)
        self.text = label(question.text, wrap=True)
        self.body.addWidget(self.text)
        has_default = any(answer.default for answer in question.answers)
        self.add_button(question.cancel, self.reject, default=not has_default)
        for words, action, default in question.answers:
            self.add_button(words, partial(self._answer, action), default)

    def _answer(self, act: Callable[[], object]) -> None:
        self.accept()
        act()


def message(title: str, text: str) -> QuestionDialog:
    return QuestionDialog(notice(title, text))


def confirmation(title: str, text: str, answer: str, act: Callable[[], object]) -> QuestionDialog:
    """The question before something that cannot be undone. Enter cancels."""
    text = tr("{warning} This cannot be undone.", warning=text)
    return QuestionDialog(Question(title, text, [Answer(answer, act)]))


class TextPrompt(Dialog):
    """Asks for a line of text, and stays open to say why if `take` raises InputError."""

    def __init__(
        self, title: str, text: str, take: Callable[[str], object], start: str = "", ok: str = "OK"
    ) -> None:
        super().__init__(title)
        self._take = take
        self.entry = QLineEdit(start)
        self.entry.setAccessibleName(text)
        self.entry.selectAll()
        self.error = label(role="error", wrap=True)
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
            self.error.setText(capitalised(str(error)))
            self.error.show()
            self.entry.setFocus()
            announce(self, self.error.text())
        else:
            self.accept()
