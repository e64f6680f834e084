"""The courts' faces. The origin is between the eyes, and a face is about 38 units wide."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import Palette
from patiently.qt.art.shapes import PathLike, group, oval, pair, symmetric

_HALF_WIDTH = 19
_TURN = 4.2  # how far the middle of the face moves in three-quarter view


class HeadView(Enum):
    """How a head is seen. Each view looks left, and is flipped to look right."""

    THREE_QUARTER = 1
    PROFILE = 2


class Features(NamedTuple):
    """The right half of a face seen from the front, and the whole of its nose."""

    jaw: str
    brow: str
    lid: str
    creases: str
    nose: str
    lips: str
    neck: str
    rouged: bool = False


MANLY = Features(
    jaw="M0 -24 L18 -24 C19.5 -12 19.5 0 18.5 9 C17.5 20 9 29 0 29",
    brow="M2.6 -4.6 C6 -8.6 12 -9.8 16.4 -4.6 C12 -6.6 7 -6 3.2 -3.4 Z",
    lid="M4 1.3 C5.5 -3.6 11.5 -3.9 14.8 1 C11.5 -2 6.5 -2.1 4 1.3 Z",
    creases="M5.5 4.2 Q9.5 6 13.5 3.8 M14.8 1.2 L16.6 2.6",
    nose="M-6 -4 C-5.2 1 -8.2 6 -9.6 10 C-10 12 -7.5 12.6 -5.2 13 M-3.4 12 Q.4 12.6 -.6 9.4",
    lips="M0 20 L4.6 19 C3.6 22 2 22.6 0 22.6",
    neck="M9 16 L9.6 31",
)
YOUTHFUL = MANLY._replace(
    jaw="M0 -24 L18 -24 C19.5 -12 19.5 0 18.3 8 C17 18 8 27.2 0 27.2",
    creases="M0 22.4 Q1.4 22.4 2.2 22",
    brow="M3.2 -5.4 C7 -8.8 12 -9 15.8 -5 C12 -6.9 7.5 -6.6 3.6 -4.4 Z",
    nose="M-5.8 -3 C-5.4 2 -7.8 6 -8.8 9.4 C-9.2 11.4 -7 12 -5.2 12.3 M-3.4 11.6 Q-.8 12 -1 10",
    lips="M0 16.5 Q1.2 15.7 2.4 16.2 L5.4 16.8 C4 19.2 2 20 0 20",
)
WOMANLY = Features(
    jaw="M0 -24 L17 -24 C19 -12 19.2 -2 18 7 C16.5 16.5 7 26 0 26",
    brow="M3.4 -5.4 C7 -9 12.5 -9.4 16 -5.2 C12 -7.9 7.5 -7.4 3.6 -4.8 Z",
    lid="M3.9 1.4 C5.4 -3.8 11 -4 14 -1 L16.2 -1.8 L14.4 1 C11.5 -2.2 6.5 -2.2 3.9 1.4 Z",
    creases="M5 -2.2 Q9 -5.6 13.4 -3",
    nose="M-5.6 -1 C-5.6 3 -7.4 6.4 -7.9 8.8 C-8.1 10.4 -6.4 11 -5 11.2"
    "M-3.2 10.7 Q-1.6 11 -1.4 9.8",
    lips="M0 15.4 Q1.1 14.3 2.2 15 Q3.4 15.8 5 15.8 C3.8 18.5 2 19.5 0 19.5",
    neck="M6.8 16 C6.4 23 7 26.5 10.5 28",
    rouged=True,
)

_EYE = "M4.2 1.2 C6 -2.8 11.5 -3 14.2 .7 C11.5 3 7 3.1 4.2 1.2 Z"
_PROFILE = (
    "M-14 -24 C-17 -15 -18.2 -9 -17.8 -4.5 C-17.4 -2.5 -17.5 -1 -18.4 1 L-22.8 9"
    "C-23.6 11 -21.4 12.2 -18.6 12.6 C-18.4 14 -19 15.2 -19.5 16.4 L-18 18 L-18.8 19.8"
    "C-18.2 21.2 -16.9 21.4 -17 23 C-17.6 27 -15.5 29 -11.5 28.7 C-2 28 10 22 13 10 L18 -24 Z"
)


def _turned_x(x: float) -> float:
    return x - _TURN * max(0, 1 - (x / _HALF_WIDTH) ** 2)


def turned(shape: PathLike) -> QPainterPath:
    """Something drawn on a face from the front, as it looks in three-quarter view."""
    path = group([shape])
    for i in range(path.elementCount()):
        point = path.elementAt(i)
        path.setElementPositionAt(i, _turned_x(point.x), point.y)
    return path


def draw_face(drawing: Drawing, features: Features, brows: str, p: Palette) -> None:
    """A face in three-quarter view."""
    drawing.outlined(turned(symmetric(features.jaw)), p.skin)
    drawing.fill(group([oval(8.5, 10, 5.2, 4), oval(-14, 9.6, 2.8, 3.6)]), p.blush)
    _draw_eyes(drawing, features, p)
    drawing.fill(turned(pair(features.brow)), brows)
    drawing.line(turned(pair(features.creases)), p.lip, 0.5)
    drawing.line(features.nose, p.chestnut, 0.8)


def draw_mouth(drawing: Drawing, features: Features, p: Palette) -> None:
    """The mouth in three-quarter view, apart from the face because it lies over a beard."""
    lips = turned(symmetric(features.lips))
    drawing.fill(lips, p.red if features.rouged else p.lip)
    y = lips.boundingRect().top() + 1.7
    smile = f"M0 {y + 0.4} Q3 {y + 0.5} 5.7 {y - 1.1}"
    drawing.line(turned(pair(smile)), p.wine, 0.7)


def _draw_eyes(drawing: Drawing, features: Features, p: Palette) -> None:
    whites = turned(pair(_EYE))
    near, far = _turned_x(8.9), _turned_x(-9.1)
    drawing.fill(whites, p.paper)
    drawing.line(whites, p.lip, 0.45)
    drawing.fill(group([oval(near, 0, 2.4), oval(far, 0, 2.1, 2.35)]), p.ink)
    drawing.fill(turned(pair(features.lid)), p.ink)
    drawing.fill(group(oval(x + 0.8, -0.6, 0.6) for x in (near, far)), p.paper)


def draw_profile(drawing: Drawing, p: Palette) -> None:
    drawing.outlined(_PROFILE, p.skin)
    drawing.fill(oval(-5, 11, 5.2, 4.2), p.blush)
    white = "M-13 -1.6 C-10 -2.8 -7 -1.8 -4.6 .8 C-7.5 2.4 -10 2.8 -12.6 2.2 Z"
    drawing.fill(white, p.paper)
    drawing.line(white, p.lip, 0.45)
    drawing.fill(oval(-11.2, 0.1, 1.8, 2.3), p.ink)
    drawing.fill("M-14.2 -1.6 C-11 -4 -7 -3 -3.8 1.1 C-7 -1.4 -10.5 -2 -14.2 -1.6 Z", p.ink)
    drawing.fill("M-15.8 -6.2 C-12 -8.8 -6 -8.6 -2 -4.4 C-6 -6.4 -11 -6.6 -15.6 -5 Z", p.ink)
    drawing.fill("M-19 16 L-13.4 17.8 Q-15.6 20.6 -18.3 20.4 L-17.6 18 Z", p.lip)
    drawing.line("M-18 18 Q-15 18.6 -12.6 17.2", p.wine, 0.7)
    drawing.line("M-18.8 10.8 Q-14.6 11.8 -15.6 8.4", p.chestnut, 0.8)
