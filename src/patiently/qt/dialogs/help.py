"""The help pages, listed beside the one being read."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from patiently.core.translation import tr
from patiently.games import GAMES
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.markdown_view import MarkdownView
from patiently.qt.theme import THEME
from patiently.qt.widgets import hbox
from patiently.text.help import GENERAL_TITLE, help_page

_PAGES = (None, *GAMES)

_LIST_STYLE = """
QListWidget {{ background: transparent; border: none; outline: none; }}
QListWidget::item {{ padding: 6px 8px; border: 2px solid transparent; border-radius: 7px; }}
QListWidget::item:hover {{ background: {button}; }}
QListWidget::item:selected {{ background: {hover}; color: {accent}; }}
QListWidget::item:focus {{ border-color: {text}; }}
"""


class HelpDialog(Dialog):
    """Opens at a game's page or, for None, at the general one."""

    def __init__(self, game_id: str | None) -> None:
        super().__init__(tr("Help"), width=860, height=820)
        self.page = MarkdownView()
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Help pages"))
        self.contents.setStyleSheet(_LIST_STYLE.format(**vars(THEME)))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems([GENERAL_TITLE, *(game.title for game in GAMES.values())])
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 24)
        self.contents.currentRowChanged.connect(self._show_page)
        self.contents.setCurrentRow(_PAGES.index(game_id))
        self.body.addLayout(hbox(self.contents, (self.page, 1)))
        self.add_button(tr("Close"), self.accept, default=True)

    def first_focus(self) -> QWidget:
        return self.page

    def _show_page(self, row: int) -> None:
        self.page.setAccessibleName(self.contents.item(row).text())
        self.page.set_markdown(help_page(_PAGES[row]))
