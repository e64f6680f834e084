"""What this program is, whom it thanks, and its serial number."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QVBoxLayout

from patiently import __version__
from patiently.core.errors import InputError
from patiently.engine.search import is_compiled
from patiently.qt import registration_form
from patiently.qt.art.icon import app_icon
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.files import ask_to_save
from patiently.qt.dialogs.question import message
from patiently.qt.theme import THEME
from patiently.qt.widgets import label
from patiently.store import Store
from patiently.text.words import capitalised

_LICENCE = "Free software under the MIT licence.\n© 2026 The Patiently authors."
_CREDITS = (
    "Patiently follows two shareware collections: Solitaire Suite (1994) by Randy Rasa, and"
    " Solitaire Game Pak (1991) by R. David Sisemore. The choice of games and many good ideas are"
    " theirs. The code, cards, words and sounds are new."
)
_KEEPSAKE = (
    "A keepsake from those days: every game is free and complete without it. The command"
    " “patiently register” makes a code for each game, to enter in the launcher's options."
)


class AboutDialog(Dialog):
    def __init__(self, store: Store) -> None:
        super().__init__("About Patiently", width=540)
        self._serial = store.serial
        self.body.setSpacing(6)
        self.body.addLayout(self._masthead())
        for heading, text in {"With thanks": _CREDITS, "Registration": _KEEPSAKE}.items():
            self.body.addSpacing(8)
            self.body.addWidget(label(heading, "heading"))
            self.body.addWidget(label(text, wrap=True))
        self.serial = label(store.serial, "title")
        self.serial.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.serial.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        ring = "QLabel {{ border: 2px solid transparent; }} :focus {{ border-color: {text}; }}"
        self.serial.setStyleSheet(ring.format(text=THEME.text))
        self.serial.setCursor(Qt.CursorShape.IBeamCursor)
        self.serial.setAccessibleDescription("Serial number")
        self.body.addSpacing(6)
        self.body.addWidget(label("Your serial number", "note"))
        self.body.addWidget(self.serial)
        self.body.addSpacing(6)
        self.add_button("Save form as PDF…", self._ask_where, aside=True)
        self.add_button("Print form…", self._ask_which_printer, aside=True)
        self.add_button("Close", self.accept, default=True)

    def _masthead(self) -> QHBoxLayout:
        icon = QLabel()
        icon.setPixmap(app_icon().pixmap(QSize(72, 72), self.devicePixelRatioF()))
        words = QVBoxLayout()
        words.addStretch()
        search = "the compiled solver" if is_compiled() else "the slower reference search"
        words.addWidget(label(f"Version {__version__}, with {search}"))
        words.addWidget(label(_LICENCE, "note"))
        words.addStretch()
        masthead = QHBoxLayout()
        masthead.addWidget(icon)
        masthead.addSpacing(8)
        masthead.addLayout(words, 1)
        return masthead

    def _ask_where(self) -> None:
        title = "Save the registration form"
        ask_to_save(self, title, "PDF files (*.pdf)", "Patiently registration", self._save)

    def _save(self, path: Path) -> None:
        try:
            registration_form.save(self._serial, path)
        except InputError as error:
            self.open_above(message("The form was not saved", str(error)))

    def _ask_which_printer(self) -> None:
        try:
            from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # slow, and seldom wanted
        except ImportError:
            advice = "This system cannot print from Patiently. Save the form as a PDF instead."
            self.open_above(message("The form was not printed", advice))
            return
        self._printer = QPrinter()  # the dialog does not own it
        dialog = QPrintDialog(self._printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self._print)
        QDialog.open(dialog)  # PySide hides the plain open() behind one that wants a slot's name

    def _print(self, accepted: int) -> None:
        try:
            if accepted:
                registration_form.print_on(self._serial, self._printer)
        except InputError as error:
            self.open_above(message("The form was not printed", f"{capitalised(str(error))}."))
