"""A table of statistics, with a column for each span of time."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel

from patiently.qt.theme import THEME
from patiently.qt.widgets import label, paint_focus_ring
from patiently.store import Statistics
from patiently.text.results import NOTHING, percent_text
from patiently.text.words import clock_text, counted


def _number(value: float | None, decimals: int = 0) -> str:
    return NOTHING if value is None else f"{value:,.{decimals}f}"


def _time(seconds: float | None) -> str:
    if seconds is None:
        return NOTHING
    return clock_text(seconds) if seconds < 100 * 3600 else f"{seconds / 3600:,.0f} hours"


def _streak(run: int) -> str:
    if run == 0:
        return NOTHING
    return counted(run, "win") if run > 0 else counted(-run, "loss", "losses")


_GROUPS: tuple[dict[str, Callable[[Statistics], str]], ...] = (
    {
        "Played": lambda found: _number(found.played),
        "Won": lambda found: _number(found.won),
        "Win rate": lambda found: percent_text(found.percent),
    },
    {
        "Average score": lambda found: _number(found.average, 1),
        "Best score": lambda found: _number(found.best),
        "Worst score": lambda found: _number(found.worst),
    },
    {
        "Current streak": lambda found: _streak(found.streak),
        "Wins in a row": lambda found: _number(found.longest_winning_streak or None),
        "Losses in a row": lambda found: _number(found.longest_losing_streak or None),
    },
    {
        "Fastest win": lambda found: _time(found.fastest_win),
        "Average time": lambda found: _time(found.average_seconds),
        "Total time": lambda found: _time(found.total_seconds if found.played else None),
    },
)
_ROWS = {name: read for group in _GROUPS for name, read in group.items()}
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_GROUP_GAP = 9


def _in_words(heading: str, found: Statistics) -> str:
    figures = ((name.lower(), read(found)) for name, read in _ROWS.items())
    return f"{heading}: {', '.join(' '.join(each) for each in figures if each[1] != NOTHING)}."


class Figures(QFrame):
    def __init__(self, *headings: str) -> None:
        super().__init__()
        self.setAccessibleName("Figures")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader comes to read it
        self._headings = headings
        self.cells: dict[str, list[QLabel]] = {}
        self._gaps: list[int] = []  # the rows that hold only a rule
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(7, 2, 7, 2)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        for column, heading in enumerate(headings, 1):
            grid.addWidget(label(heading, "heading"), 0, column, _RIGHT)
            grid.setColumnMinimumWidth(column, self.fontMetrics().horizontalAdvance("0000:00:00"))
        for group in _GROUPS:
            self._gaps.append(grid.rowCount())
            grid.setRowMinimumHeight(grid.rowCount(), _GROUP_GAP)
            for name in group:
                row = grid.rowCount()
                grid.setRowStretch(row, 1)
                grid.addWidget(label(name, "note"), row, 0)
                self.cells[name] = [label() for _ in headings]
                for column, cell in enumerate(self.cells[name], 1):
                    grid.addWidget(cell, row, column, _RIGHT)

    def fill(self, *columns: Statistics) -> None:
        for name, read in _ROWS.items():
            for cell, found in zip(self.cells[name], columns, strict=True):
                cell.setText(read(found))
        self.setAccessibleDescription(" ".join(map(_in_words, self._headings, columns)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(THEME.border))
            for row in self._gaps:
                y = self._grid.cellRect(row, 0).center().y()
                painter.drawLine(0, y, self.width(), y)
            paint_focus_ring(painter, self, 6)
