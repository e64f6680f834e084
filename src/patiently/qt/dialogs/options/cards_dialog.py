"""The deck and the back on a sheet of their own."""

from PySide6.QtWidgets import QWidget

from patiently.qt.dialogs.controls import scrolling
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.options.cards import CardsPage
from patiently.session.settings import Settings


class CardsDialog(Dialog):
    def __init__(self, settings: Settings, game: str | None = None) -> None:
        super().__init__("Cards", 776, 660)
        self._settings, self._draft = settings, settings.draft()
        self.cards = CardsPage(self._draft, game, back_width=52)
        self.body.addWidget(scrolling(self.cards))
        self.add_button("Cancel", self.reject)
        self.add_button("OK", self._keep, default=True)

    def first_focus(self) -> QWidget:
        return self.cards.rack

    def _keep(self) -> None:
        self._settings.save(self._draft)
        self.accept()
