"""The designs of the backs. Each drawing's ink is the colour of its background."""

import math

from PySide6.QtGui import QPainterPath

from patiently.qt.art.drawing import Drawing
from patiently.qt.art.shapes import (
    PathLike,
    around,
    box,
    group,
    oval,
    pair,
    placed,
    polygon,
    star,
    symmetric,
    tiled,
)

CREAM = "#fbf3dd"
GOLD = "#e9c069"

HALF_WIDTH, HALF_HEIGHT = 89, 129


def design_area(margin: float = 0) -> QPainterPath:
    """The part of the card that the design fills."""
    return box(HALF_WIDTH + margin, HALF_HEIGHT + margin, 3.5 + margin)


def _all_over(motif: PathLike, step_x: float, step_y: float) -> QPainterPath:
    return tiled(motif, design_area(), step_x, step_y)


def lattice(drawing: Drawing) -> None:
    step = HALF_WIDTH / 3, HALF_HEIGHT / 6
    x, y = step[0] / 2, step[1]
    ogee = pair(f"M0 {-y} C0 {-y / 2} {x} {-y / 2} {x} 0")
    drawing.fill(_all_over(oval(0, 0, 9, 11), *step), "#861026")
    drawing.line(_all_over(ogee, *step), GOLD, 1.4)
    drawing.fill(_all_over(around("M0 -1 Q4 -4.5 0 -8 Q-4 -4.5 0 -1 Z", 4), *step), CREAM)

    drawing.outlined(around(oval(0, -33, 9), 12), GOLD, 2)
    drawing.outlined(oval(0, 0, 34), "#861026", 0.1)
    drawing.line(oval(0, 0, 31), CREAM, 1)
    petal = "M0 -6 Q10 -17 0 -28 Q-10 -17 0 -6 Z"
    drawing.fill(around(placed(petal, 0, 0, 0.9), 8, 22.5), GOLD)
    drawing.outlined(around(petal, 8), CREAM, 1.2)
    drawing.fill(oval(0, 0, 4.5), GOLD)


def waves(drawing: Drawing) -> None:
    radius = HALF_WIDTH / 4
    blues = ("#2b6ca3", "#1f4f82", "#4c94c2")
    for row in range(-12, 14):
        y = row * radius / 2
        centres = [(2 * column + row % 2) * radius for column in range(-2, 3)]
        drawing.outlined(group(oval(x, y, radius) for x in centres), blues[row % 3], 1.2)
        crests = (oval(x, y, radius * share) for x in centres for share in (0.88, 0.62, 0.36))
        drawing.line(group(crests), CREAM, 1.5)


def tartan(drawing: Drawing) -> None:
    # Each stripe is an offset, a width and a see-through colour, so that crossings mix.
    pattern = [
        (0, 30, "#7816213f"),
        (-11, 5, "#700c0f1c"),
        (11, 5, "#700c0f1c"),
        (0, 2, "#d0f2cf6b"),
        (-23, 2.5, "#9016213f"),
        (23, 2.5, "#9016213f"),
        (34, 1.6, "#c0fbf3dd"),
    ]
    for offset, width, colour in pattern:
        stripe = box(width / 2, HALF_HEIGHT)
        stripes = group(stripe.translated(68 * i + offset, 0) for i in range(-2, 3))
        drawing.fill(stripes, colour)
        drawing.fill(placed(stripes, 0, 0, turn=90), colour)
    twill = group(f"M{x} -130 L{x - 260} 130" for x in range(-90, 350, 4))
    drawing.line(twill, "#22000000", 1)


def harlequin(drawing: Drawing) -> None:
    x, y = HALF_WIDTH / 5, HALF_HEIGHT / 4.5
    lozenge = f"M0 {-y} L{x} 0 L0 {y} L{-x} 0 Z"
    for colour, shift in (("#c23d7b", 0), ("#f2dfb4", 2 * x)):
        drawing.fill(_all_over(placed(lozenge, shift, 0), 4 * x, 2 * y), colour)
    drawing.line(_all_over(lozenge, 2 * x, y), GOLD, 1.1)
    drawing.outlined(_all_over(oval(x, 0, 2.8), 2 * x, y), GOLD, 0.8)
    drawing.fill(_all_over(placed(star(4, 7, 2), x, y), 2 * x, y), "#70fbf3dd")


