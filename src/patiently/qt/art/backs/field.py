"""What all the backs share. Each is drawn on a sketch whose ink is the colour of its ground."""

from PySide6.QtGui import QPainterPath

from patiently.qt.art.shapes import box

CREAM = "#fbf3dd"
GOLD = "#e9c069"

HALF_WIDTH, HALF_HEIGHT = 89, 129


def field(margin: float = 0) -> QPainterPath:
    """The part of the card that the design fills."""
    return box(HALF_WIDTH + margin, HALF_HEIGHT + margin, 3.5 + margin)
