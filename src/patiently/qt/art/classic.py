"""The classic faces: pips in their patterns, aces and courts."""

from PySide6.QtGui import QPainterPath

from patiently.core.cards import ACE, JACK, Suit
from patiently.qt.art.aces import draw_ace
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import Palette
from patiently.qt.art.ranks import glyph
from patiently.qt.art.shapes import around, box, group, placed
from patiently.qt.art.suits import pip

_PANEL = box(51.5, 119, 16)
_COLUMN, _ROW = 27.5, 88  # how far the outermost pips are from the centre

# Places of pips, in columns and rows from the centre.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [(x, y / 3) for x in (-1, 1) for y in (-3, -1, 1, 3)]
_PATTERNS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: [*_CORNERS],
    5: [*_CORNERS, (0, 0)],
    6: [*_SIX],
    7: [*_SIX, (0, -1 / 2)],
    8: [*_SIX, (0, -1 / 2), (0, 1 / 2)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def draw_classic(sketch: Drawing, rank: int, suit: Suit, palette: Palette) -> None:
    if rank == ACE:
        draw_ace(sketch, suit, palette)
    elif rank >= JACK:
        from patiently.qt.art.courts import draw_court

        draw_court(sketch, rank, suit, palette)
    else:
        # The panel parts the pips that count from those in the corners.
        sketch.fill(_PANEL, palette.tint(suit))
        sketch.line(_PANEL, palette.gold, 1)
        sketch.fill(_pips(rank, suit), palette.suits[suit])
    sketch.fill(around(_index(rank, suit), 2), palette.suits[suit])


def _index(rank: int, suit: Suit) -> QPainterPath:
    return group(
        [placed(glyph(rank), -74.5, -111), pip(suit, 27, -76, -71), pip(suit, 31, 76, -115)]
    )


def _pips(rank: int, suit: Suit) -> QPainterPath:
    size = 54 if rank < 4 else 39.5 if rank < 9 else 35
    row = _ROW - 8 if rank < 4 else _ROW
    return group(
        pip(suit, size, x * _COLUMN, y * row, turn=180 if y > 0 else 0) for x, y in _PATTERNS[rank]
    )
