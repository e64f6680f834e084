"""The sheet that holds the pages of options."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from patiently.core.errors import InputError
from patiently.games import GAMES
from patiently.qt.dialogs.clearing import ask_to_clear
from patiently.qt.dialogs.controls import scrolling
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.options.cards import CardsPage
from patiently.qt.dialogs.options.games import GamesPage
from patiently.qt.dialogs.options.look import look_page
from patiently.qt.dialogs.options.pages import assists_page, comfort_page, general_page, rules_page
from patiently.qt.widgets import label
from patiently.session.settings import Settings


class OptionsDialog(Dialog):
    cleared = Signal()

    def __init__(self, settings: Settings, game: str | None) -> None:
        super().__init__(f"{GAMES[game].title} options" if game else "Options", 640, 600)
        self._settings = settings
        draft = self._draft = settings.draft()
        self.games = None if game else GamesPage(self, draft, settings.store.serial)
        self.cards = CardsPage(draft, game, back_width=40)
        pages: dict[str, QWidget | None] = {}
        if game:
            if GAMES[game].offered:
                pages["Rules"] = rules_page(draft, GAMES[game], settings.next_options(game))
            pages["Assists"] = assists_page(draft, GAMES[game])
            self._clear = self.add_button(
                "Clear stats…", partial(self._ask_to_clear, game), aside=True
            )
            self._clear.setEnabled(settings.player_session.results.history_size(game) > 0)
        pages |= {
            "General": general_page(draft, GAMES[game] if game else None),
            "Cards": self.cards,
            "Look": look_page(draft, game, self.cards.deck),
            "Comfort": comfort_page(draft),
            "Games": self.games,
        }

        self.tabs = QTabWidget()
        for title, page in pages.items():
            if page:
                self.tabs.addTab(scrolling(page), title)
        self.error = label(role="error", wrap=True)
        self.error.hide()
        self.body.addWidget(self.tabs)
        self.body.addWidget(self.error)
        self.add_button("Cancel", self.reject)
        self.add_button("OK", self._keep, default=True)

    def first_focus(self) -> QWidget:
        return self.tabs

    def _keep(self) -> None:
        try:
            if self.games:
                self.games.check()
        except InputError as error:
            wrong = self.focusWidget()
            self.tabs.setCurrentIndex(self.tabs.count() - 1)
            wrong.setFocus()
            self.error.setText(str(error))
            self.error.show()
        else:
            self._settings.save(self._draft)
            self.accept()

    def _ask_to_clear(self, game: str) -> None:
        def cleared() -> None:
            self._clear.setEnabled(False)
            self.tabs.setFocus()
            self.cleared.emit()

        self.open_above(ask_to_clear(self._settings.player_session, game, cleared))
