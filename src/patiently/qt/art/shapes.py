"""Ways to make and arrange paths. None of them changes the path it is given."""

import cmath
import math
import re
from bisect import bisect
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QTransform

# Text is SVG path data, limited to the absolute commands M, L, Q, C and Z.
PathLike = QPainterPath | str

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_MIRROR = QTransform.fromScale(-1, 1)
_FINENESS = 8  # Qt flattens a curve to half a unit, so it is enlarged first
_WINDING = Qt.FillRule.WindingFill


def _empty() -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(_WINDING)  # so that parts may overlap without leaving holes
    return path


@cache
def _parsed(data: str) -> QPainterPath:
    path = _empty()
    for command, arguments in _COMMAND.findall(data):
        match command, [float(number) for number in arguments.split()]:
            case "M", [x, y]:
                path.moveTo(x, y)
            case "L", [x, y]:
                path.lineTo(x, y)
            case "Q", [x1, y1, x, y]:
                path.quadTo(x1, y1, x, y)
            case "C", [x1, y1, x2, y2, x, y]:
                path.cubicTo(x1, y1, x2, y2, x, y)
            case "Z", []:
                path.closeSubpath()
            case _:
                raise ValueError(f"bad path command: {command}{arguments}")
    return path


def as_path(shape: PathLike) -> QPainterPath:
    return _parsed(shape) if isinstance(shape, str) else shape


def make_transform(
    x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> QTransform:
    """Flip left to right, scale, turn clockwise by degrees, then move the origin to x, y."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    across = -1 if flip else 1
    return QTransform(across * cos, across * sin, -sin, cos, x, y)


def placed(shape: PathLike, x: float, y: float, scale: float = 1, turn: float = 0) -> QPainterPath:
    return make_transform(x, y, scale, turn).map(as_path(shape))


def fitted(shape: PathLike, rect: QRectF) -> QPainterPath:
    """The shape as large as it can be in rect, centred and in proportion."""
    path = as_path(shape)
    bounds = path.boundingRect()
    scale = min(rect.width() / bounds.width(), rect.height() / bounds.height())
    return placed(path.translated(-bounds.center()), rect.center().x(), rect.center().y(), scale)


def group(shapes: Iterable[PathLike]) -> QPainterPath:
    path = _empty()
    for shape in shapes:
        path.addPath(as_path(shape))
    return path


def _reflected(shape: PathLike) -> QPainterPath:
    return _MIRROR.map(as_path(shape)).toReversed()


def pair(shape: PathLike) -> QPainterPath:
    """The shape and its reflection in the line x = 0."""
    return group([shape, _reflected(shape)])


def symmetric(half: PathLike) -> QPainterPath:
    """One closed outline, from the half of it that lies to one side of x = 0."""
    path = group([half])
    path.connectPath(_reflected(half))
    path.closeSubpath()
    return path


@cache
def oval(x: float, y: float, radius: float, y_radius: float | None = None) -> QPainterPath:
    path = _empty()
    path.addEllipse(QPointF(x, y), radius, y_radius or radius)
    return path


def box(half_width: float, half_height: float, radius: float = 0) -> QPainterPath:
    """A rounded rectangle about the origin."""
    path = _empty()
    path.addRoundedRect(-half_width, -half_height, 2 * half_width, 2 * half_height, radius, radius)
    return path


def polygon(points: Iterable[tuple[float, float]]) -> QPainterPath:
    path = _empty()
    path.addPolygon([QPointF(x, y) for x, y in points])
    path.closeSubpath()
    return path


def star(points: int, outer: float, inner: float) -> QPainterPath:
    """A star about the origin, with one point straight up."""
    corners = ((math.pi * i / points, inner if i % 2 else outer) for i in range(2 * points))
    return polygon((r * math.sin(angle), -r * math.cos(angle)) for angle, r in corners)


def around(shape: PathLike, count: int, start: float = 0) -> QPainterPath:
    """Copies turned evenly about the origin."""
    path = as_path(shape)
    return group(make_transform(turn=start + 360 * i / count).map(path) for i in range(count))


def along(track: str, motif: PathLike, count: int, upright: bool = False) -> QPainterPath:
    """Copies spaced evenly on a track, their x axis following it unless they stay upright."""
    positions = _positions(track, count)
    return group(placed(motif, x, y, turn=0 if upright else turn) for x, y, turn in positions)


@cache
def _positions(track: str, count: int) -> list[tuple[float, float, float]]:
    """Where each copy goes, and its heading. Qt's own measuring along a curve is slow."""
    line = as_path(track).toSubpathPolygons(QTransform.fromScale(_FINENESS, _FINENESS))[0]
    points = [complex(point.x(), point.y()) / _FINENESS for point in line.toList()]
    steps = [end - start for start, end in pairwise(points)]
    reached = list(accumulate(map(abs, steps)))
    positions = []
    for i in range(count):
        distance = reached[-1] * (i + 0.5) / count
        at = bisect(reached, distance)
        point = points[at + 1] - steps[at] * (reached[at] - distance) / abs(steps[at])
        positions.append((point.real, point.imag, math.degrees(cmath.phase(steps[at]))))
    return positions


def tiled(motif: PathLike, area: PathLike, step_x: float, step_y: float) -> QPainterPath:
    """Copies laid like bricks, one of them at the origin, enough to cover the area."""
    path = as_path(motif)
    bounds = as_path(area).boundingRect()
    columns = range(math.floor(bounds.left() / step_x), math.ceil(bounds.right() / step_x) + 1)
    rows = range(math.floor(bounds.top() / step_y), math.ceil(bounds.bottom() / step_y) + 1)
    row = group(path.translated(column * step_x, 0) for column in columns)
    return group(row.translated(-step_x / 2 * (i % 2), i * step_y) for i in rows)
