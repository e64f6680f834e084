"""A drawing that is composed once and then painted at any size."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform

from patiently.qt.art.shapes import PathLike, as_path, make_transform

_OUTLINE_WIDTH = 0.9


class _DrawnPath(NamedTuple):
    path: QPainterPath
    brush: QBrush | None
    pen: QPen | None

    def paint(self, painter: QPainter) -> None:
        if self.brush is not None:
            painter.fillPath(self.path, self.brush)
        if self.pen is not None:
            painter.strokePath(self.path, self.pen)


class _Layer(NamedTuple):
    items: list["_DrawnPath | _Layer"]
    clip: QPainterPath | None = None
    turn: float = 0

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.rotate(self.turn)
        if self.clip is not None:
            painter.setClipPath(self.clip, Qt.ClipOperation.IntersectClip)
        for item in self.items:
            item.paint(painter)
        painter.restore()


@cache
def _brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


@cache
def _pen(colour: str, width: float) -> QPen:
    return QPen(
        _brush(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


class Drawing:
    """Filled and stroked paths, the later over the earlier."""

    def __init__(self, ink: str = "black") -> None:
        self._ink = ink
        self._items: list[_DrawnPath | _Layer] = []
        self._transform: QTransform | None = None

    def fill(self, shape: PathLike, colour: str) -> None:
        self._items.append(_DrawnPath(self._mapped(shape), _brush(colour), None))

    def line(
        self, shape: PathLike, colour: str | None = None, width: float = _OUTLINE_WIDTH
    ) -> None:
        self._items.append(_DrawnPath(self._mapped(shape), None, _pen(colour or self._ink, width)))

    def outlined(self, shape: PathLike, colour: str, width: float = _OUTLINE_WIDTH) -> None:
        """Fill a shape and outline it in ink."""
        self._items.append(_DrawnPath(self._mapped(shape), _brush(colour), _pen(self._ink, width)))

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Draw about another origin. Lines keep their width whatever the scale."""
        outer = self._transform
        inner = make_transform(x, y, scale, turn, flip)
        self._transform = inner if outer is None else inner * outer
        yield
        self._transform = outer

    @contextmanager
    def clipped_to(self, shape: PathLike) -> Iterator[None]:
        """Draw only inside a shape. Qt's clips are jagged, so cover the edge afterwards."""
        outer = self._items
        self._items = []
        outer.append(_Layer(self._items, clip=self._mapped(shape)))
        yield
        self._items = outer

    @contextmanager
    def double_ended(self) -> Iterator[None]:
        """Draw everything a second time, upside down."""
        start = len(self._items)
        yield
        self._items.append(_Layer(self._items[start:], turn=180))

    def paint(self, painter: QPainter) -> None:
        for item in self._items:
            item.paint(painter)

    def _mapped(self, shape: PathLike) -> QPainterPath:
        path = as_path(shape)
        return path if self._transform is None else self._transform.map(path)
