"""The least that a PySide6 card game could be: the baseline for launch.py."""

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget


class Table(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("#1d6b45"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor("white"))
            for column in range(7):
                for depth in range(column + 1):
                    x, y = 40 + 140 * column, 190 + 30 * depth
                    painter.drawRoundedRect(x, y, 120, 168, 8, 8)
                    painter.drawText(x + 8, y + 20, f"{depth + 2}♠")


if __name__ == "__main__":
    app = QApplication([])
    table = Table()
    table.resize(1050, 590)
    table.show()
    app.exec()
