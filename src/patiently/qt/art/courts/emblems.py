"""What the courts hold. The origin is in the fist, with 76 units of room above it."""

from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import CourtColours, Palette
from patiently.qt.art.shapes import around, box, group, oval, pair, placed, star, symmetric
from patiently.qt.art.symbols import pip

_FINGER = "M3 1.9 L-4.4 1.9 C-7.4 1.9 -7.4 -1.9 -4.4 -1.9 L3 -1.9"
_LEAF = "M0 0 C1 -8 7 -13 15 -14 C15 -6 9 0 0 0 Z"


def draw_hand(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined("M-1 -7 C5 -9 10 -4 13 2 L8 11 L-1 8 Z", p.skin)
    drawing.outlined("M14 -2 L19 2 Q17 11 9 15 L5 10.5 Q12 6 14 -2 Z", p.paper)
    for x, y in ((0.8, 6.4), (0, 2.6), (-0.4, -1.2), (0, -5)):
        drawing.outlined(placed(_FINGER, x, y), p.skin, 0.7)
    drawing.outlined("M7 -5.6 C5 -11 -1 -11.5 -3 -9.5 C-4 -7.5 0 -6.6 2.6 -5", p.skin, 0.7)


def _shaft(drawing: Drawing, top: float, colour: str, half_width: float = 2) -> None:
    drawing.outlined(box(half_width, (14 - top) / 2, 1).translated(0, (14 + top) / 2), colour)


def _stem(drawing: Drawing, p: Palette) -> None:
    _shaft(drawing, -52, p.green, 1.3)
    drawing.outlined(group([placed(_LEAF, 1, -30), placed(_LEAF, -1, -36, 0.85, -85)]), p.green)


def sword(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    _shaft(drawing, -12, p.wine)
    blade = symmetric("M0 -77 L5.5 -66 L5 -14 L0 -14")
    drawing.fill(blade, p.paper)
    drawing.fill("M0 -77 L5.5 -66 L5 -14 L0 -14 Z", p.slate)
    drawing.line(blade)
    drawing.outlined(symmetric("M0 -19 Q7 -15 13 -19 C18 -21 19 -13 14 -12.5 Q6 -11 0 -11"), p.gold)
    drawing.outlined(oval(0, -15, 2.4), colours.accent, 0.6)


def sceptre(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    _shaft(drawing, -48, p.gold, 2.4)
    drawing.outlined(group([oval(0, -22, 4.4, 2.2), oval(0, -43, 5, 2.4)]), p.gold)
    cup = "M0 -74 Q5 -68 7 -66 C16 -65 14 -54 8 -50 Q3 -48 2.5 -45 L0 -45"
    drawing.outlined(symmetric(cup), p.gold)
    drawing.outlined(pip(colours.suit, 14, 0, -58), p.suits[colours.suit], 0.6)
    drawing.outlined(oval(0, -74, 2.3), p.paper, 0.7)


def axe(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    blade = "M0 -61 C7 -60 11 -64 13 -71 C24 -63 24 -47 13 -39 C11 -46 7 -50 0 -49 Z"
    drawing.fill(blade, p.slate)
    drawing.fill("M13 -71 C24 -63 24 -47 13 -39 C18 -49 18 -61 13 -71 Z", p.paper)
    drawing.line(blade)
    drawing.outlined("M0 -59 L-13 -55 L0 -51 Z", p.steel)
    _shaft(drawing, -66, p.gold)
    drawing.outlined(placed(box(3.6, 7.5, 1.5), 0, -55), colours.accent)
    drawing.outlined(pip(colours.suit, 11, 0, -70), p.gold)


def orb(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    _shaft(drawing, -36, p.gold, 2.4)
    drawing.outlined(group([oval(0, -20, 4.4, 2.2), oval(0, -34, 6, 2.6)]), p.gold)
    drawing.outlined(pip(colours.suit, 17, 0, -68), p.gold)
    drawing.outlined(oval(0, -48, 12.5), colours.accent)
    bands = "M0 -60.5 L2.4 -60.3 L2.4 -49.5 Q8 -49.8 12.3 -51 L12.3 -46 Q7 -44.4 0 -44.4"
    drawing.outlined(symmetric(bands), p.gold, 0.7)


def rose(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    _stem(drawing, p)
    with drawing.at(0, -60):
        drawing.outlined(around("M-4 -10 L0 -16 L4 -10 Z", 5, 36), p.green, 0.7)
        petal = "M0 0 L-7.4 -10 C-7 -15.5 -2 -15 0 -13.5 C2 -15 7 -15.5 7.4 -10 Z"
        drawing.outlined(around(petal, 5), p.red, 0.7)
        drawing.outlined(around(placed(petal, 0, 0, 0.58), 5, 36), p.paper, 0.6)
        drawing.outlined(oval(0, 0, 3.2), p.gold, 0.6)


def sunflower(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    _stem(drawing, p)
    with drawing.at(0, -60):
        petal = "M0 -3 Q5.5 -10 0 -16 Q-5.5 -10 0 -3 Z"
        drawing.outlined(around(petal, 8, 22.5), p.amber, 0.7)
        drawing.outlined(around(petal, 8), p.gold, 0.7)
        drawing.outlined(oval(0, 0, 5.4), p.wine, 0.7)
        drawing.fill(around(oval(0, 2.7, 0.8), 6), p.gold)


def tulip(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    _stem(drawing, p)
    drawing.outlined(symmetric("M0 -76 C9 -68 8 -56 0 -50"), p.gold)
    for flip in (True, False):
        with drawing.at(flip=flip):
            drawing.outlined("M0 -48 C-7 -56 2 -69 13 -72 C9 -64 16 -49 0 -48 Z", colours.accent)
            drawing.line("M2.5 -52 Q3 -60 8 -66", p.gold, 0.8)


def lily(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    _stem(drawing, p)
    drawing.line(pair("M0 -56 Q4 -66 8.5 -71"), width=0.7)
    drawing.outlined(pair(oval(9, -71.5, 1.9)), p.gold, 0.6)
    drawing.outlined(
        pair("M0 -46 C0 -62 10 -71 16 -63 Q18 -59 15.5 -54 C11 -62 6 -54 0 -46 Z"), p.paper
    )
    drawing.outlined(symmetric("M0 -77 C8 -66 5 -56 0 -46"), p.paper)
    drawing.line("M0 -52 L0 -67", p.gold, 1.2)
    drawing.outlined(oval(0, -47, 4, 2.2), p.gold, 0.7)


def spear(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    pennant = "M0 -50 C9 -53 14 -45 25 -48 L18 -41 L24 -34 C14 -32 9 -39 0 -37 Z"
    drawing.outlined(pennant, colours.accent)
    _shaft(drawing, -54, p.gold)
    head = symmetric("M0 -78 C2 -70 7 -66 7 -61 Q6 -56 0 -53")
    drawing.fill(head, p.paper)
    drawing.fill("M0 -78 C2 -70 7 -66 7 -61 Q6 -56 0 -53 Z", p.slate)
    drawing.line(head)
    drawing.outlined(oval(0, -53, 4.4, 2.2), p.gold)


def arrow(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    drawing.outlined(pair("M0 -38 L8 -32 L8 -13 L0 -19 Z"), p.paper)
    drawing.fill(pair("M0 -31.5 L7.6 -25.8 L7.6 -19.8 L0 -25.5 Z"), colours.accent)
    _shaft(drawing, -62, p.gold, 1.5)
    drawing.outlined(symmetric("M0 -77 Q7 -67 9 -55 L0 -60"), p.steel)
    drawing.line("M0 -75 L0 -61", width=0.6)


def key(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    wards = "L10 -67 L10 -64 L15 -64 L15 -54 L10 -54 L10 -58 L6 -58 L6 -54"
    drawing.outlined(f"M0 -72 L15 -72 L15 -67 {wards} L0 -54 Z", p.gold)
    _shaft(drawing, -76, p.gold, 2.5)
    drawing.outlined(group([oval(0, -48, 4.6, 2), oval(0, -38, 4.6, 2)]), p.gold)
    with drawing.at(0, -24):
        drawing.outlined(star(4, 13, 8), p.gold)
        drawing.outlined(pip(colours.suit, 12), colours.accent, 0.6)


def lute(drawing: Drawing, colours: CourtColours) -> None:
    p = colours.palette
    _shaft(drawing, -30, p.chestnut, 2.8)
    drawing.outlined(symmetric("M0 -75 C18 -75 17 -52 9 -39 Q4 -31 2.8 -24 L0 -24"), p.gold)
    drawing.outlined(oval(0, -52, 5.2), p.wine, 0.7)
    drawing.fill(placed(box(5.5, 1.3), 0, -66), p.chestnut)
    drawing.line("M-1.6 -66 L-1.2 -10 M1.6 -66 L1.2 -10", p.paper, 0.6)
