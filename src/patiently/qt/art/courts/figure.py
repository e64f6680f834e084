"""Putting a court together from its parts."""

from patiently.core.cards import Suit
from patiently.qt.art.courts import hair
from patiently.qt.art.courts.characters import COURTS, RANKS, Court
from patiently.qt.art.courts.colours import CourtColours, court_colours
from patiently.qt.art.courts.emblems import draw_hand
from patiently.qt.art.courts.features import (
    Features,
    View,
    draw_face,
    draw_mouth,
    draw_profile,
)
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import Palette
from patiently.qt.art.shapes import along, around, box, oval, pair, star, symmetric

_HEAD_Y, _HEAD_SCALE = -81, 1.1
_FIST = (60, -14)

# One end of the body. It stops at a slant, which leaves room for a hand on the low side.
_SHOULDERS = (
    "M-79.6 -11 C-76 -26 -68 -36 -54 -41.5 C-40 -47 -20 -48 -10 -55 L10 -55"
    "C20 -48 40 -47 54 -41.5 C73 -34 83 -12 79.6 11"
)
_SASH = "M-78 -16.3 L80.3 5.5 Q80.4 11 78 16.3 L-80.3 -5.5 Q-80.4 -11 -78 -16.3 Z"


def draw_court(sketch: Drawing, rank: int, suit: Suit, palette: Palette) -> None:
    court, livery = COURTS[rank, suit], court_colours(suit, palette)
    features, draw_robe, sash_motif = RANKS[rank]
    head = (0, _HEAD_Y, _HEAD_SCALE, 0, court.looks_right)

    sketch.fill(box(50, 128, 50), livery.ground)
    sketch.line(box(50, 128, 50), palette.gold, 1.2)
    with sketch.double_ended():
        with sketch.at(*head):
            if court.backdrop:
                court.backdrop(sketch, livery)
            hair.draw_nape(sketch, court.lock, court.shade.colour(palette))
        with sketch.within(_SHOULDERS + "Z"):
            draw_robe(sketch, livery)
        sketch.line(_SHOULDERS, width=1.3)
        with sketch.at(*head):
            _draw_head(sketch, court, features, livery)
    _draw_sash(sketch, sash_motif, livery)
    with sketch.double_ended(), sketch.at(*_FIST, turn=4):
        court.emblem(sketch, livery)
        draw_hand(sketch, livery)


def _draw_head(sketch: Drawing, court: Court, features: Features, livery: CourtColours) -> None:
    p = livery.palette
    colour = court.shade.colour(p)

    sketch.fill(symmetric(f"{features.neck} L10 35 L0 35"), p.skin)
    sketch.fill("M-6.8 16 L6.8 16 L6.8 24 Q1 31.5 -7.4 30 Z", p.blush)
    sketch.line(pair(features.neck))
    if court.collar:
        court.collar(sketch, livery)

    if court.view is View.PROFILE:
        draw_profile(sketch, p)
        hair.draw_lock(sketch, court.lock, colour)
    else:
        draw_face(sketch, features, colour.brows, p)
        if court.beard:
            hair.draw_beard(sketch, court.beard, colour)
        draw_mouth(sketch, features, p)
        for flip in (True, False):
            with sketch.at(-2.5, flip=flip):
                hair.draw_lock(sketch, court.lock, colour)
        if court.beard:
            hair.draw_moustache(sketch, court.beard, colour)
    with sketch.at(-2):
        court.hat(sketch, livery)


def _draw_sash(sketch: Drawing, motif: str, livery: CourtColours) -> None:
    """The sash hides where the two ends meet."""
    p = livery.palette
    sketch.solid(_SASH, p.gold)
    sketch.fill(around(along("M13 1.8 L78 10.8", motif, 7), 2), livery.main)
    sketch.solid(around(oval(0, -10, 3.4), 12), p.gold, 0.7)
    sketch.solid(oval(0, 0, 10), p.gold, 0.7)
    sketch.solid(oval(0, 0, 7.4), livery.accent, 0.7)
    sketch.fill(star(4, 6, 1.8), p.paper)
