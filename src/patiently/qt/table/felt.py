"""The table's background: the cloth, and the border around it."""

import random
from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from patiently.qt.table.card_images import blank_picture
from patiently.session.preferences import TableColours

BORDER_WIDTH = 7
_TEXTURE_SIZE = 192


def colours(cloth: TableColours) -> tuple[QColor, QColor]:
    return QColor(cloth.background), QColor(cloth.border)


@lru_cache(maxsize=4)
def mark_colour(cloth: TableColours) -> QColor:
    """The colour of marks on this cloth."""
    return QColor("#10201a" if colours(cloth)[0].lightnessF() > 0.6 else "#ffffff")


@cache
def _texture() -> QImage:
    specks = random.Random(0).randbytes(_TEXTURE_SIZE * _TEXTURE_SIZE)
    return QImage(
        specks, _TEXTURE_SIZE, _TEXTURE_SIZE, _TEXTURE_SIZE, QImage.Format.Format_Grayscale8
    ).copy()


def paint_felt(
    painter: QPainter, rect: QRectF, cloth: TableColours, border_width: float = BORDER_WIDTH
) -> None:
    background, border = colours(cloth)
    light = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.72)
    light.setFocalPoint(rect.center().x(), rect.top() + rect.height() * 0.3)
    light.setColorAt(0, background.lighter(118))
    light.setColorAt(0.55, background)
    light.setColorAt(1, background.darker(150))
    painter.save()
    painter.fillRect(rect, light)
    painter.setOpacity(0.03)
    painter.fillRect(rect, QBrush(_texture()))
    painter.setOpacity(1)
    if border_width:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for inward in range(6):
            painter.setPen(QColor(0, 0, 0, 66 - 11 * inward))
            edge = border_width + inward + 0.5
            painter.drawRect(rect.adjusted(edge, edge, -edge, -edge))
        grain = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        grain.setColorAt(0, border.lighter(135))
        grain.setColorAt(1, border)
        painter.setPen(QPen(grain, border_width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(
            rect.adjusted(border_width / 2, border_width / 2, -border_width / 2, -border_width / 2)
        )
    painter.restore()


class Felt:
    """A widget's background, painted once for each size and cloth."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._key: object = None
        self._picture = QPixmap()

    def paint(self, painter: QPainter, cloth: TableColours) -> None:
        rect: QRect = self._widget.rect()
        ratio = self._widget.devicePixelRatioF()
        if self._key != (key := (rect, ratio, cloth)):
            self._key = key
            self._picture = blank_picture(rect.size().toSizeF(), ratio, colours(cloth)[0])
            with QPainter(self._picture) as onto:
                paint_felt(onto, QRectF(rect), cloth)
        painter.drawPixmap(0, 0, self._picture)

    def forget(self) -> None:
        """Free the picture of a widget that is out of sight."""
        self._key, self._picture = None, QPixmap()
