"""The faces of our decks: classic, with pips, aces and courts; and large print."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QTransform

from patiently.core.cards import ACE, JACK, Suit
from patiently.qt.art.blank import HEIGHT, INDEX_HEIGHT, INDEX_WIDTH, WIDTH
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import Palette
from patiently.qt.art.shapes import along, around, box, group, oval, pair, placed, star, symmetric
from patiently.qt.art.symbols import glyph, heavy_glyph, pip

_LEAF = "M0 0 Q6 -5.5 14 0 Q6 5.5 0 0 Z"

# A symbol looks centred when its weight is, rather than its bounds.
_OPTICAL_DROP = {Suit.HEARTS: 6, Suit.CLUBS: -3}


def _draw_ace(drawing: Drawing, suit: Suit, palette: Palette) -> None:
    """By custom, the ace of spades is the ornate one."""
    if suit is Suit.SPADES:
        with drawing.at(0, -6, 0.94):
            _draw_laurels(drawing, palette)
            _draw_grand_spade(drawing, palette)
            _draw_crown(drawing, palette)
    else:
        _draw_ring(drawing, palette)
        drawing.fill(pip(suit, 86, y=_OPTICAL_DROP.get(suit, 0)), palette.suits[suit])


def _draw_ring(drawing: Drawing, p: Palette) -> None:
    drawing.line(oval(0, 0, 61), p.gold, 1.4)
    drawing.fill(around(oval(0, -66, 1.2), 48), p.gold)
    leaves = [(1.3, -12), (1, -50), (1.3, -90), (1, -130), (1.3, -168)]
    sprig = group(placed(_LEAF, 0, -70, size, turn) for size, turn in leaves)
    drawing.fill(around(sprig, 2), p.gold)


def _draw_laurels(drawing: Drawing, p: Palette) -> None:
    branch = "M-10 95 C38 88 80 50 75 -8"
    leaves = group(placed(_LEAF, 0, 0, turn=turn) for turn in (-36, 36))
    drawing.line(pair(branch), p.bronze, 1.3)
    drawing.fill(pair(along("M12 89 C48 75 79 42 75 -10", leaves, 10)), p.bronze)
    drawing.fill(pair(placed(_LEAF, 75, -8, turn=-96)), p.bronze)


def _draw_grand_spade(drawing: Drawing, p: Palette) -> None:
    drawing.fill(pip(Suit.SPADES, 140), p.suits[Suit.SPADES])
    inlay = "M0 -61 C18 -35 56 -15 56 14 C56 29 47 39 34 39 C19 39 9 28 0 14"
    drawing.line(pair(inlay), p.gold, 1.3)
    scrolls = (
        "M0 12 C6 -6 22 -12 35 -4 C50 6 48 30 33 30 C21 30 18 14 28 11 C36 9 39 20 32 21"
        "M0 4 C1 -12 6 -24 15 -25 C23 -25 24 -15 18 -14"
    )
    drawing.line(pair(scrolls), p.gold, 1.6)
    leaves = [(14, -4, 0.9, 55), (28, -7, 0.6, -75)]
    drawing.fill(pair(group(placed(_LEAF, *leaf) for leaf in leaves)), p.paper)
    drawing.fill(pair(group([oval(32, 20, 2.6), oval(17.5, -15.5, 2.3)])), p.paper)
    drawing.fill(symmetric("M0 -49 Q10 -35 0 -19"), p.paper)
    drawing.fill(placed(star(4, 7, 2.2), 0, 58), p.gold)


def _draw_crown(drawing: Drawing, p: Palette) -> None:
    with drawing.at(0, -78):
        drawing.fill(symmetric("M0 -24 L7 -11 L20 -19 L15 -4 L0 -4"), p.bronze)
        drawing.line("M-14 0 L14 0", p.bronze, 3)
        drawing.fill(group([oval(0, -26, 2.6), pair(oval(21, -20.5, 2.4))]), p.bronze)


# What shows of a card that is covered both ways, less a hair at each side.
_LARGE_INDEX = QRectF(-WIDTH / 2, -HEIGHT / 2, INDEX_WIDTH * WIDTH, INDEX_HEIGHT * HEIGHT).adjusted(
    5, 4.5, -1, -1
)
# Clear of both strips even in a loose fan, where a sliver of it would only distract.
_LARGE_PANEL = box(65, 97, 10).translated(26, 34)


def draw_large_print(drawing: Drawing, rank: int, suit: Suit, palette: Palette) -> None:
    """One huge rank and one huge suit, and indices that fill their strips."""
    drawing.fill(_LARGE_PANEL, palette.background(suit))
    if rank >= JACK:
        drawing.line(_LARGE_PANEL, palette.bronze, 3)
    corner, middle = _LARGE_INDEX.center(), _LARGE_PANEL.boundingRect().center()
    symbols = [
        _stretched_to(heavy_glyph(rank), _LARGE_INDEX),
        pip(suit, 46, 70, corner.y()),
        pip(suit, 44, corner.x(), -42),
        placed(heavy_glyph(rank), middle.x(), middle.y() - 47, 2.1),
        pip(suit, 88, middle.x(), middle.y() + 47),
    ]
    drawing.fill(group(symbols), palette.suits[suit])


def _stretched_to(symbol: QPainterPath, rect: QRectF) -> QPainterPath:
    """The symbol as tall as rect, and a little stretched or squeezed towards its width."""
    bounds = symbol.boundingRect()
    down = rect.height() / bounds.height()
    across = min(rect.width() / bounds.width(), down * 1.15)
    centred = symbol.translated(-bounds.center())
    return QTransform.fromScale(across, down).map(centred).translated(rect.center())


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


def draw_classic(drawing: Drawing, rank: int, suit: Suit, palette: Palette) -> None:
    if rank == ACE:
        _draw_ace(drawing, suit, palette)
    elif rank >= JACK:
        from patiently.qt.art.courts.figure import draw_court

        draw_court(drawing, rank, suit, palette)
    else:
        # The panel separates the pips that count from those in the corners.
        drawing.fill(_PANEL, palette.tint(suit))
        drawing.line(_PANEL, palette.gold, 1)
        drawing.fill(_pips(rank, suit), palette.suits[suit])
    drawing.fill(around(_index(rank, suit), 2), palette.suits[suit])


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
