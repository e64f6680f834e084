"""Clothes, in card units. They may overrun the figure, which is cut to its outline."""

from patiently.core.cards import Suit
from patiently.qt.art.courts.colours import CourtColours
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.shapes import along, group, oval, pair, placed, symmetric, tiled
from patiently.qt.art.suits import pip

_CLOTH = "M-85 -60 L85 -60 L85 20 L-85 20 Z"
_ERMINE_TAIL = "M0 -3 Q2.6 1.5 1.6 3.4 L0 2.2 L-1.6 3.4 Q-2.6 1.5 0 -3 Z"
_SLASH = "M0 -9 Q4.4 0 0 9 Q-4.4 0 0 -9 Z"
_CHEVRON = "M-2.4 -2.6 L0 0 L-2.4 2.6 L0 2.6 L2.4 0 L0 -2.6 Z"


# Each suit has a damask of its own: a motif, and its spacing across and down.
_DAMASKS = {
    Suit.CLUBS: ("M0 -3 Q.5 -.5 3 0 Q.5 .5 0 3 Q-.5 .5 -3 0 Q-.5 -.5 0 -3 Z", 10, 5.5),
    Suit.DIAMONDS: ("M0 -3.4 L2.4 0 L0 3.4 L-2.4 0 Z", 11, 5.5),
    Suit.HEARTS: ("M-5 -2 C-4 5 4 5 5 -2 C3 3 -3 3 -5 -2 Z", 10, 5.5),
    Suit.SPADES: ("M-3.6 2.6 L0 -2.6 L3.6 2.6 L0 .4 Z", 10, 5.5),
}


def _damask(sketch: Drawing, area: str, ground: str, thread: str, suit: Suit) -> None:
    """A panel of patterned cloth on both sides of the body."""
    motif, step_x, step_y = _DAMASKS[suit]
    with sketch.within(pair(area)):
        sketch.fill(_CLOTH, ground)
        sketch.fill(pair(tiled(motif, area, step_x, step_y)), thread)


def _braid(sketch: Drawing, track: str, livery: CourtColours, width: float = 5) -> None:
    """A gold trimming on both sides of the body."""
    sketch.line(pair(track), width=width + 1.7)
    sketch.line(pair(track), livery.palette.gold, width)


def royal_robe(sketch: Drawing, livery: CourtColours) -> None:
    p = livery.palette
    sketch.fill(_CLOTH, livery.main)
    sleeve = "M62 -50 C54 -30 52 -10 54 20 L85 20 L85 -50 Z"
    _damask(sketch, sleeve, livery.second, p.gold, livery.suit)
    sketch.fill(pair(along("M47 -46 C42 -28 39 -10 41 14", pip(livery.suit, 9), 5, True)), p.gold)
    seam = "M62 -50 C54 -30 52 -10 54 20"
    _braid(sketch, seam, livery)
    sketch.fill(pair(along(seam, oval(0, 0, 1.3), 11)), livery.main)

    sketch.fill(symmetric("M0 -60 L22 -60 L16 10 L0 10"), livery.second)
    chain = "M-22 -40 C-14 -16 14 -16 22 -40"
    sketch.solid(along(chain, oval(0, 0, 3, 2.3), 9), p.gold, 0.6)
    stole = "M14 -58 L42 -52 C42 -36 30 -24 29 12 L14 12 C14 -14 22 -32 14 -58 Z"
    sketch.solid(pair(stole), p.paper)
    tails = [(34, -43), (25, -37), (29, -27), (22, -19), (24.5, -8), (20, 2)]
    sketch.fill(pair(group(placed(_ERMINE_TAIL, x, y, turn=10) for x, y in tails)), p.ink)


def gown(sketch: Drawing, livery: CourtColours) -> None:
    p = livery.palette
    sketch.fill(_CLOTH, livery.second)
    puff = "M44 -38 Q64 -34 78 -16"
    sketch.fill(pair(along(puff, _SLASH, 4)), p.paper)
    _braid(sketch, "M42 -22 Q62 -20 78 -2", livery, 3)
    sketch.fill(pair(along("M42 -8 Q56 -6 72 12", pip(livery.suit, 8), 3, True)), p.gold)

    sketch.fill(symmetric("M0 -60 L46 -60 C48 -30 40 -10 34 20 L0 20"), livery.main)
    sketch.fill(pair(along("M37 -36 Q34 -16 24 8", pip(livery.suit, 8.5), 4, True)), p.gold)
    seam = "M46 -54 C48 -30 42 -10 35 20"
    _braid(sketch, seam, livery, 4)
    sketch.fill(pair(along(seam, oval(0, 0, 1.1), 13)), livery.main)
    _damask(sketch, "M0 -34 L23 -34 L12 10 L0 10 Z", p.gold, livery.main, livery.suit)
    sketch.line(pair("M23 -34 L12 10"))

    neckline = "M-28 -54 C-28 -22 28 -22 28 -54"
    sketch.fill(neckline + "L0 -64 Z", p.skin)
    sketch.solid(along("M-30 -54 C-30 -17 30 -17 30 -54", oval(0, 0, 3), 17), p.paper, 0.6)
    sketch.line(neckline, width=4.4)
    sketch.line(neckline, p.gold, 2.8)


def doublet(sketch: Drawing, livery: CourtColours) -> None:
    p = livery.palette
    sketch.fill(_CLOTH, livery.second)
    stripes = "M50 -40 Q60 -14 56 20 M58 -42 Q70 -14 66 20 M66 -42 Q80 -14 76 20"
    sketch.line(pair(stripes), p.paper, 2.4)
    sketch.solid(pair("M40 -54 L70 -46 L76 -26 Q58 -34 42 -24 Z"), livery.main)
    _braid(sketch, "M42 -24 Q58 -34 78 -25", livery, 3.4)
    sketch.fill(pair(along("M46 -35 Q56 -39 66 -32", oval(0, 0, 1.6), 3)), p.gold)

    chest = "M0 -60 L41 -54 Q46 -20 40 20 L0 20 Z"
    _damask(sketch, chest, livery.main, livery.second, livery.suit)
    sketch.solid(pair(pip(livery.suit, 16, 25, -25)), p.gold, 0.6)
    seam = "M41 -54 Q46 -20 40 20"
    _braid(sketch, seam, livery, 6)
    sketch.fill(pair(along(seam, _CHEVRON, 12)), livery.second)
    sketch.solid(symmetric("M0 -60 L12 -60 L10 10 L0 10"), p.gold)
    sketch.solid(symmetric("M0 -60 L7.5 -60 L6 10 L0 10"), livery.second, 0.6)
    sketch.fill(along("M0 -42 L0 -12", oval(0, 0, 2.1), 4), p.paper)
