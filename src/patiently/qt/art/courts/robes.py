"""Collars, in the units of a face; and robes, in card units, cut to the figure's outline."""

from patiently.core.cards import Suit
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import CourtColours
from patiently.qt.art.shapes import along, group, oval, pair, placed, symmetric, tiled
from patiently.qt.art.symbols import pip


def lace_fan(drawing: Drawing, colours: CourtColours) -> None:
    """A standing collar, behind the head."""
    p = colours.palette
    rim = "M20 -4 C40 -6 48 16 32 36"
    drawing.outlined(pair(along(rim, oval(0, 0, 3.8), 8)), p.paper, 0.7)
    drawing.fill(pair(rim + "L0 36 Z"), p.paper)
    drawing.line(pair(rim), p.gold, 1.3)
    ribs = "M10 30 L31 -1 M10 30 L37 6 M10 31 L39.5 14 M10 32 L39 22 M10 33 L36 29"
    drawing.line(pair(ribs), p.slate, 0.6)


def veil(drawing: Drawing, colours: CourtColours) -> None:
    """A veil, behind the head."""
    drawing.outlined(
        symmetric("M0 -28 C26 -30 32 -10 34 6 C36 20 40 28 44 38 L0 38"), colours.second
    )
    drawing.line(
        pair("M22 -20 C30 -10 30.5 0 32 10 C33.5 22 37 29 40.5 37"), colours.palette.gold, 1.3
    )


def necklace(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined(along("M-10 30 C-7 39 8 39 11 30", oval(0, 0, 1.6), 8), p.paper, 0.55)
    drawing.outlined(pip(colours.suit, 7, 0.4, 41), p.suits[colours.suit], 0.5)


def ruff(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    for turn in (-66, 66, -49, 49, -32, 32, -16, 16, 0):
        pleat = placed("M0 0 L4.2 21 C4.2 27 -4.2 27 -4.2 21 Z", 0, 0, turn=turn)
        drawing.outlined(group([pleat]).translated(turn / 30, 16), p.paper, 0.7)


def flat_collar(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined(pair("M0 35 Q8 32 12 24 L25 30 Q22 41 10 45 Z"), p.paper)
    drawing.line(pair("M21.5 30.5 Q19 38.5 10.5 41.8"), colours.accent, 1)
    drawing.outlined(oval(0, 35.5, 2.6), p.gold, 0.7)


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


def _damask(drawing: Drawing, area: str, background: str, thread: str, suit: Suit) -> None:
    """A panel of patterned cloth on both sides of the body."""
    motif, step_x, step_y = _DAMASKS[suit]
    with drawing.clipped_to(pair(area)):
        drawing.fill(_CLOTH, background)
        drawing.fill(pair(tiled(motif, area, step_x, step_y)), thread)


def _braid(drawing: Drawing, track: str, colours: CourtColours, width: float = 5) -> None:
    """A gold trimming on both sides of the body."""
    drawing.line(pair(track), width=width + 1.7)
    drawing.line(pair(track), colours.palette.gold, width)


def royal_robe(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.fill(_CLOTH, colours.main)
    sleeve = "M62 -50 C54 -30 52 -10 54 20 L85 20 L85 -50 Z"
    _damask(drawing, sleeve, colours.second, p.gold, colours.suit)
    drawing.fill(pair(along("M47 -46 C42 -28 39 -10 41 14", pip(colours.suit, 9), 5, True)), p.gold)
    seam = "M62 -50 C54 -30 52 -10 54 20"
    _braid(drawing, seam, colours)
    drawing.fill(pair(along(seam, oval(0, 0, 1.3), 11)), colours.main)

    drawing.fill(symmetric("M0 -60 L22 -60 L16 10 L0 10"), colours.second)
    chain = "M-22 -40 C-14 -16 14 -16 22 -40"
    drawing.outlined(along(chain, oval(0, 0, 3, 2.3), 9), p.gold, 0.6)
    stole = "M14 -58 L42 -52 C42 -36 30 -24 29 12 L14 12 C14 -14 22 -32 14 -58 Z"
    drawing.outlined(pair(stole), p.paper)
    tails = [(34, -43), (25, -37), (29, -27), (22, -19), (24.5, -8), (20, 2)]
    drawing.fill(pair(group(placed(_ERMINE_TAIL, x, y, turn=10) for x, y in tails)), p.ink)


def gown(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.fill(_CLOTH, colours.second)
    puff = "M44 -38 Q64 -34 78 -16"
    drawing.fill(pair(along(puff, _SLASH, 4)), p.paper)
    _braid(drawing, "M42 -22 Q62 -20 78 -2", colours, 3)
    drawing.fill(pair(along("M42 -8 Q56 -6 72 12", pip(colours.suit, 8), 3, True)), p.gold)

    drawing.fill(symmetric("M0 -60 L46 -60 C48 -30 40 -10 34 20 L0 20"), colours.main)
    drawing.fill(pair(along("M37 -36 Q34 -16 24 8", pip(colours.suit, 8.5), 4, True)), p.gold)
    seam = "M46 -54 C48 -30 42 -10 35 20"
    _braid(drawing, seam, colours, 4)
    drawing.fill(pair(along(seam, oval(0, 0, 1.1), 13)), colours.main)
    _damask(drawing, "M0 -34 L23 -34 L12 10 L0 10 Z", p.gold, colours.main, colours.suit)
    drawing.line(pair("M23 -34 L12 10"))

    neckline = "M-28 -54 C-28 -22 28 -22 28 -54"
    drawing.fill(neckline + "L0 -64 Z", p.skin)
    drawing.outlined(along("M-30 -54 C-30 -17 30 -17 30 -54", oval(0, 0, 3), 17), p.paper, 0.6)
    drawing.line(neckline, width=4.4)
    drawing.line(neckline, p.gold, 2.8)


def doublet(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.fill(_CLOTH, colours.second)
    stripes = "M50 -40 Q60 -14 56 20 M58 -42 Q70 -14 66 20 M66 -42 Q80 -14 76 20"
    drawing.line(pair(stripes), p.paper, 2.4)
    drawing.outlined(pair("M40 -54 L70 -46 L76 -26 Q58 -34 42 -24 Z"), colours.main)
    _braid(drawing, "M42 -24 Q58 -34 78 -25", colours, 3.4)
    drawing.fill(pair(along("M46 -35 Q56 -39 66 -32", oval(0, 0, 1.6), 3)), p.gold)

    chest = "M0 -60 L41 -54 Q46 -20 40 20 L0 20 Z"
    _damask(drawing, chest, colours.main, colours.second, colours.suit)
    drawing.outlined(pair(pip(colours.suit, 16, 25, -25)), p.gold, 0.6)
    seam = "M41 -54 Q46 -20 40 20"
    _braid(drawing, seam, colours, 6)
    drawing.fill(pair(along(seam, _CHEVRON, 12)), colours.second)
    drawing.outlined(symmetric("M0 -60 L12 -60 L10 10 L0 10"), p.gold)
    drawing.outlined(symmetric("M0 -60 L7.5 -60 L6 10 L0 10"), colours.second, 0.6)
    drawing.fill(along("M0 -42 L0 -12", oval(0, 0, 2.1), 4), p.paper)
