"""The sheet that chooses a player, and looks after the list of them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from patiently.core.errors import InputError
from patiently.play.words import sentence
from patiently.store import Player, Sitting, Store
from patiently.ui.sheets.confirmation import Confirmation
from patiently.ui.sheets.controls import dress_list
from patiently.ui.sheets.files import ask_to_open, ask_to_save
from patiently.ui.sheets.question import Prompt
from patiently.ui.sheets.sheet import Sheet
from patiently.ui.theme import play_part
from patiently.ui.voice import announce
from patiently.ui.widgets import button, label

_EXPORTS = "Patiently players (*.json);;All files (*)"


class PlayersSheet(Sheet):
    chosen = Signal(object)  # each of these carries a Player
    renamed = Signal(object)
    deleted = Signal(object)
    imported = Signal(object)

    def __init__(self, sitting: Sitting, store: Store, asking: bool) -> None:
        super().__init__("Who is playing?" if asking else "Players", width=480)
        self._sitting, self._store = sitting, store
        self._players: list[Player] = []
        self.names = QListWidget()
        dress_list(self.names, "Players", "0 8px")
        self.names.itemDoubleClicked.connect(self._choose)
        self.report = label(wrap=True)
        self.report.hide()

        beside = QHBoxLayout()
        self.body.addLayout(beside)
        beside.addWidget(self.names, 1)
        actions = QVBoxLayout()
        beside.addLayout(actions)
        actions.addWidget(button("Add…", self._ask_to_add))
        actions.addWidget(button("Rename…", self._ask_to_rename))
        self._delete_button = button("Delete…", self._ask_to_delete)
        actions.addWidget(self._delete_button)
        actions.addStretch()
        if not asking:
            actions.addWidget(button("Export…", self._ask_to_export))
            actions.addWidget(button("Import…", self._ask_to_import))
        self.body.addWidget(self.report)
        self.add_button("Cancel" if asking else "Close", self.reject)
        self.add_button("Play" if asking else "Choose", self._choose, default=True)
        self._list(sitting.player)

    @property
    def selected(self) -> Player:
        return self._players[max(0, self.names.currentRow())]

    def first_focus(self) -> QWidget:
        return self.names

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._delete_button.click()
        else:
            super().keyPressEvent(event)

    def _list(self, selected: Player) -> None:
        self._players = self._store.players()
        self.names.clear()
        for player in self._players:
            item = QListWidgetItem(player.name, self.names)
            item.setSizeHint(QSize(0, 2 * self.fontMetrics().height()))
        ids = [player.id for player in self._players]
        self.names.setCurrentRow(ids.index(selected.id) if selected.id in ids else 0)
        self._delete_button.setEnabled(len(ids) > 1)
        self.report.hide()

    def _choose(self) -> None:
        player = self.selected
        self.accept()
        self.chosen.emit(player)

    def _open_over_list(self, sheet: Sheet) -> None:
        self.names.setFocus()  # the keyboard comes back here, where Enter chooses
        self.open_above(sheet)

    def _ask_to_add(self) -> None:
        self._open_over_list(Prompt("Add a player", "Name", self._add, ok="Add"))

    def _add(self, name: str) -> None:
        self._list(self._store.add_player(name))

    def _ask_to_rename(self) -> None:
        name = self.selected.name
        self._open_over_list(Prompt("Rename a player", "Name", self._rename, name, ok="Rename"))

    def _rename(self, name: str) -> None:
        player = self._store.rename_player(self.selected, name)
        self._list(player)
        self.renamed.emit(player)

    def _ask_to_delete(self) -> None:
        text = f"The statistics, history, games in progress and set-up of {self.selected.name}"
        delete = partial(self._attempt, self._delete, self.selected)
        self._open_over_list(
            Confirmation("Delete this player?", f"{text} will be deleted too.", "Delete", delete)
        )

    def _delete(self, player: Player) -> None:
        self._store.delete_player(player)
        self._list(self._sitting.player)
        self.deleted.emit(player)

    def _ask_to_export(self) -> None:
        export = partial(self._attempt, self._export, self.selected)
        ask_to_save(self, "Export a player", _EXPORTS, self.selected.name, export)

    def _export(self, player: Player, path: Path) -> None:
        self._store.export_player(player, path)
        self._say(f"Exported {player.name} to {path.name}.", "note")

    def _ask_to_import(self) -> None:
        ask_to_open(self, "Import a player", _EXPORTS, partial(self._attempt, self._import))

    def _import(self, path: Path) -> None:
        player = self._store.import_player(path)
        self._list(player)
        self._say(" ".join([f"Imported {player.name}.", *self._store.take_notices()]), "note")
        self.imported.emit(player)

    def _attempt(self, act: Callable[..., None], *arguments: object) -> None:
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)  # a history can be long
        try:
            act(*arguments)
        except InputError as error:
            self._say(sentence(str(error)), "error")
        finally:
            QGuiApplication.restoreOverrideCursor()

    def _say(self, text: str, part: str) -> None:
        play_part(self.report, part)
        self.report.style().polish(self.report)
        self.report.setText(text)
        self.report.show()
        announce(self, text)
