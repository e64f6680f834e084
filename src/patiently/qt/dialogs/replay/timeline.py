"""A scrubber that shows each position's verdict, by pattern as well as colour."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPen, QPolygonF

from patiently.engine.search import Verdict
from patiently.qt.dialogs.replay.scrubber import HANDLE, Scrubber
from patiently.qt.theme import THEME

VERDICT_WORDS = {
    Verdict.WINNABLE: "Winnable",
    Verdict.UNKNOWN: "Not sure",
    Verdict.UNWINNABLE: "Not winnable",
}
_FILLS = {
    Verdict.WINNABLE: ("good", Qt.BrushStyle.SolidPattern),
    Verdict.UNKNOWN: ("muted", Qt.BrushStyle.Dense7Pattern),
    Verdict.UNWINNABLE: ("bad", Qt.BrushStyle.BDiagPattern),
}
_FLAG, _BAND = 9, 14  # heights


class Timeline(Scrubber):
    def __init__(self) -> None:
        super().__init__()
        self.verdicts: Sequence[Verdict] = ()
        self.flags: Sequence[int] = ()
        height = _FLAG + _BAND + 6 + self.fontMetrics().height()
        self.setStyleSheet(f"{self.styleSheet()} QSlider {{ min-height: {height}px; }}")

    def chart(self, verdicts: Sequence[Verdict], flags: Sequence[int] = ()) -> None:
        """A verdict for each position, and flags on those to look at."""
        self.verdicts, self.flags = verdicts, flags
        self.update()

    def _x(self, moves: float) -> float:
        share = min(max(moves / max(1, self.maximum()), 0), 1)
        return HANDLE / 2 + share * (self.width() - HANDLE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            first = 0
            for verdict, run in groupby(self.verdicts):
                beyond = first + len(list(run))
                self._paint_band(painter, verdict, self._x(first - 0.5), self._x(beyond - 0.5))
                first = beyond
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(THEME.accent))
            for x in map(self._x, self.flags):
                corners = (x - 6, 0), (x + 6, 0), (x, _FLAG - 2)
                painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
            painter.setPen(QPen(QColor(THEME.field), 2))
            painter.setBrush(QColor(THEME.text if self.hasFocus() else THEME.muted))
            handle = QRectF(self._x(self.value()) - 5, _FLAG - 2, 10, _BAND + 8)
            painter.drawRoundedRect(handle, 4, 4)
            if self.hasFocus():
                painter.setPen(QPen(QColor(THEME.text), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(handle.adjusted(-2, -2, 2, 2), 6, 6)

    def _paint_band(self, painter: QPainter, verdict: Verdict, left: float, right: float) -> None:
        band = QRectF(left, _FLAG + 2, right - left, _BAND)
        tone, pattern = _FILLS[verdict]
        colour = QColor(getattr(THEME, tone))
        painter.setPen(colour)
        painter.setBrush(QBrush(colour, pattern))
        painter.drawRect(band)
        words = VERDICT_WORDS[verdict]
        if self.fontMetrics().horizontalAdvance(words) + 6 < band.width():
            band.setBottom(self.height())
            align = Qt.AlignmentFlag
            painter.drawText(band, align.AlignHCenter | align.AlignBottom, words)
