"""What is worn at the neck, in the units of a face."""

from patiently.qt.art.courts.colours import CourtColours
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.shapes import along, group, oval, pair, placed, symmetric
from patiently.qt.art.suits import pip


def lace_fan(sketch: Drawing, livery: CourtColours) -> None:
    """A standing collar, behind the head."""
    p = livery.palette
    rim = "M20 -4 C40 -6 48 16 32 36"
    sketch.solid(pair(along(rim, oval(0, 0, 3.8), 8)), p.paper, 0.7)
    sketch.fill(pair(rim + "L0 36 Z"), p.paper)
    sketch.line(pair(rim), p.gold, 1.3)
    ribs = "M10 30 L31 -1 M10 30 L37 6 M10 31 L39.5 14 M10 32 L39 22 M10 33 L36 29"
    sketch.line(pair(ribs), p.slate, 0.6)


def veil(sketch: Drawing, livery: CourtColours) -> None:
    """A veil, behind the head."""
    sketch.solid(symmetric("M0 -28 C26 -30 32 -10 34 6 C36 20 40 28 44 38 L0 38"), livery.second)
    sketch.line(
        pair("M22 -20 C30 -10 30.5 0 32 10 C33.5 22 37 29 40.5 37"), livery.palette.gold, 1.3
    )


def necklace(sketch: Drawing, livery: CourtColours) -> None:
    p = livery.palette
    sketch.solid(along("M-10 30 C-7 39 8 39 11 30", oval(0, 0, 1.6), 8), p.paper, 0.55)
    sketch.solid(pip(livery.suit, 7, 0.4, 41), p.suits[livery.suit], 0.5)


def ruff(sketch: Drawing, livery: CourtColours) -> None:
    p = livery.palette
    for turn in (-66, 66, -49, 49, -32, 32, -16, 16, 0):
        pleat = placed("M0 0 L4.2 21 C4.2 27 -4.2 27 -4.2 21 Z", 0, 0, turn=turn)
        sketch.solid(group([pleat]).translated(turn / 30, 16), p.paper, 0.7)


def flat_collar(sketch: Drawing, livery: CourtColours) -> None:
    p = livery.palette
    sketch.solid(pair("M0 35 Q8 32 12 24 L25 30 Q22 41 10 45 Z"), p.paper)
    sketch.line(pair("M21.5 30.5 Q19 38.5 10.5 41.8"), livery.accent, 1)
    sketch.solid(oval(0, 35.5, 2.6), p.gold, 0.7)
