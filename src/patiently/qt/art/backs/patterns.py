"""Backs that repeat a motif all over."""

from PySide6.QtGui import QPainterPath

from patiently.qt.art.backs.field import CREAM, GOLD, HALF_HEIGHT, HALF_WIDTH, field
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.shapes import Shape, around, box, group, oval, pair, placed, star, tiled


def _all_over(motif: Shape, step_x: float, step_y: float) -> QPainterPath:
    return tiled(motif, field(), step_x, step_y)


def lattice(sketch: Drawing) -> None:
    step = HALF_WIDTH / 3, HALF_HEIGHT / 6
    x, y = step[0] / 2, step[1]
    ogee = pair(f"M0 {-y} C0 {-y / 2} {x} {-y / 2} {x} 0")
    sketch.fill(_all_over(oval(0, 0, 9, 11), *step), "#861026")
    sketch.line(_all_over(ogee, *step), GOLD, 1.4)
    sketch.fill(_all_over(around("M0 -1 Q4 -4.5 0 -8 Q-4 -4.5 0 -1 Z", 4), *step), CREAM)

    sketch.solid(around(oval(0, -33, 9), 12), GOLD, 2)
    sketch.solid(oval(0, 0, 34), "#861026", 0.1)
    sketch.line(oval(0, 0, 31), CREAM, 1)
    petal = "M0 -6 Q10 -17 0 -28 Q-10 -17 0 -6 Z"
    sketch.fill(around(placed(petal, 0, 0, 0.9), 8, 22.5), GOLD)
    sketch.solid(around(petal, 8), CREAM, 1.2)
    sketch.fill(oval(0, 0, 4.5), GOLD)


def waves(sketch: Drawing) -> None:
    radius = HALF_WIDTH / 4
    blues = ("#2b6ca3", "#1f4f82", "#4c94c2")
    for row in range(-12, 14):
        y = row * radius / 2
        centres = [(2 * column + row % 2) * radius for column in range(-2, 3)]
        sketch.solid(group(oval(x, y, radius) for x in centres), blues[row % 3], 1.2)
        crests = (oval(x, y, radius * share) for x in centres for share in (0.88, 0.62, 0.36))
        sketch.line(group(crests), CREAM, 1.5)


def tartan(sketch: Drawing) -> None:
    # Each stripe of the sett is an offset, a width and a see-through colour, so that crossings mix.
    sett = [
        (0, 30, "#7816213f"),
        (-11, 5, "#700c0f1c"),
        (11, 5, "#700c0f1c"),
        (0, 2, "#d0f2cf6b"),
        (-23, 2.5, "#9016213f"),
        (23, 2.5, "#9016213f"),
        (34, 1.6, "#c0fbf3dd"),
    ]
    for offset, width, colour in sett:
        stripe = box(width / 2, HALF_HEIGHT)
        stripes = group(stripe.translated(68 * i + offset, 0) for i in range(-2, 3))
        sketch.fill(stripes, colour)
        sketch.fill(placed(stripes, 0, 0, turn=90), colour)
    twill = group(f"M{x} -130 L{x - 260} 130" for x in range(-90, 350, 4))
    sketch.line(twill, "#22000000", 1)


def harlequin(sketch: Drawing) -> None:
    x, y = HALF_WIDTH / 5, HALF_HEIGHT / 4.5
    lozenge = f"M0 {-y} L{x} 0 L0 {y} L{-x} 0 Z"
    for colour, shift in (("#c23d7b", 0), ("#f2dfb4", 2 * x)):
        sketch.fill(_all_over(placed(lozenge, shift, 0), 4 * x, 2 * y), colour)
    sketch.line(_all_over(lozenge, 2 * x, y), GOLD, 1.1)
    sketch.solid(_all_over(oval(x, 0, 2.8), 2 * x, y), GOLD, 0.8)
    sketch.fill(_all_over(placed(star(4, 7, 2), x, y), 2 * x, y), "#70fbf3dd")


def mosaic(sketch: Drawing) -> None:
    half = HALF_HEIGHT / 6
    step = 4 * half, 2 * half

    def on_grid(motif: Shape, colours: tuple[str, str], shift: float = 0) -> None:
        for i, colour in enumerate(colours):
            tiles = tiled(motif, field(2 * half), *step)
            sketch.fill(tiles.translated(shift + 2 * half * i, shift), colour)

    on_grid(star(8, half, half * 0.765), (CREAM, CREAM))
    on_grid(star(8, half * 0.82, half * 0.63), ("#173566", "#d2622f"))
    on_grid(around("M0 -3 L3 -9 L0 -14.5 L-3 -9 Z", 8), (CREAM, CREAM))
    on_grid(oval(0, 0, 3), (GOLD, "#173566"))
    on_grid(star(4, 12, 3.4), (GOLD, GOLD), shift=half)


def garden(sketch: Drawing) -> None:
    step = HALF_WIDTH * 2 / 3, HALF_HEIGHT / 3
    leaf = "M0 -11 C7 -16 6 -24 0 -30 C-6 -24 -7 -16 0 -11 Z"
    sketch.fill(_all_over(around(leaf, 4, 45), *step), "#6f9d72")
    sketch.line(_all_over(around("M0 -12 L0 -25", 4, 45), *step), width=0.8)
    berries = group([oval(0, -24, 2.2), oval(-3.6, -20.5, 1.6), oval(3.6, -20.5, 1.6)])
    sketch.fill(_all_over(around(berries, 2), *step), GOLD)
    bud = around(oval(0, -3.8, 2.6), 5).translated(step[0] / 2, 0)
    sketch.fill(_all_over(bud, *step), CREAM)
    petal = "M0 0 C-13 -9 -7 -18 0 -15.5 C7 -18 13 -9 0 0 Z"
    sketch.solid(_all_over(around(petal, 6), *step), "#e9899b", 0.8)
    sketch.fill(_all_over(around(placed(petal, 0, 0, 0.58), 6, 30), *step), "#fbdcd9")
    sketch.solid(_all_over(oval(0, 0, 3.4), *step), GOLD, 0.7)
