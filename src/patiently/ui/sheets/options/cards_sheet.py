"""The deck and the back on a sheet of their own."""

from PySide6.QtWidgets import QWidget

from patiently.ui.setup import Setup
from patiently.ui.sheets.controls import scrolling
from patiently.ui.sheets.options.cards import CardsPage
from patiently.ui.sheets.sheet import Sheet


class CardsSheet(Sheet):
    def __init__(self, setup: Setup, game: str | None = None) -> None:
        super().__init__("Cards", 776, 660)
        self._setup, self._draft = setup, setup.draft()
        self.cards = CardsPage(self._draft, game, back_width=52)
        self.body.addWidget(scrolling(self.cards))
        self.add_button("Cancel", self.reject)
        self.add_button("OK", self._keep, default=True)

    def first_focus(self) -> QWidget:
        return self.cards.rack

    def _keep(self) -> None:
        self._setup.keep(self._draft)
        self.accept()
