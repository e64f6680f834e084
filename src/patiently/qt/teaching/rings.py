"""Rings round the piles that a lesson's step is about, and the line from its callout to them."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from patiently.qt.table.marks import GOLD

MARGIN = 6  # pixels from a pile to its ring
_EDGE = QColor(0, 0, 0, 150)  # so that a ring shows on any cloth
_CORNER = 16  # of the callout, which the line keeps clear of


class Rings(QWidget):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._path = QPainterPath()
        self.hide()

    def draw(self, areas: Sequence[QRect], callout: QRect, reach: float) -> None:
        """All in the page's coordinates."""
        path = QPainterPath()
        for area in areas:
            ring = QPainterPath()
            ring.addRoundedRect(QRectF(area), 2 * MARGIN, 2 * MARGIN)
            path = path.united(ring)
        connectors = [_connector(QRectF(callout), QRectF(area)) for area in areas]
        if connectors and (connector := min(connectors, key=QLineF.length)).length() < reach:
            path.moveTo(connector.p1())
            path.lineTo(connector.p2())
        frame = path.boundingRect().toAlignedRect().adjusted(-4, -4, 4, 4)
        self._path = path.translated(-frame.topLeft())
        self.setGeometry(frame)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for pen in (QPen(_EDGE, 5), QPen(GOLD, 3)):
                painter.strokePath(self._path, pen)


def _connector(callout: QRectF, area: QRectF) -> QLineF:
    """From under the callout to the nearest part of a ring."""
    start = _nearest(callout.adjusted(_CORNER, _CORNER, -_CORNER, -_CORNER), area.center())
    end = _nearest(area, start)
    if end.x() in (area.left(), area.right()) and end.y() in (area.top(), area.bottom()):
        end = _nearest(area.adjusted(3, 3, -3, -3), start)  # the corner is rounded
    return QLineF(start, end)


def _nearest(rect: QRectF, to: QPointF) -> QPointF:
    x, y = min(max(to.x(), rect.left()), rect.right()), min(max(to.y(), rect.top()), rect.bottom())
    return QPointF(x, y)
