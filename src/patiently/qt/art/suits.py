"""The four suit signs."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from patiently.core.cards import Suit
from patiently.qt.art.shapes import fitted, placed, shared, symmetric

# The right half of each sign, about 100 units tall.
_HALVES = {
    Suit.CLUBS: "M0 -50 C13 -50 22 -40 22 -28 C22 -21 19 -15 13 -9 C17 -12 22 -13 27 -13"
    "C39 -13 48 -3 48 9 C48 22 39 31 27 31 C17 31 9 26 4 17 C4 32 9 42 19 47 L19 50 L0 50",
    Suit.DIAMONDS: "M0 -52 Q17 -23 41 0 Q17 23 0 52",
    Suit.HEARTS: "M0 -25 C3 -38 11 -46 23 -46 C37 -46 46 -35 46 -20 C46 5 15 22 0 49",
    Suit.SPADES: "M0 -51 C13 -28 44 -13 44 10 C44 23 36 32 24 32 C15 32 8 27 4 19"
    "C4 33 9 42 19 47 L19 50 L0 50",
}


@cache
def _sign(suit: Suit) -> QPainterPath:
    return symmetric(_HALVES[suit])


@shared
def pip(suit: Suit, size: float, x: float = 0, y: float = 0, turn: float = 0) -> QPainterPath:
    """A suit sign centred on x, y. All four look equally large at the same size."""
    return placed(_sign(suit), x, y, size / 100, turn)


def suit_path(suit: Suit, rect: QRectF) -> QPainterPath:
    """A suit sign, fitted and centred in rect."""
    return fitted(_sign(suit), rect)
