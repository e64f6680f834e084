"""Putting a court together from its parts."""

from patiently.core.cards import Suit
from patiently.qt.art.courts import hair
from patiently.qt.art.courts.characters import COURTS, RANK_STYLES, Court
from patiently.qt.art.courts.emblems import draw_hand
from patiently.qt.art.courts.features import (
    Features,
    HeadView,
    draw_face,
    draw_mouth,
    draw_profile,
)
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import CourtColours, Palette, court_colours
from patiently.qt.art.shapes import along, around, box, oval, pair, star, symmetric

_HEAD_Y, _HEAD_SCALE = -81, 1.1
_FIST = (60, -14)

# One end of the body. It stops at a slant, which leaves room for a hand on the low side.
_SHOULDERS = (
    "M-79.6 -11 C-76 -26 -68 -36 -54 -41.5 C-40 -47 -20 -48 -10 -55 L10 -55"
    "C20 -48 40 -47 54 -41.5 C73 -34 83 -12 79.6 11"
)
_SASH = "M-78 -16.3 L80.3 5.5 Q80.4 11 78 16.3 L-80.3 -5.5 Q-80.4 -11 -78 -16.3 Z"


def draw_court(drawing: Drawing, rank: int, suit: Suit, palette: Palette) -> None:
    court, colours = COURTS[rank, suit], court_colours(suit, palette)
    features, draw_robe, sash_motif = RANK_STYLES[rank]
    head = (0, _HEAD_Y, _HEAD_SCALE, 0, court.looks_right)

    drawing.fill(box(50, 128, 50), colours.background)
    drawing.line(box(50, 128, 50), palette.gold, 1.2)
    with drawing.double_ended():
        with drawing.at(*head):
            if court.backdrop:
                court.backdrop(drawing, colours)
            hair.draw_nape(drawing, court.hairstyle, court.hair_colour.tones(palette))
        with drawing.clipped_to(_SHOULDERS + "Z"):
            draw_robe(drawing, colours)
        drawing.line(_SHOULDERS, width=1.3)
        with drawing.at(*head):
            _draw_head(drawing, court, features, colours)
    _draw_sash(drawing, sash_motif, colours)
    with drawing.double_ended(), drawing.at(*_FIST, turn=4):
        court.emblem(drawing, colours)
        draw_hand(drawing, colours)


def _draw_head(drawing: Drawing, court: Court, features: Features, colours: CourtColours) -> None:
    p = colours.palette
    colour = court.hair_colour.tones(p)

    drawing.fill(symmetric(f"{features.neck} L10 35 L0 35"), p.skin)
    drawing.fill("M-6.8 16 L6.8 16 L6.8 24 Q1 31.5 -7.4 30 Z", p.blush)
    drawing.line(pair(features.neck))
    if court.collar:
        court.collar(drawing, colours)

    if court.view is HeadView.PROFILE:
        draw_profile(drawing, p)
        hair.draw_hair(drawing, court.hairstyle, colour)
    else:
        draw_face(drawing, features, colour.brows, p)
        if court.beard:
            hair.draw_beard(drawing, court.beard, colour)
        draw_mouth(drawing, features, p)
        for flip in (True, False):
            with drawing.at(-2.5, flip=flip):
                hair.draw_hair(drawing, court.hairstyle, colour)
        if court.beard:
            hair.draw_moustache(drawing, court.beard, colour)
    with drawing.at(-2):
        court.hat(drawing, colours)


def _draw_sash(drawing: Drawing, motif: str, colours: CourtColours) -> None:
    """The sash hides where the two ends meet."""
    p = colours.palette
    drawing.outlined(_SASH, p.gold)
    drawing.fill(around(along("M13 1.8 L78 10.8", motif, 7), 2), colours.main)
    drawing.outlined(around(oval(0, -10, 3.4), 12), p.gold, 0.7)
    drawing.outlined(oval(0, 0, 10), p.gold, 0.7)
    drawing.outlined(oval(0, 0, 7.4), colours.accent, 0.7)
    drawing.fill(star(4, 6, 1.8), p.paper)
