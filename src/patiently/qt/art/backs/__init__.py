"""The backs of the cards."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from patiently.qt.art.backs import patterns, pictures
from patiently.qt.art.backs.field import CREAM, GOLD, field
from patiently.qt.art.blank import blank_card
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import CLASSIC
from patiently.session.preferences import DEFAULT_BACK


class _Design(NamedTuple):
    title: str
    draw: Callable[[Drawing], None]
    ground: str
    trim: str


# The ids are stored in players' preferences: add to them, but never rename one.
_DESIGNS = {
    "rosette": _Design("Rosette", pictures.rosette, "#1d3f8a", CREAM),
    "lattice": _Design("Lattice", patterns.lattice, "#a3172f", GOLD),
    "waves": _Design("Waves", patterns.waves, "#173a63", CREAM),
    "sunburst": _Design("Sunburst", pictures.sunburst, "#1b1a21", GOLD),
    "midnight": _Design("Midnight", pictures.midnight, "#241f58", GOLD),
    "tartan": _Design("Tartan", patterns.tartan, "#bd202e", GOLD),
    "harlequin": _Design("Harlequin", patterns.harlequin, "#4b2370", GOLD),
    "mosaic": _Design("Mosaic", patterns.mosaic, "#0f6f8c", CREAM),
    "honeycomb": _Design("Honeycomb", pictures.honeycomb, "#6b3a10", GOLD),
    "garden": _Design("Garden", patterns.garden, "#5d1f43", "#f3b9bd"),
}

BACKS = {name: design.title for name, design in _DESIGNS.items()}


def paint_back(painter: QPainter, back: str, rect: QRectF) -> None:
    """Fill rect with the back of a card: the default one, if there is none by that id."""
    with blank_card(painter, rect, CLASSIC):
        _back(back if back in BACKS else DEFAULT_BACK).paint(painter)


@cache
def _back(name: str) -> Drawing:
    design = _DESIGNS[name]
    sketch = Drawing(design.ground)
    sketch.fill(field(margin=4.5), design.ground)
    with sketch.within(field()):
        design.draw(sketch)
    sketch.line(field(), design.ground, 4.5)
    sketch.line(field(), design.trim, 1.5)
    return sketch
