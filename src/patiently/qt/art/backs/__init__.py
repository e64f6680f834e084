"""The backs of the cards."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from patiently.core.translation import trc
from patiently.qt.art.backs import designs
from patiently.qt.art.backs.designs import CREAM, GOLD, design_area
from patiently.qt.art.blank import blank_card
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import CLASSIC
from patiently.session.preferences import DEFAULT_BACK


class _BackDesign(NamedTuple):
    title: str
    draw: Callable[[Drawing], None]
    background: str
    trim: str


# The ids are stored in players' preferences: add to them, but never rename one.
_DESIGNS = {
    "rosette": _BackDesign(trc("card back", "Rosette"), designs.rosette, "#1d3f8a", CREAM),
    "lattice": _BackDesign(trc("card back", "Lattice"), designs.lattice, "#a3172f", GOLD),
    "waves": _BackDesign(trc("card back", "Waves"), designs.waves, "#173a63", CREAM),
    "sunburst": _BackDesign(trc("card back", "Sunburst"), designs.sunburst, "#1b1a21", GOLD),
    "midnight": _BackDesign(trc("card back", "Midnight"), designs.midnight, "#241f58", GOLD),
    "tartan": _BackDesign(trc("card back", "Tartan"), designs.tartan, "#bd202e", GOLD),
    "harlequin": _BackDesign(trc("card back", "Harlequin"), designs.harlequin, "#4b2370", GOLD),
    "mosaic": _BackDesign(trc("card back", "Mosaic"), designs.mosaic, "#0f6f8c", CREAM),
    "honeycomb": _BackDesign(trc("card back", "Honeycomb"), designs.honeycomb, "#6b3a10", GOLD),
    "garden": _BackDesign(trc("card back", "Garden"), designs.garden, "#5d1f43", "#f3b9bd"),
}

BACKS = {name: design.title for name, design in _DESIGNS.items()}


def paint_back(painter: QPainter, back: str, rect: QRectF) -> None:
    """Fill rect with the back of a card: the default one, if there is none by that id."""
    with blank_card(painter, rect, CLASSIC):
        _back(back if back in BACKS else DEFAULT_BACK).paint(painter)


@cache
def _back(name: str) -> Drawing:
    design = _DESIGNS[name]
    drawing = Drawing(design.background)
    drawing.fill(design_area(margin=4.5), design.background)
    with drawing.clipped_to(design_area()):
        design.draw(drawing)
    drawing.line(design_area(), design.background, 4.5)
    drawing.line(design_area(), design.trim, 1.5)
    return drawing