def mosaic(drawing: Drawing) -> None:
    half = HALF_HEIGHT / 6
    step = 4 * half, 2 * half

    def on_grid(motif: PathLike, colours: tuple[str, str], shift: float = 0) -> None:
        for i, colour in enumerate(colours):
            tiles = tiled(motif, design_area(2 * half), *step)
            drawing.fill(tiles.translated(shift + 2 * half * i, shift), colour)

    on_grid(star(8, half, half * 0.765), (CREAM, CREAM))
    on_grid(star(8, half * 0.82, half * 0.63), ("#173566", "#d2622f"))
    on_grid(around("M0 -3 L3 -9 L0 -14.5 L-3 -9 Z", 8), (CREAM, CREAM))
    on_grid(oval(0, 0, 3), (GOLD, "#173566"))
    on_grid(star(4, 12, 3.4), (GOLD, GOLD), shift=half)


def garden(drawing: Drawing) -> None:
    step = HALF_WIDTH * 2 / 3, HALF_HEIGHT / 3
    leaf = "M0 -11 C7 -16 6 -24 0 -30 C-6 -24 -7 -16 0 -11 Z"
    drawing.fill(_all_over(around(leaf, 4, 45), *step), "#6f9d72")
    drawing.line(_all_over(around("M0 -12 L0 -25", 4, 45), *step), width=0.8)
    berries = group([oval(0, -24, 2.2), oval(-3.6, -20.5, 1.6), oval(3.6, -20.5, 1.6)])
    drawing.fill(_all_over(around(berries, 2), *step), GOLD)
    bud = around(oval(0, -3.8, 2.6), 5).translated(step[0] / 2, 0)
    drawing.fill(_all_over(bud, *step), CREAM)
    petal = "M0 0 C-13 -9 -7 -18 0 -15.5 C7 -18 13 -9 0 0 Z"
    drawing.outlined(_all_over(around(petal, 6), *step), "#e9899b", 0.8)
    drawing.fill(_all_over(around(placed(petal, 0, 0, 0.58), 6, 30), *step), "#fbdcd9")
    drawing.outlined(_all_over(oval(0, 0, 3.4), *step), GOLD, 0.7)


_CORNERS = [(x * HALF_WIDTH, y * HALF_HEIGHT) for x in (-1, 1) for y in (-1, 1)]


def _guilloche(inner: float, outer: float, petals: int) -> QPainterPath:
    """A ring of overlapping petals, as on a banknote."""
    middle, spread = (inner + outer) / 2, 11 * outer / petals
    petal = f"M0 {-inner} Q{spread} {-middle} 0 {-outer} Q{-spread} {-middle} 0 {-inner}"
    return around(petal, petals)


def _medallion(drawing: Drawing, radius: float, petals: int) -> None:
    navy = "#142b63"
    bead = math.pi * radius / petals
    drawing.outlined(around(oval(0, -radius, bead), petals), CREAM, 1.2)
    drawing.fill(oval(0, 0, radius), navy)
    drawing.line(oval(0, 0, radius - 2.5), GOLD, 1.2)
    drawing.line(_guilloche(radius * 0.4, radius - 5, petals), CREAM, 0.7)
    drawing.fill(oval(0, 0, radius * 0.42), navy)
    drawing.line(oval(0, 0, radius * 0.42), GOLD, 1.2)
    drawing.fill(star(8, radius * 0.36, radius * 0.14), GOLD)


def rosette(drawing: Drawing) -> None:
    drawing.line(tiled(oval(0, 0, 9), design_area(), 18, 9), "#6f94d8", 0.7)
    for x, y in _CORNERS:
        with drawing.at(x, y):
            _medallion(drawing, 36, 24)
    for y in (-88, 88):
        with drawing.at(0, y):
            _medallion(drawing, 27, 18)
    _medallion(drawing, 60, 36)


