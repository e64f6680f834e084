"""Hair and beards, in the units of a face."""

from enum import Enum, auto
from typing import NamedTuple

from patiently.qt.art.courts.features import turned
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import Palette
from patiently.qt.art.shapes import oval, pair, symmetric

_STRAND_WIDTH = 0.7


class HairTones(NamedTuple):
    body: str
    strands: str
    brows: str


class HairColour(Enum):
    WHITE = auto()
    GREY = auto()
    FAIR = auto()
    AUBURN = auto()
    BROWN = auto()
    BLACK = auto()

    def tones(self, p: Palette) -> HairTones:
        return {
            HairColour.WHITE: HairTones(p.paper, p.slate, p.slate),
            HairColour.GREY: HairTones(p.steel, p.raven, p.raven),
            HairColour.FAIR: HairTones(p.flax, p.bronze, p.chestnut),
            HairColour.AUBURN: HairTones(p.amber, p.wine, p.chestnut),
            HairColour.BROWN: HairTones(p.chestnut, p.ink, p.ink),
            HairColour.BLACK: HairTones(p.raven, p.slate, p.ink),
        }[self]


class Hairstyle(NamedTuple):
    """The hair on the right of the head; on the left it is reflected, except in profile."""

    outline: str
    strands: str
    long: bool = False


class Beard(NamedTuple):
    """The right half of a beard and of its moustache."""

    chin: str
    strands: str
    moustache: str


SCROLLED = Hairstyle(
    "M13 -20 C14 -10 18 -4 17 6 C16 14 14.5 19 17 25 C20 32 32 32 34 24 C35.5 17 30 13 29 5"
    "C28 -4 28 -13 22 -20 Z",
    "M17.5 -14 C19 -7 21.5 -2 21 6 C20.5 13 18.5 18 20.5 23 C22.5 28 29.5 28 30.3 23"
    "C31 19 25.5 17.5 25 22 M22 -14 C24.5 -6 24.5 2 25 8 Q25.3 12 27.5 15",
)
WAVY = Hairstyle(
    "M13 -20 C13 -12 19 -8 17.5 0 C16 6 18 9 17 15 C16 21 13 25 16 31 C21 36 31 35 33 28"
    "C35 23 30 20 31.5 14 C33 8 28 5 29 -2 C30 -9 26 -15 22 -20 Z",
    "M18 -14 C20 -9 22.5 -6 21.5 0 C20.5 6 23 9 22 15 C21 21 21 24 21 30"
    "M22.5 -14 C25 -9 26 -6 25.3 -1 C24.5 5 28 9 26.7 15 C25.5 21 29 25 26.5 31",
)
BOBBED = Hairstyle(
    "M11 -20 C13 -10 17.5 -6 17 4 C16.8 11 15 15 13 19 C18 25 30 24 31 14 C31.5 4 29 -12 21 -20 Z",
    "M16.5 -13 C20 -5 22.5 8 18.5 19 M21 -13 C25 -4 28.5 10 24 19.5",
)
CURLY = Hairstyle(
    "M11 -20 C11 -14 13 -11 16 -10 C14 -6 15.5 -2 18 -1 C15.5 3 16 7 18 9 C14 13 16 21 22 21"
    "C27 23 32 18 30 13 C35 10 34 3 30.5 1 C33 -4 31 -9 27.5 -10 C28 -15 25 -19 21 -20 Z",
    "M19 -7 C21 -2 27 -3 26 -7.5 M21 3 C22 9 29.5 8 28.5 3.5 M20 13.5 C20.5 18.5 27 18.5 26 13.5",
)
FLOWING = Hairstyle(
    "M0 -27 L0 -17 C5 -11 16 -10 17.5 1 C18.5 10 14 17 15 25 C16 32 21 35 19 44 C27 45 36 39 34 29"
    "C32.5 21 27 17 28 6 C29 -10 22 -27 0 -27 Z",
    "M4 -19 C12 -14 20 -12 21 1 C21.7 10 18.5 17 20 25 C21.5 32 26 35 24 41"
    "M10 -21 C19 -17 24.5 -9 24.5 2 C24.3 11 23 17 26 24 C28.5 29 31 33 28.5 38",
    long=True,
)
COILED = Hairstyle(
    "M0 -27 L0 -17 C5 -12 13 -11 16.5 -4 C15 2 15.5 12 22 13 C30 14 33 2 27.5 -5"
    "C26 -17 18 -27 0 -27 Z",
    "M4 -19 C11 -15 17 -13 20 -7 M11 -21 C17 -18 22 -14 24 -8 M17 -3.5 C21 -7 27.5 -4 27.5 3"
    "C27.5 11 19.5 11 19.5 4 C19.5 -1 24.5 -1 24 4",
)
BRAIDED = Hairstyle(
    "M0 -27 L0 -17 C5 -11 15 -11 17.5 0 C18 5 17 8 18 12 Q14.5 16 18 20 Q15 24.5 19 28.5"
    "Q16.5 33 21 37 Q19 43 24.5 48 Q29.5 42 27.5 36 Q31.5 31.5 28 27 Q31.5 22 27.5 18"
    "Q30.5 13 27 9 C29 -10 22 -27 0 -27 Z",
    "M4 -19 C12 -14 20 -12 21.5 5 M10 -21 C19 -17 24.5 -9 24.5 3 M27 9 Q25 14 18 20"
    "M18 12 L22.5 15.5 M27.5 18 Q26 23 19 28.5 M18.5 20.5 L23 24.5 M28 27 Q27 32 21 37"
    "M19.5 29 L24 33.5 M21 37 L27.5 36",
    long=True,
)
SCROLLED_IN_PROFILE = Hairstyle(
    "M-17 -18 C-20 -12 -16 -9 -13 -11.5 C-10 -8 -6 -10 -4 -11 C1 -7 2 -2 1.5 4 C1 10 -1 15 2 21"
    "C7 28 22 28 27 21 C31 15 25 10 25.5 2 C26 -6 25 -14 21 -20 Z",
    "M3 -11 C8 -4 6 5 5.5 11 C5 18 8 23 13 22 C17 20 15 14.5 11.5 17 M10 -11 C14 -4 11 5 13 10"
    "M17 -11 C21 -3 18 5 21 11 C25 17 23 22 19 22",
)
BOBBED_IN_PROFILE = Hairstyle(
    "M-17 -18 L-18.5 -11 Q-9 -13 -1.5 -10 C1.5 -3 2.5 7 -.5 15 C6 23 22 23 25.5 13"
    "C28 3 26 -12 21 -20 Z",
    "M4 -9 C7 -1 8 9 5 17 M10.5 -8 C13.5 0 15 10 12 19 M17 -7 C20 0 22 10 18.5 18",
)

