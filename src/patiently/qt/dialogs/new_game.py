"""New Game: what kind of deal this one, and every later New, should be."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from patiently.analysis.deals import is_graded
from patiently.core.rules import Rules
from patiently.core.translation import tr, trc
from patiently.play.record import Grade
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.widgets import label
from patiently.session.preferences import ANY_DEAL, WINNABLE

_CHOICES = {
    WINNABLE: (tr("Winnable"), tr("The solver has found a way to win it.")),
    Grade.EASY: (tr("Winnable and easy"), tr("Sensible play wins these most often.")),
    Grade.MEDIUM: (tr("Winnable and medium"), tr("Between the two.")),
    Grade.HARD: (tr("Winnable and hard"), tr("Sensible play wins these least often.")),
    ANY_DEAL: (tr("Any deal"), tr("As the cards fall: it may be impossible.")),
}
_NOTE_INDENT = 28


class NewGameDialog(Dialog):
    chosen = Signal(str)
    daily_requested = Signal()

    def __init__(self, rules: Rules, current: str) -> None:
        super().__init__(tr("New game of {game}", game=rules.title))
        offered = [each for each in _CHOICES if is_graded(rules) or not isinstance(each, Grade)]
        self.choices = {str(each): QRadioButton(_CHOICES[each][0]) for each in offered}
        self.body.setSpacing(0)
        for choice, button in self.choices.items():
            button.setAccessibleDescription(_CHOICES[choice][1])
            note = label(_CHOICES[choice][1], "note", wrap=True)
            note.setIndent(_NOTE_INDENT)
            self.body.addWidget(button)
            self.body.addWidget(note)
            self.body.addSpacing(7)
        self.choices.get(current, self.choices[WINNABLE]).setChecked(True)
        self.body.addWidget(
            label(tr("In this game, New keeps to your choice from now on."), "note")
        )
        self.add_button(tr("Daily deal…"), self._daily, left=True)
        self.add_button(tr("Cancel"), self.reject)
        self.add_button(trc("verb", "Deal"), self._deal, default=True)

    @property
    def choice(self) -> str:
        return next(choice for choice, button in self.choices.items() if button.isChecked())

    def first_focus(self) -> QWidget:
        return self.choices[self.choice]

    def _deal(self) -> None:
        self.accept()
        self.chosen.emit(self.choice)

    def _daily(self) -> None:
        self.reject()
        self.daily_requested.emit()
