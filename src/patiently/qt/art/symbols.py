"""The suit symbols, and the ranks in two alphabets of our own: a slab serif and a heavy one."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QTransform

from patiently.core.cards import Suit, rank_label
from patiently.qt.art.shapes import as_path, fitted, placed, symmetric

# The right half of each suit symbol, about 100 units tall.
_HALVES = {
    Suit.CLUBS: "M0 -50 C13 -50 22 -40 22 -28 C22 -21 19 -15 13 -9 C17 -12 22 -13 27 -13"
    "C39 -13 48 -3 48 9 C48 22 39 31 27 31 C17 31 9 26 4 17 C4 32 9 42 19 47 L19 50 L0 50",
    Suit.DIAMONDS: "M0 -52 Q17 -23 41 0 Q17 23 0 52",
    Suit.HEARTS: "M0 -25 C3 -38 11 -46 23 -46 C37 -46 46 -35 46 -20 C46 5 15 22 0 49",
    Suit.SPADES: "M0 -51 C13 -28 44 -13 44 10 C44 23 36 32 24 32 C15 32 8 27 4 19"
    "C4 33 9 42 19 47 L19 50 L0 50",
}


@cache
def _symbol(suit: Suit) -> QPainterPath:
    return symmetric(_HALVES[suit])


@cache
def pip(suit: Suit, size: float, x: float = 0, y: float = 0, turn: float = 0) -> QPainterPath:
    """A suit symbol centred on x, y. All four look equally large at the same size."""
    return placed(_symbol(suit), x, y, size / 100, turn)


def suit_path(suit: Suit, rect: QRectF) -> QPainterPath:
    """A suit symbol, fitted and centred in rect."""
    return fitted(_symbol(suit), rect)


# The line that the pen follows, from the cap line at y = 0 to the baseline at y = 34.
_STROKES = {
    "A": "M2.2 34 L12.4 0 L13.6 0 L23.8 34 M-3.8 34 L8.7 34 M17.3 34 L29.8 34 M6 23.5 L20 23.5",
    "2": "M2.8 11 C2 3.5 6.5 -.3 13 -.3 C19 -.3 23 3 23 8.5 C23 19 3 21 3 33 L3 34 L23.5 34"
    "L23.5 26.5",
    "3": "M2.8 9 C2.8 3 7 -.3 12.5 -.3 C18 -.3 22 2.5 22 7.8 C22 13 17 16.2 9 16.2"
    "M9 16.2 C18 16.2 23.3 19 23.3 25 C23.3 31 19 34.3 12.5 34.3 C6 34.3 2 31 2 24.5",
    "4": "M18.5 34 L18.5 0 L17 0 L1.5 22.5 L1.5 24 L28 24 M10.5 34 L26.5 34",
    "5": "M24 0 L5.5 0 L3.8 17.5 M3.5 17 C6 14 9 12.6 13 12.6 C19.5 12.6 23.3 17 23.3 23.3"
    "C23.3 30 19 34.3 12.5 34.3 C6.5 34.3 2.5 31.5 2.2 25.5",
    "6": "M22.5 7 C21.5 2 18 -.3 13.8 -.3 C6 -.3 2.5 7 2.5 19 C2.5 29 6 34.3 13 34.3"
    "C19.5 34.3 23.5 30 23.5 24 C23.5 18 19.5 14 13.5 14 C8 14 3 18 3 24",
    "7": "M2.5 8.5 L2.5 0 L23 0 L23 1.5 C15 12 10.5 22 10.5 36.7",
    "8": "M13 16 C7.5 16 4 12.5 4 7.8 C4 3 7.5 -.3 13 -.3 C18.5 -.3 22 3 22 7.8"
    "C22 12.5 18.5 16 13 16 Z M13 16 C19.5 16 23.7 19.5 23.7 25 C23.7 31 19.5 34.3 13 34.3"
    "C6.5 34.3 2.3 31 2.3 25 C2.3 19.5 6.5 16 13 16 Z",
    "9": "M3.5 27 C4.5 32 8 34.3 12.2 34.3 C20 34.3 23.5 27 23.5 15 C23.5 5 20 -.3 13 -.3"
    "C6.5 -.3 2.5 4 2.5 10 C2.5 16 6.5 20 12.5 20 C18 20 23 16 23 10",
    "10": "M-6 5.5 Q.5 5 1.5 -2.2 M1.5 -2.7 L1.5 36.7 M20.5 -.3 C26.5 -.3 28.5 6 28.5 17"
    "C28.5 28 26.5 34.3 20.5 34.3 C14.5 34.3 12.5 28 12.5 17 C12.5 6 14.5 -.3 20.5 -.3 Z",
    "J": "M9 0 L27 0 M19 0 L19 24 C19 31 16 34.3 10.5 34.3 C5 34.3 2 30.5 2.5 22.5",
    "Q": "M13 -.3 C21 -.3 25 6 25 16.5 C25 27 21 33 13 33 C5 33 1 27 1 16.5 C1 6 5 -.3 13 -.3 Z"
    "M13 22.5 C17 29 20 37.5 29.5 36.5",
    "K": "M4 0 L4 34 M-3 0 L11 0 M-3 34 L11 34 M15 0 L28.5 0 M15.5 34 L29.5 34"
    "M22.5 .5 L4.5 21.5 M12 13.5 L23.3 33.5",
}
# A heavy pen would clog the serifs.
_PLAIN_STROKES = _STROKES | {
    "A": "M.6 37 L12.2 0 L13.8 0 L25.4 37 M5 25.5 L21 25.5",
    "2": "M2.8 11 C2 3.5 6.5 -.3 13 -.3 C19 -.3 23 3 23 8.5 C23 19 3 21 3 33 L3 34 L27 34",
    "4": "M20 37 L20 0 L17.5 0 L1.5 23 L1.5 25.5 L29 25.5",
    "7": "M-1 0 L23 0 L23 1.5 C15 12 10.5 22 10.5 37.3",
    "10": "M0 -3.3 L0 37.3 M19.5 -.3 C25.5 -.3 27.5 6 27.5 17 C27.5 28 25.5 34.3 19.5 34.3"
    "C13.5 34.3 11.5 28 11.5 17 C11.5 6 13.5 -.3 19.5 -.3 Z",
    "J": "M21 -3.3 L21 24 C21 31 17.5 34.3 12 34.3 C6 34.3 2.5 30.5 3 22",
    "K": "M3 -3.3 L3 37.3 M24 -2 L4 22 M12 13 L25 36.5",
}
_CAP_HEIGHT = 34

# An oval nib makes uprights heavier than bars, as in type.
_NIB, _HEAVY_NIB = (7.2, 5.4), (8.2, 6.6)


@cache
def glyph(rank: int) -> QPainterPath:
    """A rank symbol about 40 units tall, centred on the origin."""
    return _stroked(_STROKES[rank_label(rank)], *_NIB)


@cache
def heavy_glyph(rank: int) -> QPainterPath:
    """The same for large print."""
    return _stroked(_PLAIN_STROKES[rank_label(rank)], *_HEAVY_NIB)


def _stroked(strokes: str, nib_width: float, nib_height: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(nib_width)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    stroker.setCurveThreshold(0.02)
    stretch = QTransform.fromScale(1, nib_width / nib_height)
    path = stretch.inverted()[0].map(stroker.createStroke(stretch.map(as_path(strokes))))
    return path.translated(-path.boundingRect().center().x(), -_CAP_HEIGHT / 2)


@cache
def _outline(rank: int) -> QPainterPath:
    # Merging the strokes flattens their curves, which does not show if it is done large.
    return placed(glyph(rank), 0, 0, scale=20).simplified()


def rank_path(rank: int, rect: QRectF) -> QPainterPath:
    """A rank symbol, fitted and centred in rect."""
    return fitted(_outline(rank), rect)
