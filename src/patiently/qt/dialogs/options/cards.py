"""The page and the dialog that choose the deck and the back. A game may have a back of its own."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.games import GAMES
from patiently.qt.art import DECKS, Deck
from patiently.qt.decks import deck_named, open_deck
from patiently.qt.decks.installed import KDE_INDEX, deck_file, installed_decks, title_of
from patiently.qt.dialogs.controls import FeedbackLabel, Switch, scroll_area
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.files import ask_to_open, file_filter
from patiently.qt.dialogs.options.back_picker import BackPicker
from patiently.qt.dialogs.options.deck_picker import DeckItem, DeckPicker
from patiently.qt.widgets import button, hbox, label, vbox
from patiently.session.settings import Settings, SettingsDraft

_DECK_FILES = file_filter(tr("GNOME and KDE decks"), f"*.svg *.svgz {KDE_INDEX}")


class CardsPage(QWidget):
    def __init__(self, draft: SettingsDraft, game: str | None, back_width: int) -> None:
        super().__init__()
        self._draft, self._deck_in_use = draft, draft.preferences.deck
        self._game, self._general_back = game, draft.preferences.back
        back = draft.preferences.for_game(game).back
        self.back_picker = BackPicker(back, self._choose_back, back_width)
        self.deck_picker = DeckPicker(self.back_picker.card)
        self.error = FeedbackLabel()

        for deck, drawn in DECKS.items():
            self.deck_picker.add(DeckItem(deck, drawn.title, tr("Built in")))
        for each in installed_decks():
            self.deck_picker.add(DeckItem(str(each.path), each.title, each.origin))
        self._chosen = self._item_for(self._deck_in_use)
        self.deck_picker.setCurrentItem(self._chosen)
        self.deck_picker.currentRowChanged.connect(self._choose)

        note = label(tr("GNOME and KDE decks appear here once installed."), "note", wrap=True)
        from_file = hbox((note, 1), button(tr("From a file…"), self._ask_for_file))
        deck_rows = label(tr("Deck"), "heading"), (self.deck_picker, 1), self.error, from_file
        back_rows = label(tr("Card back"), "heading"), self.back_picker
        rows = vbox(*deck_rows, *back_rows, spacing=4, margins=(2, 8, 2, 0))
        self.setLayout(rows)
        if game:
            own = draft.preferences.of(game).back is not None
            self.only_here = Switch(tr("Use this back in {game} only", game=GAMES[game].title), own)
            self.only_here.toggled.connect(partial(self._set_own_back, game))
            rows.addWidget(self.only_here)

    def deck(self) -> Deck:
        """The one that OK would put on the table."""
        if self._chosen.deck != self._deck_in_use:
            with suppress(InputError):
                return open_deck(self._chosen.deck)
        return deck_named(self._deck_in_use)

    def showEvent(self, event: QShowEvent) -> None:
        self._choose()

    def _choose_back(self, back: str) -> None:
        if self._game and self._draft.preferences.of(self._game).back is not None:
            self._draft.change_game(self._game, back=back)
        else:
            self._draft.change(back=back)

    def _set_own_back(self, game: str, own: bool) -> None:
        """The back may have been picked before the switch was set: the other games keep theirs."""
        self._draft.change_game(game, back=self._draft.preferences.back if own else None)
        self._draft.change(back=self._general_back)
        self.back_picker.show_chosen(self._draft.preferences.for_game(game).back)

    def _item_for(self, deck: str) -> DeckItem:
        """A deck's item in the picker. A missing one is added, after the built-in decks."""
        item = next((each for each in self.deck_picker.deck_items if each.deck == deck), None)
        if item is None:
            item = DeckItem(deck, title_of(Path(deck)), tr("From a file"))
            self.deck_picker.add(item, len(DECKS))
        return item

    def _choose(self) -> None:
        item = self.deck_picker.deck_items[self.deck_picker.currentRow()]
        sample = self.deck_picker.sample(item)
        if not sample.fault:
            self._chosen = item
            self._draft.change(deck=item.deck)
            self.back_picker.set_own_back(sample.back)
        self._show_error(sample.fault)

    def _show_error(self, fault: str) -> None:
        text = tr("{error}. Your choice is still {deck}.", error=fault, deck=self._chosen.text())
        self.error.report(fault and text)

    def _ask_for_file(self) -> None:
        ask_to_open(self, tr("Choose a deck"), _DECK_FILES, self._use_file)

    def _use_file(self, path: Path) -> None:
        try:
            deck = str(deck_file(path))
            open_deck(deck)
        except InputError as error:
            self.deck_picker.setCurrentItem(self._chosen)
            self._show_error(str(error))
            return
        item = self._item_for(deck)
        item.sample = None  # the file may have changed since it was last read
        self.deck_picker.setCurrentItem(item)
        self._choose()
        self.deck_picker.setFocus()


class CardsDialog(Dialog):
    def __init__(self, settings: Settings, game: str | None = None) -> None:
        super().__init__(tr("Cards"), 776, 660)
        self._settings, self._draft = settings, settings.draft()
        self.cards = CardsPage(self._draft, game, back_width=52)
        self.body.addWidget(scroll_area(self.cards))
        self.add_button(tr("Cancel"), self.reject)
        self.add_button(tr("OK"), self._save, default=True)

    def first_focus(self) -> QWidget:
        return self.cards.deck_picker

    def _save(self) -> None:
        self._settings.save(self._draft)
        self.accept()
