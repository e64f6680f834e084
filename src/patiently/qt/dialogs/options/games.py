"""The launcher's page of games: each one's command line, and its registration."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.formats.flags import parse_flags
from patiently.games import GAMES
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.options.page import OptionsPage
from patiently.qt.dialogs.question import TextPrompt
from patiently.qt.theme import set_style_role
from patiently.qt.widgets import button, label
from patiently.session.settings import SettingsDraft
from patiently.store.registration import check_code

_REGISTERED = tr("✓ Registered")


class GamesPage(OptionsPage):
    def __init__(self, dialog: Dialog, draft: SettingsDraft, serial: str) -> None:
        super().__init__()
        self._dialog, self._draft, self._serial = dialog, draft, serial
        self.lines: dict[str, QLineEdit] = {}
        self.codes: dict[str, QPushButton] = {}
        self.note(
            tr(
                "A command line is what follows “patiently play GAME”, such as --deal 7 -o draw=3. "
                "A registration code only adds a tick; right click takes it away."
            )
        )
        grid = QGridLayout()
        grid.setSpacing(3)
        for at, game in enumerate(GAMES.values()):
            line = self.lines[game.id] = QLineEdit(draft.preferences.of(game.id).command_line)
            line.setAccessibleName(tr("{game} command line", game=game.title))
            line.textChanged.connect(partial(self._command_line_changed, game.id))
            code = self.codes[game.id] = button("", partial(self._ask_code, game.id))
            code.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            code.customContextMenuRequested.connect(lambda _, id=game.id: self._register(id, False))
            code.setMinimumWidth(code.fontMetrics().horizontalAdvance(_REGISTERED) + 24)
            set_style_role(code, "compact")
            for column, widget in enumerate((label(game.title + "  "), line, code)):
                grid.addWidget(widget, at, column)
            self._register(game.id, game.id in draft.registered)
        self.rows.addLayout(grid)

    def check(self) -> None:
        """Raise InputError for the first command line that `patiently play` would refuse."""
        for game, line in self.lines.items():
            try:
                parse_flags(game, line.text())
            except InputError as error:
                line.setFocus()
                text = tr("{game}'s command line: {error}", game=GAMES[game].title, error=error)
                raise InputError(text) from None

    def _command_line_changed(self, game: str, text: str) -> None:
        self._draft.change_game(game, command_line=text.strip())

    def _ask_code(self, game: str) -> None:
        def submit(code: str) -> None:
            check_code(self._serial, game, code)
            self._register(game, True)

        text = tr("Enter the code for serial number {serial}.", serial=self._serial)
        title = tr("Register {game}", game=GAMES[game].title)
        self._dialog.open_above(TextPrompt(title, text, submit))

    def _register(self, game: str, registered: bool) -> None:
        (self._draft.registered.add if registered else self._draft.registered.discard)(game)
        code = self.codes[game]
        code.setText(_REGISTERED if registered else tr("Register…"))
        code.setAccessibleName(f"{GAMES[game].title}: {code.text()}")
