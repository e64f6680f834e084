"""The program's icon: two cards on a square of felt."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from patiently.core.cards import ACE, Suit
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import CLASSIC
from patiently.qt.art.shapes import box, placed
from patiently.qt.art.symbols import glyph, pip

_SIZES = (16, 24, 32, 48, 64, 128, 256)
_SMALLEST_DETAILED = 48
_SIDE = 100
_FELT, _RIM, _SHADOW = "#23805a", "#145239", "#40001a0e"


def app_icon() -> QIcon:
    icon = QIcon()
    for size in _SIZES:
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(size / 2, size / 2)
            painter.scale(size / _SIDE, size / _SIDE)
            (_detailed() if size >= _SMALLEST_DETAILED else _simple()).paint(painter)
        icon.addPixmap(pixmap)
    return icon


@cache
def _simple() -> Drawing:
    """One upright card, whose edges fall on whole pixels at 16 and 32."""
    drawing = Drawing()
    drawing.fill(box(50, 50, 20), _FELT)
    drawing.fill(box(31.25, 37.5, 7), CLASSIC.paper)
    drawing.fill(pip(Suit.SPADES, 54), CLASSIC.suits[Suit.SPADES])
    return drawing


@cache
def _detailed() -> Drawing:
    drawing = Drawing()
    drawing.fill(box(47, 47, 20), _RIM)
    drawing.fill(box(47, 45.5, 20).translated(0, -1.5), _FELT)
    drawing.line(box(43, 41.5, 16).translated(0, -1.5), CLASSIC.gold, 0.7)
    card = box(21, 29.4, 4)
    for suit, x, y, turn in ((Suit.HEARTS, -11, -3, -14), (Suit.SPADES, 11, 0, 10)):
        with drawing.at(x, y, turn=turn):
            drawing.fill(box(22.2, 30.4, 5).translated(0, 1), _SHADOW)
            drawing.fill(card, CLASSIC.paper)
            drawing.fill(placed(glyph(ACE), -13.5, -21.5, 0.24), CLASSIC.suits[suit])
            drawing.fill(pip(suit, 29, 0, 3), CLASSIC.suits[suit])
    return drawing
