"""The sheet that chooses a player, and looks after the list of them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from patiently.core.errors import InputError
from patiently.core.translation import isolated
from patiently.formats.progress import CancelledError, ProgressCallback
from patiently.qt.announcements import announce
from patiently.qt.dialogs.controls import style_list
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.files import ask_to_open, ask_to_save
from patiently.qt.dialogs.progress import ProgressDialog
from patiently.qt.dialogs.question import QuestionDialog, TextPrompt, confirmation
from patiently.qt.theme import set_style_role
from patiently.qt.widgets import button, label
from patiently.session.interfaces import Answer, Question
from patiently.session.player_session import PlayerSession
from patiently.store import Player, Store
from patiently.text.words import capitalised

if TYPE_CHECKING:
    from patiently.formats.exports import PlayerExport

T = TypeVar("T")

_EXPORTS = "Patiently players (*.json);;All files (*)"


class PlayersDialog(Dialog):
    chosen = Signal(object)  # each of these carries a Player
    renamed = Signal(object)
    deleted = Signal(object)
    imported = Signal(object)

    def __init__(self, player_session: PlayerSession, store: Store, asking: bool) -> None:
        super().__init__("Who is playing?" if asking else "Players", width=480)
        self._player_session, self._store = player_session, store
        self._players: list[Player] = []
        self.names = QListWidget()
        style_list(self.names, "Players", "0 8px")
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
        self._list(player_session.player)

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

    def _open_over_list(self, dialog: Dialog) -> None:
        self.names.setFocus()  # the keyboard comes back here, where Enter chooses
        self.open_above(dialog)

    def _ask_to_add(self) -> None:
        self._open_over_list(TextPrompt("Add a player", "Name", self._add, ok="Add"))

    def _add(self, name: str) -> None:
        self._list(self._store.add_player(name))

    def _ask_to_rename(self) -> None:
        name = self.selected.name
        self._open_over_list(TextPrompt("Rename a player", "Name", self._rename, name, ok="Rename"))

    def _rename(self, name: str) -> None:
        player = self._store.rename_player(self.selected, name)
        self._list(player)
        self.renamed.emit(player)

    def _ask_to_delete(self) -> None:
        name = isolated(self.selected.name)
        text = (
            f"The statistics, history, games in progress and set-up of {name} will be deleted too."
        )
        delete = partial(self._attempt, self._delete, self.selected)
        self._open_over_list(confirmation("Delete this player?", text, "Delete", delete))

    def _delete(self, player: Player) -> None:
        self._store.delete_player(player)
        self._list(self._player_session.player)
        self.deleted.emit(player)

    def _ask_to_export(self) -> None:
        export = partial(self._export, self.selected)
        ask_to_save(self, "Export a player", _EXPORTS, self.selected.name, export)

    def _export(self, player: Player, path: Path) -> None:
        done = f"Exported {isolated(player.name)} to {isolated(path.name)}."
        export = partial(self._store.export_player, player, path)
        self._work("Exporting", export, lambda _: self._say(done, "note"))

    def _ask_to_import(self) -> None:
        ask_to_open(self, "Import a player", _EXPORTS, self._read)

    def _read(self, path: Path) -> None:
        from patiently.formats.exports import read_export

        self._work("Reading the file", partial(read_export, path), self._ask_whose)

    def _ask_whose(self, archive: "PlayerExport") -> None:
        player_named = self._store.player_named(archive.name)
        if player_named is None:
            self._import(archive, as_new=True)
            return
        name, other = isolated(player_named.name), isolated(self._store.unused_name(archive.name))
        text = (
            f"There is already a player called {name}. Merging adds the file's results and games "
            f"to theirs, and cannot be undone. A new player would be called {other}."
        )
        answers = (
            Answer("Merge", partial(self._import, archive, as_new=False)),
            Answer("New player", partial(self._import, archive, as_new=True), default=True),
        )
        title = "Merge, or add a new player?"
        self._open_over_list(QuestionDialog(Question(title, text, answers)))

    def _import(self, archive: "PlayerExport", as_new: bool) -> None:
        self._work("Importing", partial(self._store.import_player, archive, as_new), self._imported)

    def _imported(self, player: Player) -> None:
        self._list(player)
        said = [f"Imported {isolated(player.name)}.", *self._store.take_notices()]
        self._say(" ".join(said), "note")
        self.imported.emit(player)

    def _work(
        self, title: str, work: Callable[[ProgressCallback], T], done: Callable[[T], object]
    ) -> None:
        """A history can be long, so the window goes on while it is read or written."""
        self.report.hide()
        dialog = ProgressDialog(title, work, lambda outcome: self._attempt(lambda: done(outcome())))
        dialog.run(self._open_over_list)

    def _attempt(self, act: Callable[..., object], *arguments: object) -> None:
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)  # a history can be long
        try:
            act(*arguments)
        except CancelledError:
            self._say("Cancelled. Nothing has changed.", "note")
        except InputError as error:
            self._say(capitalised(str(error)), "error")
        finally:
            QGuiApplication.restoreOverrideCursor()

    def _say(self, text: str, role: str) -> None:
        set_style_role(self.report, role)
        self.report.style().polish(self.report)
        self.report.setText(text)
        self.report.show()
        announce(self, text)