def sunburst(drawing: Drawing) -> None:
    drawing.fill(around("M0 0 L-5.6 -160 L5.6 -160 Z", 36), "#5c4a28")
    drawing.line(around("M0 0 L0 -160", 36, 5), GOLD, 0.8)
    for x, y in _CORNERS:
        drawing.outlined(oval(x, y, 36), "#1b1a21", 4)
        drawing.line(group(oval(x, y, radius) for radius in (35, 29, 23)), GOLD, 1.5)
        drawing.fill(oval(x, y, 17), GOLD)
    lozenge = "M0 -92 L60 0 L0 92 L-60 0 Z"
    drawing.outlined(lozenge, GOLD, 4)
    drawing.fill(placed(lozenge, 0, 0, 0.91), "#1b1a21")
    drawing.line(placed(lozenge, 0, 0, 0.82), GOLD, 1)
    drawing.fill(star(16, 36, 17), GOLD)
    drawing.fill(around("M0 -64 L5 -48 L0 -40 L-5 -48 Z", 2), CREAM)
    drawing.outlined(oval(0, 0, 15), CREAM, 2.5)


def midnight(drawing: Drawing) -> None:
    for radius, colour in ((128, "#2b266a"), (100, "#342f7d"), (74, "#403c92")):
        drawing.fill(oval(0, 0, radius), colour)
    # Seeds of a sunflower: scattered to the eye, yet even and always the same.
    stars = []
    for i in range(24, 190):
        distance, angle = 11.5 * math.sqrt(i), i * math.pi * (3 - math.sqrt(5))
        sparkle = star(4, 6.5, 1.6) if i % 4 == 0 else oval(0, 0, 0.8 + i % 3 * 0.4)
        stars.append(placed(sparkle, distance * math.cos(angle), distance * math.sin(angle)))
    drawing.fill(group(stars), CREAM)
    drawing.fill(oval(0, 0, 50), "#241f58")
    drawing.line(oval(0, 0, 50), GOLD, 1.2)
    drawing.fill(around(oval(0, -45.5, 1), 40), GOLD)
    with drawing.at(turn=-14):
        _sleeping_moon(drawing)


def _sleeping_moon(drawing: Drawing) -> None:
    drawing.fill(oval(0, 0, 39), "#342f7d")
    drawing.fill(
        "M14 -36.4 C-12 -46 -39 -27 -39 0 C-39 27 -12 46 14 36.4 C3 35 -6 29 -9 21"
        "Q-5 19 -8.5 16 Q-5 13.5 -8.5 10 Q-1 9 -2.5 5.5 L-9.5 -5 C-10 -21 -1 -33 14 -36.4 Z",
        GOLD,
    )
    drawing.fill(oval(-24, 7, 5), "#e0a458")
    drawing.line(
        "M-26 -6 Q-21 -1 -15.5 -5.5 M-26 -13 Q-20 -17 -14 -13 M-17 13.5 Q-14 17 -8.5 16", width=1.3
    )


def honeycomb(drawing: Drawing) -> None:
    def cell(radius: float) -> QPainterPath:
        angles = (math.pi * i / 3 for i in range(6))
        return polygon((radius * math.sin(a), radius * math.cos(a)) for a in angles)

    step = 13 * math.sqrt(3), 13 * 1.5
    drawing.fill(tiled(cell(11.7), design_area(), *step), "#dd921f")
    drawing.fill(tiled(cell(7.5), design_area(), *step), "#eeae35")
    drawing.fill(tiled(cell(11.7), design_area(), 3 * step[0], 3 * step[1]), "#fad776")
    drawing.outlined(cell(58), GOLD, 3)
    drawing.outlined(cell(52), CREAM, 1.6)
    with drawing.at(0, 1, 1.15):
        _bee(drawing)


def _bee(drawing: Drawing) -> None:
    dark = "#3a220c"
    legs = "M2 -22 Q4 -31 10 -32 M6 -12 L14 -17 L15 -23 M6 2 L16 15 L15 23"
    drawing.line(pair(legs), dark, 1.4)
    drawing.outlined(symmetric("M0 -4 C14 -3 14 18 0 30"), "#eeae35", 1.3)
    drawing.fill(symmetric("M0 4 L9.6 3 L10.2 8 L0 9.5"), dark)
    drawing.fill(symmetric("M0 14.5 L9.3 13 L7.4 18 L0 19.5"), dark)
    drawing.outlined(pair("M5 -7 C18 -6 30 3 26 9 C21 14 10 3 5 -7 Z"), "#ffffff", 1.2)
    drawing.outlined(pair("M5 -9 C16 -17 36 -16 35 -7 C33 1 16 -2 5 -9 Z"), "#ffffff", 1.2)
    drawing.fill(group([oval(0, -8, 8.5), oval(0, -19.5, 6, 5)]), dark)
