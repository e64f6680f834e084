"""Large-print faces: one huge rank and one huge suit, and indices that fill their strips."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QTransform

from patiently.core.cards import JACK, Suit
from patiently.qt.art.blank import HEIGHT, INDEX_HEIGHT, INDEX_WIDTH, WIDTH
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import Palette
from patiently.qt.art.ranks import heavy_glyph
from patiently.qt.art.shapes import box, group, placed
from patiently.qt.art.suits import pip

# What shows of a card that is covered both ways, less a hair at each side.
_CORNER = QRectF(-WIDTH / 2, -HEIGHT / 2, INDEX_WIDTH * WIDTH, INDEX_HEIGHT * HEIGHT).adjusted(
    5, 4.5, -1, -1
)
# Clear of both strips even in a loose fan, where a sliver of it would only distract.
_PANEL = box(65, 97, 10).translated(26, 34)


def draw_large_print(sketch: Drawing, rank: int, suit: Suit, palette: Palette) -> None:
    sketch.fill(_PANEL, palette.ground(suit))
    if rank >= JACK:
        sketch.line(_PANEL, palette.bronze, 3)
    corner, middle = _CORNER.center(), _PANEL.boundingRect().center()
    signs = [
        _filling(heavy_glyph(rank), _CORNER),
        pip(suit, 46, 70, corner.y()),
        pip(suit, 44, corner.x(), -42),
        placed(heavy_glyph(rank), middle.x(), middle.y() - 47, 2.1),
        pip(suit, 88, middle.x(), middle.y() + 47),
    ]
    sketch.fill(group(signs), palette.suits[suit])


def _filling(sign: QPainterPath, rect: QRectF) -> QPainterPath:
    """The sign as tall as rect, and a little stretched or squeezed towards its width."""
    bounds = sign.boundingRect()
    down = rect.height() / bounds.height()
    across = min(rect.width() / bounds.width(), down * 1.15)
    centred = sign.translated(-bounds.center())
    return QTransform.fromScale(across, down).map(centred).translated(rect.center())
