"""Crowns and hats, in the units of a face."""

from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import CourtColours
from patiently.qt.art.shapes import PathLike, along, around, group, oval, pair, placed, symmetric
from patiently.qt.art.symbols import pip


def _pearls(*places: tuple[float, float], radius: float = 2.2) -> PathLike:
    """Beads on both sides of a crown."""
    centres = sorted({(side * x, y) for x, y in places for side in (-1, 1)})
    return group(oval(x, y, radius) for x, y in centres)


def _circlet(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined(
        symmetric("M0 -22 Q14 -22 24.5 -18.5 Q25.5 -15 23.5 -11 Q13 -14.5 0 -14.5"), p.gold
    )
    drawing.fill(along("M-24 -14.6 Q0 -22 24 -14.6", oval(0, 0, 2.8, 2), 5), colours.accent)
    drawing.fill(along("M-19.2 -16 Q0 -20.6 19.2 -16", oval(0, 0, 0.9), 4), p.ink)


def arched_crown(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    dome = symmetric("M0 -36 C12 -44 32 -42 29 -28 L23 -17 L0 -17")
    drawing.outlined(dome, colours.main)
    drawing.outlined(
        pair("M0 -38 C12 -46 36 -44 31 -27 L24 -17 L20 -18 L26 -29 C28 -38 13 -39 0 -33 Z"), p.gold
    )
    drawing.outlined(
        symmetric("M0 -39 L3.5 -39 L3.5 -28 Q8 -21 13 -29 Q17 -22 23 -24 L22 -17 L0 -17"), p.gold
    )
    drawing.outlined(_pearls((13, -30), radius=2), p.paper, 0.7)
    drawing.outlined(pip(colours.suit, 11, 0, -42), p.gold)
    _circlet(drawing, colours)


def pointed_crown(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined(symmetric("M0 -38 C14 -38 23 -32 23 -18 L0 -18"), colours.main)
    points = "M0 -43 L7.5 -27 L16 -40 L19.5 -25.5 L31 -35 L23.5 -17 L0 -17"
    drawing.outlined(symmetric(points), p.gold)
    drawing.fill(
        group([pip(colours.suit, 10, 0, -28), pair(pip(colours.suit, 7, 14, -27, 10))]), p.red
    )
    drawing.outlined(_pearls((0, -44), (16, -41), (31, -36), radius=2.5), p.paper, 0.7)
    _circlet(drawing, colours)


def leafy_crown(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined(symmetric("M0 -39 C14 -39 24 -33 23 -18 L0 -18"), colours.main)
    leaves = group([pip(colours.suit, 18, 0, -38), pair(pip(colours.suit, 15, 25.5, -34, 22))])
    drawing.outlined(leaves, p.gold)
    rim = "M0 -30.5 L3.5 -30 Q7 -23 12 -31 Q15 -23 20.5 -28.5 L26 -26 L23.5 -17 L0 -17"
    drawing.outlined(symmetric(rim), p.gold)
    drawing.outlined(_pearls((12, -32.5)), p.paper, 0.7)
    _circlet(drawing, colours)


def flared_crown(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined(symmetric("M0 -40 Q16 -40 27 -35 L22 -18 L0 -18"), colours.accent)
    rim = "M0 -47 Q3 -41 8 -39 C6 -29 15 -27 17.5 -42 C19 -31 25 -31 32 -39 Q26 -28 24 -17 L0 -17"
    drawing.outlined(symmetric(rim), p.gold)
    drawing.fill(pip(colours.suit, 12, 0, -31), colours.main)
    drawing.fill(_pearls((17.5, -26.5), radius=1.9), colours.main)
    drawing.outlined(_pearls((17.5, -42.5), (32, -39.5), radius=2), p.gold, 0.7)
    _circlet(drawing, colours)


def _diadem(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined(symmetric("M0 -26.5 Q12 -26.5 21 -21.5 L20 -16.5 Q11 -21 0 -21"), p.gold)
    drawing.fill(along("M-20 -19.2 Q0 -28.4 20 -19.2", oval(0, 0, 1.3), 7), colours.accent)


def pearl_coronet(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    points = "M0 -36 Q5 -26 11.5 -38 Q14 -25 24.5 -33 L20 -20 L0 -23"
    drawing.outlined(symmetric(points), p.gold)
    drawing.outlined(_pearls((11.5, -39), (24.5, -34)), p.paper, 0.7)
    drawing.outlined(pip(colours.suit, 13, 0, -39), colours.main, 0.7)
    _diadem(drawing, colours)


def rayed_tiara(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    rays = "M0 -47 L6 -34 L12 -42 L14 -30.5 L22 -35 L20.5 -26 L27 -27 L20 -18 L0 -23"
    drawing.outlined(symmetric(rays), p.gold)
    drawing.fill(
        group([pip(colours.suit, 11, 0, -34), pair(pip(colours.suit, 6, 10, -31, 15))]), p.red
    )
    _diadem(drawing, colours)


def leafy_coronet(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    leaves = group([pip(colours.suit, 17, 0, -35), pair(pip(colours.suit, 13, 18.5, -29.5, 24))])
    drawing.outlined(leaves, p.gold, 0.8)
    drawing.fill(_pearls((0, -35.5), (18.6, -29.8), radius=1.7), colours.accent)
    drawing.outlined(_pearls((9, -28), radius=1.9), p.paper, 0.7)
    _diadem(drawing, colours)


def gabled_tiara(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    gable = symmetric("M0 -45 C5 -36 23 -38 25 -24 L20 -18 L0 -23")
    drawing.outlined(gable, p.gold)
    drawing.fill(symmetric("M0 -39.5 C6 -33 18 -34 21 -24 L0 -24"), colours.main)
    drawing.fill(pip(colours.suit, 9, 0, -32), p.gold)
    drawing.outlined(pair(along("M3 -43 C9 -37 24 -39 27 -22", oval(0, 0, 1.8), 5)), p.paper, 0.6)
    _diadem(drawing, colours)


def _plume(drawing: Drawing, colour: str, barbs: str) -> None:
    """A feather that sweeps to the right from the origin."""
    drawing.outlined(
        "M0 0 C-1 -14 12 -24 25 -20 C33 -17 36 -8 33 0 C31 -4 29 -6 27 -6.5 L27 -3"
        "C23 -8 20 -8 18 -8 L17.5 -4.5 C12 -8 6 -5 0 0 Z",
        colour,
    )
    drawing.line(
        "M1.5 -2.5 C8 -15 24 -19 31 -7 M8 -10 L9 -15 M13.5 -13 L16.5 -18 M20 -14 L25 -17",
        barbs,
        0.7,
    )


def _brooch(drawing: Drawing, colours: CourtColours, x: float, y: float) -> None:
    drawing.outlined(placed(around(oval(0, -3.3, 1.9), 6), x, y), colours.palette.gold, 0.6)
    drawing.outlined(oval(x, y, 2.7), colours.accent, 0.6)


def beret(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined(
        "M-20 -17 C-38 -20 -33 -38 -8 -39 C14 -40 36 -28 32 -17 Q30 -12 22 -12 Z", colours.main
    )
    drawing.line(
        "M-16 -22 Q-23 -27 -21 -33 M-7 -23 Q-11 -30 -7 -36 M3 -22 Q2 -30 6 -35", p.gold, 1.4
    )
    with drawing.at(10, -22, 0.95, -14):
        _plume(drawing, p.paper, p.slate)
    drawing.outlined("M-20.5 -20 Q0 -25 24.5 -16 L23.5 -9.5 Q0 -18 -20 -13.5 Z", p.gold)
    _brooch(drawing, colours, 10, -18)


def tall_cap(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    with drawing.at(13, -22, 0.95, -22):
        _plume(drawing, p.paper, p.slate)
    drawing.outlined("M-19 -18 L-22 -38 Q-2 -47 20 -37 L22 -16 Z", colours.main)
    drawing.line("M-12 -22 L-13.5 -38.5 M-1 -24 L-1 -40 M10 -22 L11 -38", p.gold, 1.2)
    drawing.outlined(
        "M-21 -22 Q0 -27 25 -20 Q27 -14 24 -9 Q0 -17 -20.5 -13 Q-24 -17 -21 -22 Z", colours.second
    )
    drawing.fill(along("M-20 -17.5 Q0 -22 24 -14.6", oval(0, 0, 1.4), 8), p.paper)


def hunting_cap(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined("M-20 -16 C-14 -32 0 -43 13 -41 C20 -38 24 -26 24 -12 Z", colours.main)
    with drawing.at(4, -20, 1, -14):
        _plume(drawing, colours.accent, p.gold)
    drawing.outlined(
        "M-33 -12.5 C-16 -19 6 -22 25 -27 Q31 -17 26 -7 C8 -15 -14 -14 -33 -12.5 Z", colours.second
    )
    drawing.line("M-21 -15 C-8 -18 8 -19.6 23.8 -23.6", p.gold, 1.3)
    _brooch(drawing, colours, 17, -16.5)


def helmet(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    with drawing.at(2, -31, 1.05, 14):
        _plume(drawing, colours.accent, p.gold)
    drawing.outlined("M-20 -14 C-21 -30 -10 -37 2 -37 C16 -37 25 -27 25 -10 Z", p.steel)
    drawing.fill("M9 -35.4 C18 -32 24 -24 24.4 -12 L16 -14 C17 -22 15 -30 9 -35.4 Z", p.slate)
    drawing.outlined("M-5 -16 C-7 -26 -4 -35 0 -39 L5 -38.5 C1 -32 0 -25 1.5 -16 Z", p.gold)
    drawing.outlined("M-29 -13 C-16 -23 10 -22 25 -15 L33 -4 C14 -14 -10 -16 -29 -13 Z", p.gold)
    drawing.fill(along("M-20 -15.8 C-6 -19.5 12 -18 27 -10.5", oval(0, 0, 1.1), 7), colours.main)
