"""The list of one game's past results. Only the pages that are looked at are ever read."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from patiently.games import GAMES
from patiently.play.record import DealKind
from patiently.qt.theme import THEME
from patiently.session.player_session import PlayerSession
from patiently.store import PastGame
from patiently.text.results import date_text, option_set_name
from patiently.text.words import clock_text

_PAGE = 100
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_STYLE = """
QTableView {{ outline: none; border-width: 2px; }}
QTableView:focus {{ border: 2px solid {text}; }}
QTableView::item {{ padding: 0 5px; border: none; }}
QTableView::item:selected {{ background: {accent}; color: {on_accent}; }}
QHeaderView, QHeaderView::section {{ background: {button}; border: none; }}
QHeaderView::section {{ padding: 5px 8px; }}
"""


class _Column(NamedTuple):
    heading: str
    text: Callable[[PastGame], str]
    widest: str
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignRight


def _ended(past: PastGame) -> str:
    return f"{date_text(past.ended)}, {past.ended:%H:%M}"


def _played_with(past: PastGame) -> str:
    words = ["Assisted"] if past.assisted else []
    if past.kind is not DealKind.RANDOM:
        words.append(past.kind.capitalize())
    return ", ".join([*words, option_set_name(GAMES[past.game], past.options)])


_LEFT = Qt.AlignmentFlag.AlignLeft
_RESULT = _Column("Result", lambda past: "Won" if past.won else "Lost", "Result", _LEFT)
_RULES = _Column("Rules", _played_with, "", _LEFT)
_COLUMNS = (
    _Column("Ended", _ended, "28 May 2000, 00:00"),
    _RESULT,
    _Column("Score", lambda past: f"{past.score:,}", "00,000"),
    _Column("Moves", lambda past: f"{past.moves:,}", "00,000"),
    _Column("Time", lambda past: clock_text(past.seconds), "0:00:00"),
    _Column(
        "Deal", lambda past: "Given deck" if past.deal is None else str(past.deal), "0000000000"
    ),
    _RULES,
)


class HistoryModel(QAbstractTableModel):
    """Newest first."""

    def __init__(self, player_session: PlayerSession) -> None:
        super().__init__()
        self._player_session = player_session
        self._game, self._size = "", 0
        self._pages: dict[int, list[PastGame]] = {}

    def load(self, game: str) -> None:
        self.beginResetModel()
        self._game, self._size = game, self._player_session.results.history_size(game)
        self._pages.clear()
        self.endResetModel()

    def past(self, row: int) -> PastGame | None:
        """None beyond the end, which another process may have brought nearer."""
        if not 0 <= row < self._size:
            return None
        number, at = divmod(row, _PAGE)
        if number not in self._pages:
            self._pages[number] = self._player_session.results.history(
                self._game, _PAGE, number * _PAGE
            )
        page = self._pages[number]
        return page[at] if at < len(page) else None

    def rowCount(self, parent: _Index = _ROOT) -> int:  # noqa: N802
        return 0 if parent.isValid() else self._size

    def columnCount(self, parent: _Index = _ROOT) -> int:  # noqa: N802
        return 0 if parent.isValid() else len(_COLUMNS)

    def headerData(  # noqa: N802
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == _Role.DisplayRole:
            return _COLUMNS[section].heading
        return _alignment(section) if role == _Role.TextAlignmentRole else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.TextAlignmentRole:
            return _alignment(index.column())
        column, past = _COLUMNS[index.column()], self.past(index.row())
        if past is None:
            return None
        if role == _Role.DisplayRole or (role == _Role.ToolTipRole and column is _RULES):
            return column.text(past)
        if role == _Role.ForegroundRole and column is _RESULT:
            return QColor(THEME.good if past.won else THEME.muted)
        return None


@cache
def _alignment(column: int) -> Qt.AlignmentFlag:
    return _COLUMNS[column].align | Qt.AlignmentFlag.AlignVCenter


class History(QTableView):
    def __init__(self, player_session: PlayerSession) -> None:
        super().__init__()
        self._model = HistoryModel(player_session)
        self.setModel(self._model)
        self.setAccessibleName("Past games")
        self.setStyleSheet(_STYLE.format(**vars(THEME)))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        metrics, rows, columns = self.fontMetrics(), self.verticalHeader(), self.horizontalHeader()
        rows.hide()
        rows.setDefaultSectionSize(metrics.height() + 10)
        columns.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        columns.setSectionsClickable(False)
        columns.setHighlightSections(False)
        columns.setStretchLastSection(True)
        for at, column in enumerate(_COLUMNS):
            columns.resizeSection(at, metrics.horizontalAdvance(column.widest) + 22)

    @property
    def selected(self) -> PastGame | None:
        return self._model.past(self.currentIndex().row())

    def load(self, game: str) -> None:
        self._model.load(game)
        self.setCurrentIndex(self._model.index(0, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):  # a table would go along the row
            row = 0 if event.key() == Qt.Key.Key_Home else self._model.rowCount() - 1
            self.setCurrentIndex(self._model.index(row, 0))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:  # noqa: N802
        """Nothing: looking for a typed letter would read the whole history."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(THEME.muted))
                words = "No results yet.\nFinished games are kept here, to watch or deal again."
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, words)
