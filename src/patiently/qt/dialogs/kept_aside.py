"""The list of games that were kept aside, to open, save as a file or delete."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QWidget

from patiently.core.translation import isolated
from patiently.formats.files import write_text_file
from patiently.formats.record_stream import error_at
from patiently.games import GAMES
from patiently.qt.announcements import announce
from patiently.qt.dialogs.controls import style_list
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.files import ask_to_save
from patiently.qt.dialogs.question import confirmation, message
from patiently.qt.widgets import label
from patiently.session.player_session import PlayerSession
from patiently.store import KeptGame
from patiently.text.results import date_text
from patiently.text.words import counted

_FILTER = "Saved games (*.patience);;All files (*)"


class KeptAsideDialog(Dialog):
    opened = Signal(object)  # a Game, which stays on the list until Sitting.begin takes it

    def __init__(self, player_session: PlayerSession) -> None:
        super().__init__("Games kept aside", width=600, height=400)
        self._player_session = player_session
        self._kept: list[KeptGame] = []
        self.games = QListWidget()
        style_list(self.games, "Games kept aside", "6px 8px")
        self.note = label(role="note", wrap=True)
        self.body.addWidget(self.games, 1)
        self.body.addWidget(self.note)
        self._save_button = self.add_button("Save as file…", self._ask_to_save, aside=True)
        self._delete_button = self.add_button("Delete…", self._ask_to_delete, aside=True)
        self._close_button = self.add_button("Close", self.reject)
        self._open_button = self.add_button("Open", self._open)
        self.games.currentRowChanged.connect(self._offer_actions)
        self.games.itemDoubleClicked.connect(self._open_button.click)
        self._list()

    @property
    def selected(self) -> KeptGame | None:
        row = self.games.currentRow()
        return self._kept[row] if 0 <= row < len(self._kept) else None

    def first_focus(self) -> QWidget:
        return self.games if self._kept else self._close_button

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._delete_button.click()
        else:
            super().keyPressEvent(event)

    def _list(self) -> None:
        self._kept = self._player_session.kept_aside()
        self.games.clear()
        self.games.addItems([_summary(kept) for kept in self._kept])
        self.games.setCurrentRow(0)
        self._offer_actions()
        self.first_focus().setFocus()

    def _offer_actions(self) -> None:
        kept = self.selected
        readable = kept is not None and kept.error is None
        self._save_button.setEnabled(kept is not None)
        self._delete_button.setEnabled(kept is not None)
        self._open_button.setEnabled(readable)
        self._open_button.setDefault(readable)
        self._close_button.setDefault(not readable)
        if kept is None:
            text = "No games are kept aside."
        elif readable:
            text = "Another game had this one's place, so it was kept here rather than given up."
        else:
            text = f"This game cannot be read ({kept.error}). You can still save it as a file."
        self.note.setText(text)
        self.games.setAccessibleDescription(text)

    def _open(self) -> None:
        if kept := self.selected:
            self.accept()
            self.opened.emit(kept.open())

    def _ask_to_delete(self) -> None:
        if kept := self.selected:
            text = f"This game of {_title(kept)} will be deleted, and will not count as a loss."
            delete = partial(self._delete, kept)
            self.open_above(confirmation("Delete this game?", text, "Delete", delete))

    def _delete(self, kept: KeptGame) -> None:
        self._player_session.delete_kept(kept)
        self._list()

    def _ask_to_save(self) -> None:
        if kept := self.selected:
            name = f"{kept.game_id}-{'kept-aside' if kept.deal is None else kept.deal}"
            ask_to_save(self, "Save this game", _FILTER, name, partial(self._save, kept))

    def _save(self, kept: KeptGame, path: Path) -> None:
        try:
            write_text_file(path, [kept.text, "\n"])
        except (OSError, ValueError) as error:
            self.open_above(message("The game was not saved", str(error_at(str(path), error))))
        else:
            self.note.setText(f"Saved as {isolated(path.name)}.")
            announce(self, self.note.text())


def _title(kept: KeptGame) -> str:
    return GAMES[kept.game_id].title if kept.game_id in GAMES else kept.game_id


def _summary(kept: KeptGame) -> str:
    parts = [_title(kept)]
    if kept.moves is None:
        parts.append("Cannot be read")
    else:
        deal = "Given deck" if kept.deal is None else f"Deal {kept.deal}"
        parts += [deal, counted(kept.moves, "move")]
    if kept.when:
        parts.append(f"{date_text(kept.when)}, {kept.when:%H:%M}")
    return "  ·  ".join(parts)
