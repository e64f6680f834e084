"""The daily deals of one game: the days won, the streak, and any day to play."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import cast

from PySide6.QtCore import QDate, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QWidget

from patiently.core.translation import tr, trn
from patiently.qt.announcements import announce
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.theme import THEME
from patiently.qt.widgets import button, draw_text, hbox, label


def streak(won: Collection[date], today: date) -> int:
    """Days won in a row. Today does not break it until it is over.

    >>> streak({date(2026, 3, 1), date(2026, 2, 28), date(2026, 2, 26)}, date(2026, 3, 2))
    2
    """
    day, days = today if today in won else today - timedelta(1), 0
    while day - timedelta(days) in won:
        days += 1
    return days


class _MonthView(QCalendarWidget):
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
        outline = QPen(QColor(THEME.text), 1 + 2 * self.hasFocus())
        painter.setPen(outline if chosen else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(THEME.accent if won else THEME.panel))
        painter.drawRoundedRect(cell, 7, 7)
        usual = THEME.disabled if day > self.maximumDate() else THEME.text
        text, colour = f"{day.day()}{' ✓' * won}", THEME.on_accent if won else usual
        draw_text(painter, cell, Qt.AlignmentFlag.AlignCenter, text, colour)
        painter.restore()


class CalendarDialog(Dialog):
    chosen = Signal(object)  # a date

    def __init__(self, title: str, won: Collection[date], today: date) -> None:
        super().__init__(tr("Daily {game}", game=title), width=480, height=530)
        self._won = won
        self.month = _MonthView(won, today)
        days = trn("Streak: {count:,} day", "Streak: {count:,} days", streak(won, today))
        total = trn("{count:,} day won", "{count:,} days won", len(won))
        self.summary = label(f"{days}  ·  {total}", "heading")
        about = tr(
            "One winnable deal a day, the same for everyone. It is saved apart from your game."
        )
        for widget in (label(about, "note", wrap=True), self.summary):
            self.body.addWidget(widget)
        self.month_name = label()
        self._later = button(tr("Later ›"), self.month.showNextMonth)
        self.month_name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        earlier = button(tr("‹ Earlier"), self.month.showPreviousMonth)
        self.body.addLayout(hbox(earlier, (self.month_name, 1), self._later))
        self.body.addWidget(self.month, 1)
        self.add_button(tr("Close"), self.reject)
        self.add_button(tr("Play"), self._play, default=True)
        self.month.activated.connect(self._play)
        self.month.selectionChanged.connect(self._announce_day)
        self.month.currentPageChanged.connect(self._month_changed)
        self._month_changed(today.year, today.month)
        self._announce_day()

    @property
    def day(self) -> date:
        return cast(date, self.month.selectedDate().toPython())

    def first_focus(self) -> QWidget:
        return self.month

    def _month_changed(self, year: int, month: int) -> None:
        first, today = QDate(year, month, 1), self.month.maximumDate()
        name = self.locale().standaloneMonthName(month)
        self.month_name.setText(tr("{month} {year}", month=name, year=year))
        self._later.setEnabled(first.addMonths(1) <= today)
        if (self.day.year, self.day.month) != (year, month):  # Play must not pick a day unseen
            self.month.setSelectedDate(min(first.addMonths(1).addDays(-1), today))

    def _announce_day(self) -> None:
        day, locale = self.day, self.locale()
        text = tr("{weekday} {day:02} {month} {year}, not won")
        if day in self._won:
            text = tr("{weekday} {day:02} {month} {year}, won")
        weekday, month = locale.dayName(day.isoweekday()), locale.monthName(day.month)
        text = text.format(weekday=weekday, day=day.day, month=month, year=day.year)
        for widget in (self.month, *self.month.findChildren(QTableView)):
            widget.setAccessibleName(text)
        if self.isVisible():  # a cell's own name is a bare number
            announce(self, text)

    def _play(self) -> None:
        self.accept()
        self.chosen.emit(self.day)
