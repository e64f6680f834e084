"""The page that chooses the deck and the back. A game may have a back of its own."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from patiently.core.errors import InputError
from patiently.games import GAMES
from patiently.qt.announcements import announce
from patiently.qt.art import DECKS, Deck
from patiently.qt.decks import deck_named, open_deck
from patiently.qt.decks.installed import KDE_INDEX, deck_file, installed_decks, title_of
from patiently.qt.dialogs.controls import Switch
from patiently.qt.dialogs.files import ask_to_open
from patiently.qt.dialogs.options.back_picker import BackPicker
from patiently.qt.dialogs.options.deck_picker import DeckButton, DeckPicker
from patiently.qt.widgets import button, label
from patiently.session.settings import SettingsDraft

_FILES = f"GNOME and KDE decks (*.svg *.svgz {KDE_INDEX});;All files (*)"
_FROM_A_FILE = "From a file"


class CardsPage(QWidget):
    def __init__(self, draft: SettingsDraft, game: str | None, back_width: int) -> None:
        super().__init__()
        self._draft, self._in_play = draft, draft.preferences.deck
        self._game, self._general_back = game, draft.preferences.back
        self.gallery = BackPicker(
            draft.preferences.for_game(game).back, self._choose_back, back_width
        )
        self.rack = DeckPicker(self.gallery.card)
        self.error = label(role="error", wrap=True)
        self.error.hide()

        for deck, drawn in DECKS.items():
            self.rack.add(DeckButton(deck, drawn.title, "Built in"))
        for each in installed_decks():
            self.rack.add(DeckButton(str(each.path), each.title, each.origin))
        self._chosen = self._slot(self._in_play)
        self.rack.setCurrentItem(self._chosen)
        self.rack.currentRowChanged.connect(self._choose)

        from_file = button("From a file…", self._ask)
        beside = QHBoxLayout()
        beside.addWidget(label("GNOME and KDE decks appear here once installed.", "note", True), 1)
        beside.addWidget(from_file)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(2, 8, 2, 0)
        rows.setSpacing(4)
        rows.addWidget(label("Deck", "heading"))
        rows.addWidget(self.rack, 1)
        rows.addWidget(self.error)
        rows.addLayout(beside)
        rows.addWidget(label("Card back", "heading"))
        rows.addWidget(self.gallery)
        if game:
            own = draft.preferences.of(game).back is not None
            self.only_here = Switch(f"Use this back in {GAMES[game].title} only", own)
            self.only_here.toggled.connect(partial(self._set_apart, game))
            rows.addWidget(self.only_here)

    def deck(self) -> Deck:
        """The one that OK would put on the table."""
        if self._chosen.deck != self._in_play:
            with suppress(InputError):
                return open_deck(self._chosen.deck)
        return deck_named(self._in_play)

    def showEvent(self, event: QShowEvent) -> None:
        self._choose()

    def _choose_back(self, back: str) -> None:
        if self._game and self._draft.preferences.of(self._game).back is not None:
            self._draft.change_game(self._game, back=back)
        else:
            self._draft.change(back=back)

    def _set_apart(self, game: str, apart: bool) -> None:
        """The back may have been picked before the switch was set: the other games keep theirs."""
        self._draft.change_game(game, back=self._draft.preferences.back if apart else None)
        self._draft.change(back=self._general_back)
        self.gallery.show_chosen(self._draft.preferences.for_game(game).back)

    def _slot(self, deck: str) -> DeckButton:
        """A deck's place in the rack. One that has none gets it now, after ours."""
        slot = next((each for each in self.rack.slots if each.deck == deck), None)
        if slot is None:
            slot = DeckButton(deck, title_of(Path(deck)), _FROM_A_FILE)
            self.rack.add(slot, len(DECKS))
        return slot

    def _choose(self) -> None:
        slot = self.rack.slots[self.rack.currentRow()]
        sample = self.rack.sample(slot)
        if not sample.fault:
            self._chosen = slot
            self._draft.change(deck=slot.deck)
            self.gallery.offer_own(sample.back)
        self._complain(sample.fault)

    def _complain(self, fault: str) -> None:
        self.error.setText(fault and f"{fault}. Your choice is still {self._chosen.text()}.")
        self.error.setVisible(bool(fault))
        announce(self, self.error.text())

    def _ask(self) -> None:
        ask_to_open(self, "Choose a deck", _FILES, self._take)

    def _take(self, path: Path) -> None:
        try:
            deck = str(deck_file(path))
            open_deck(deck)
        except InputError as error:
            self.rack.setCurrentItem(self._chosen)
            self._complain(str(error))
            return
        slot = self._slot(deck)
        slot.sample = None  # the file may have changed since it was last read
        self.rack.setCurrentItem(slot)
        self._choose()
        self.rack.setFocus()
