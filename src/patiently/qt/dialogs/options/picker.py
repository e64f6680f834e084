"""One of a row of samples, of which one is chosen."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QRadioButton

from patiently.qt.theme import THEME

RING = 6


class Pick(QRadioButton):
    picked = Signal()

    def __init__(self, name: str, sample: QSize) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.toggled.connect(lambda on: self.picked.emit() if on else None)
        self.setFixedSize(sample + QSize(2 * RING, 2 * RING))

    def paint_sample(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def hitButton(self, point: object) -> bool:  # noqa: N802
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        whole = QRectF(self.rect())
        self.paint_sample(painter, whole.adjusted(RING, RING, -RING, -RING))
        if self.isChecked() or self.hasFocus():
            painter.setPen(QPen(QColor(THEME.text if self.hasFocus() else THEME.accent), 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(whole.adjusted(2, 2, -2, -2), 9, 9)
