"""The daily deals of one game: the days won, the streak, and any day to play."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import cast

from PySide6.QtCore import QDate, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QHBoxLayout, QTableView, QWidget

from patiently.qt.announcements import announce
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.theme import THEME
from patiently.qt.widgets import button, label
from patiently.text.words import counted


def streak(won: Collection[date], today: date) -> int:
    """Days won in a row. Today does not break it until it is over.

    >>> streak({date(2026, 3, 1), date(2026, 2, 28), date(2026, 2, 26)}, date(2026, 3, 2))
    2
    """
    day, days = today if today in won else today - timedelta(1), 0
    while day - timedelta(days) in won:
        days += 1
    return days


class _Month(QCalendarWidget):
    def __init__(self, won: Collection[date], today: date) -> None:
        super().__init__()
        self._won = won
        last = QDate(today.year, today.month, today.day)
        self.setMaximumDate(last)
        self.setSelectedDate(last)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        heading = QTextCharFormat()
        heading.setForeground(QColor(THEME.muted))
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)
        self.setNavigationBarVisible(False)  # it cannot be made to suit the theme

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:  # noqa: N802
        painter.fillRect(rect, QColor(THEME.field))
        if day.month() != self.monthShown():
            return
        won, cell = day.toPython() in self._won, QRectF(rect).adjusted(3, 3, -3, -3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        chosen = day == self.selectedDate()
        painter.setPen(
            QPen(QColor(THEME.text), 1 + 2 * self.hasFocus()) if chosen else Qt.PenStyle.NoPen
        )
        painter.setBrush(QColor(THEME.accent if won else THEME.panel))
        painter.drawRoundedRect(cell, 7, 7)
        to_come = day > self.maximumDate()
        painter.setPen(
            QColor(THEME.on_accent if won else THEME.disabled if to_come else THEME.text)
        )
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, f"{day.day()}{' ✓' * won}")
        painter.restore()


class CalendarDialog(Dialog):
    chosen = Signal(object)  # a date

    def __init__(self, title: str, won: Collection[date], today: date) -> None:
        super().__init__(f"Daily {title}", width=480, height=530)
        self._won = won
        self.month = _Month(won, today)
        self.summary = label(
            f"Streak: {counted(streak(won, today), 'day')}  ·  {counted(len(won), 'day')} won",
            "heading",
        )
        about = "One winnable deal a day, the same for everyone. It is saved apart from your game."
        for widget in (label(about, "note", wrap=True), self.summary):
            self.body.addWidget(widget)
        self.month_name = label()
        self._later = button("Later ›", self.month.showNextMonth)
        months = QHBoxLayout()
        months.addWidget(button("‹ Earlier", self.month.showPreviousMonth))
        months.addWidget(self.month_name, 1, Qt.AlignmentFlag.AlignCenter)
        months.addWidget(self._later)
        self.body.addLayout(months)
        self.body.addWidget(self.month, 1)
        self.add_button("Close", self.reject)
        self.add_button("Play", self._play, default=True)
        self.month.activated.connect(self._play)
        self.month.selectionChanged.connect(self._describe)
        self.month.currentPageChanged.connect(self._turn_to)
        self._turn_to(today.year, today.month)
        self._describe()

    @property
    def day(self) -> date:
        return cast(date, self.month.selectedDate().toPython())

    def first_focus(self) -> QWidget:
        return self.month

    def _turn_to(self, year: int, month: int) -> None:
        first, today = QDate(year, month, 1), self.month.maximumDate()
        self.month_name.setText(f"{first.toPython():%B %Y}")
        self._later.setEnabled(first.addMonths(1) <= today)
        if (self.day.year, self.day.month) != (year, month):  # Play must not pick a day unseen
            self.month.setSelectedDate(min(first.addMonths(1).addDays(-1), today))

    def _describe(self) -> None:
        words = f"{self.day:%A %d %B %Y}, {'won' if self.day in self._won else 'not won'}"
        for widget in (self.month, *self.month.findChildren(QTableView)):
            widget.setAccessibleName(words)
        if self.isVisible():  # a cell's own name is a bare number
            announce(self, words)

    def _play(self) -> None:
        self.accept()
        self.chosen.emit(self.day)
