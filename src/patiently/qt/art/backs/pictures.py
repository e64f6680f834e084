"""Backs that are built around one picture."""

import math

from PySide6.QtGui import QPainterPath

from patiently.qt.art.backs.field import CREAM, GOLD, HALF_HEIGHT, HALF_WIDTH, field
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.shapes import (
    around,
    group,
    oval,
    pair,
    placed,
    polygon,
    star,
    symmetric,
    tiled,
)

_CORNERS = [(x * HALF_WIDTH, y * HALF_HEIGHT) for x in (-1, 1) for y in (-1, 1)]


def _guilloche(inner: float, outer: float, petals: int) -> QPainterPath:
    """A ring of overlapping petals, as on a banknote."""
    middle, spread = (inner + outer) / 2, 11 * outer / petals
    petal = f"M0 {-inner} Q{spread} {-middle} 0 {-outer} Q{-spread} {-middle} 0 {-inner}"
    return around(petal, petals)


def _medallion(sketch: Drawing, radius: float, petals: int) -> None:
    navy = "#142b63"
    bead = math.pi * radius / petals
    sketch.solid(around(oval(0, -radius, bead), petals), CREAM, 1.2)
    sketch.fill(oval(0, 0, radius), navy)
    sketch.line(oval(0, 0, radius - 2.5), GOLD, 1.2)
    sketch.line(_guilloche(radius * 0.4, radius - 5, petals), CREAM, 0.7)
    sketch.fill(oval(0, 0, radius * 0.42), navy)
    sketch.line(oval(0, 0, radius * 0.42), GOLD, 1.2)
    sketch.fill(star(8, radius * 0.36, radius * 0.14), GOLD)


def rosette(sketch: Drawing) -> None:
    sketch.line(tiled(oval(0, 0, 9), field(), 18, 9), "#6f94d8", 0.7)
    for x, y in _CORNERS:
        with sketch.at(x, y):
            _medallion(sketch, 36, 24)
    for y in (-88, 88):
        with sketch.at(0, y):
            _medallion(sketch, 27, 18)
    _medallion(sketch, 60, 36)


def sunburst(sketch: Drawing) -> None:
    sketch.fill(around("M0 0 L-5.6 -160 L5.6 -160 Z", 36), "#5c4a28")
    sketch.line(around("M0 0 L0 -160", 36, 5), GOLD, 0.8)
    for x, y in _CORNERS:
        sketch.solid(oval(x, y, 36), "#1b1a21", 4)
        sketch.line(group(oval(x, y, radius) for radius in (35, 29, 23)), GOLD, 1.5)
        sketch.fill(oval(x, y, 17), GOLD)
    lozenge = "M0 -92 L60 0 L0 92 L-60 0 Z"
    sketch.solid(lozenge, GOLD, 4)
    sketch.fill(placed(lozenge, 0, 0, 0.91), "#1b1a21")
    sketch.line(placed(lozenge, 0, 0, 0.82), GOLD, 1)
    sketch.fill(star(16, 36, 17), GOLD)
    sketch.fill(around("M0 -64 L5 -48 L0 -40 L-5 -48 Z", 2), CREAM)
    sketch.solid(oval(0, 0, 15), CREAM, 2.5)


def midnight(sketch: Drawing) -> None:
    for radius, colour in ((128, "#2b266a"), (100, "#342f7d"), (74, "#403c92")):
        sketch.fill(oval(0, 0, radius), colour)
    # Seeds of a sunflower: scattered to the eye, yet even and always the same.
    stars = []
    for i in range(24, 190):
        distance, angle = 11.5 * math.sqrt(i), i * math.pi * (3 - math.sqrt(5))
        sparkle = star(4, 6.5, 1.6) if i % 4 == 0 else oval(0, 0, 0.8 + i % 3 * 0.4)
        stars.append(placed(sparkle, distance * math.cos(angle), distance * math.sin(angle)))
    sketch.fill(group(stars), CREAM)
    sketch.fill(oval(0, 0, 50), "#241f58")
    sketch.line(oval(0, 0, 50), GOLD, 1.2)
    sketch.fill(around(oval(0, -45.5, 1), 40), GOLD)
    with sketch.at(turn=-14):
        _sleeping_moon(sketch)


def _sleeping_moon(sketch: Drawing) -> None:
    sketch.fill(oval(0, 0, 39), "#342f7d")
    sketch.fill(
        "M14 -36.4 C-12 -46 -39 -27 -39 0 C-39 27 -12 46 14 36.4 C3 35 -6 29 -9 21"
        "Q-5 19 -8.5 16 Q-5 13.5 -8.5 10 Q-1 9 -2.5 5.5 L-9.5 -5 C-10 -21 -1 -33 14 -36.4 Z",
        GOLD,
    )
    sketch.fill(oval(-24, 7, 5), "#e0a458")
    sketch.line(
        "M-26 -6 Q-21 -1 -15.5 -5.5 M-26 -13 Q-20 -17 -14 -13 M-17 13.5 Q-14 17 -8.5 16", width=1.3
    )


def honeycomb(sketch: Drawing) -> None:
    def cell(radius: float) -> QPainterPath:
        angles = (math.pi * i / 3 for i in range(6))
        return polygon((radius * math.sin(a), radius * math.cos(a)) for a in angles)

    step = 13 * math.sqrt(3), 13 * 1.5
    sketch.fill(tiled(cell(11.7), field(), *step), "#dd921f")
    sketch.fill(tiled(cell(7.5), field(), *step), "#eeae35")
    sketch.fill(tiled(cell(11.7), field(), 3 * step[0], 3 * step[1]), "#fad776")
    sketch.solid(cell(58), GOLD, 3)
    sketch.solid(cell(52), CREAM, 1.6)
    with sketch.at(0, 1, 1.15):
        _bee(sketch)


def _bee(sketch: Drawing) -> None:
    dark = "#3a220c"
    legs = "M2 -22 Q4 -31 10 -32 M6 -12 L14 -17 L15 -23 M6 2 L16 15 L15 23"
    sketch.line(pair(legs), dark, 1.4)
    sketch.solid(symmetric("M0 -4 C14 -3 14 18 0 30"), "#eeae35", 1.3)
    sketch.fill(symmetric("M0 4 L9.6 3 L10.2 8 L0 9.5"), dark)
    sketch.fill(symmetric("M0 14.5 L9.3 13 L7.4 18 L0 19.5"), dark)
    sketch.solid(pair("M5 -7 C18 -6 30 3 26 9 C21 14 10 3 5 -7 Z"), "#ffffff", 1.2)
    sketch.solid(pair("M5 -9 C16 -17 36 -16 35 -7 C33 1 16 -2 5 -9 Z"), "#ffffff", 1.2)
    sketch.fill(group([oval(0, -8, 8.5), oval(0, -19.5, 6, 5)]), dark)