_CHEEK = "M0 15 C6 13 10 16 13.5 13 C16.5 10 17.5 5 18 0 L19.5 0"
_DROOPING = "M0 14 C4 12 9 15 12.5 23.5 C8 21.5 3 20 0 17.2 Z"
_CURLED = "M0 14 C4 11.5 8 18 15.5 13 C14.5 21 4.5 21 0 17.2 Z"

POINTED = Beard(
    _CHEEK + "C22 14 20 25 13 33 C8 39 3 42 0 48",
    "M16.5 17 C15 27 9 33 5.5 38 M10 24 C8.5 31 4 35 2 41 M4 27 Q3 32 0 35",
    _CURLED,
)
FORKED = Beard(
    _CHEEK + "C22.5 14 21 27 17 35 C14.5 40 12 44 8 47 C6 42 3 41 0 36",
    "M17 16 C17 27 13 35 10 41 M11.5 26 Q10.5 33 7.5 38 M5.5 26 Q5.5 31 3.5 34",
    _DROOPING,
)
ROUNDED = Beard(
    _CHEEK + "C22 7 22 13 20.5 17 C23 22 20 28 16.5 29 C17 35 12 38 8 37 C7 41 2.5 42 0 41.5",
    "M17.5 19 C18.5 25 12 26 12.5 22 M12 28.5 C12 34 5.5 34 6.5 29.5 M3.5 34 Q3 37.5 0 37"
    "M3 26.5 Q2.5 30 0 29.8",
    _CURLED,
)
SQUARED = Beard(
    _CHEEK + "C22 12 18 22 18.5 29 C19 35 16 41 12 41 Q9 45 5 43 Q2.5 45.5 0 45",
    "M16 18 C14 26 15.5 32 12 41 M10 26 C8 31 9.5 36 5 43 M4 26 C2.5 31 4 35 1.5 40",
    _DROOPING,
)


def draw_nape(drawing: Drawing, hairstyle: Hairstyle, colour: HairTones) -> None:
    """Long hair shows behind the neck, in shadow."""
    if hairstyle.long:
        drawing.fill(oval(-2, 20, 21, 24), colour.brows)


def draw_hair(drawing: Drawing, hairstyle: Hairstyle, colour: HairTones) -> None:
    drawing.outlined(hairstyle.outline, colour.body)
    drawing.line(hairstyle.strands, colour.strands, _STRAND_WIDTH)


def draw_beard(drawing: Drawing, beard: Beard, colour: HairTones) -> None:
    drawing.outlined(turned(symmetric(beard.chin)), colour.body)
    drawing.line(turned(pair(beard.strands)), colour.strands, _STRAND_WIDTH)


def draw_moustache(drawing: Drawing, beard: Beard, colour: HairTones) -> None:
    drawing.outlined(turned(pair(beard.moustache)), colour.body, 0.7)
