"""The dialog that holds the pages of options."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.games import GAMES
from patiently.qt.dialogs.controls import FeedbackLabel, scroll_area
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.options.cards import CardsPage
from patiently.qt.dialogs.options.games import GamesPage
from patiently.qt.dialogs.options.look import look_page
from patiently.qt.dialogs.options.pages import assists_page, comfort_page, general_page, rules_page
from patiently.qt.dialogs.statistics import confirm_clear_statistics
from patiently.session.settings import Settings


class OptionsDialog(Dialog):
    cleared = Signal()

    def __init__(self, settings: Settings, game: str | None) -> None:
        title = tr("{game} options", game=GAMES[game].title) if game else tr("Options")
        super().__init__(title, 640, 600)
        self._settings = settings
        draft = self._draft = settings.draft()
        self.games = None if game else GamesPage(self, draft, settings.store.serial)
        self.cards = CardsPage(draft, game, back_width=40)
        pages: list[tuple[str, QWidget | None]] = []
        if game:
            if GAMES[game].offered:
                pages += [
                    (tr("Rules"), rules_page(draft, GAMES[game], settings.next_options(game)))
                ]
            pages += [(tr("Assists"), assists_page(draft, GAMES[game]))]
            ask_to_clear = partial(self._ask_to_clear, game)
            self._clear = self.add_button(tr("Clear stats…"), ask_to_clear, left=True)
            self._clear.setEnabled(settings.player_session.results.history_size(game) > 0)
        pages += [
            (tr("General"), general_page(draft, GAMES[game] if game else None)),
            (tr("Cards"), self.cards),
            (tr("Look"), look_page(draft, game, self.cards.deck)),
            (tr("Comfort"), comfort_page(draft)),
            (tr("Games"), self.games),
        ]

        self.tabs = QTabWidget()
        for title, page in pages:
            if page:
                self.tabs.addTab(scroll_area(page), title)
        self.error = FeedbackLabel()
        self.body.addWidget(self.tabs)
        self.body.addWidget(self.error)
        self.add_button(tr("Cancel"), self.reject)
        self.add_button(tr("OK"), self._save, default=True)

    def first_focus(self) -> QWidget:
        return self.tabs

    def _save(self) -> None:
        try:
            if self.games:
                self.games.check()
        except InputError as error:
            invalid_field = self.focusWidget()
            self.tabs.setCurrentIndex(self.tabs.count() - 1)
            invalid_field.setFocus()
            if isinstance(page := self.tabs.currentWidget(), QScrollArea):
                page.ensureWidgetVisible(invalid_field, 0, 80)
            self.error.report(str(error))
        else:
            self._settings.save(self._draft)
            self.accept()

    def _ask_to_clear(self, game: str) -> None:
        def cleared() -> None:
            self._clear.setEnabled(False)
            self.tabs.setFocus()
            self.cleared.emit()

        self.open_above(confirm_clear_statistics(self._settings.player_session, game, cleared))
