"""A button for each game, with a picture of its layout."""

from collections.abc import Collection
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from patiently.core.rules import Rules
from patiently.games import GAMES
from patiently.qt.table.marks import paint_tag
from patiently.qt.theme import THEME
from patiently.qt.thumbnails import thumbnail
from patiently.qt.widgets import paint_focus_ring
from patiently.session.preferences import Preferences

_CELL_ASPECT = 1.3
_FOCUS = QColor("#f0a81f")
_MOST_LINES = 3  # any more would crowd out the picture
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Tile(QAbstractButton):
    """A game's picture, name and line."""

    def __init__(self, game: type[Rules], parent: QWidget) -> None:
        super().__init__(parent)
        self.game = game
        self.lines = 0  # of room for the blurb
        self.in_progress = self.registered = False
        self.setText(game.title)
        self.setAccessibleDescription(game.blurb)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._preferences = Preferences()
        self._picture = QPixmap()
        self._pictured: object = None

    def present(self, preferences: Preferences, in_progress: bool, registered: bool) -> None:
        self._preferences, self.in_progress, self.registered = preferences, in_progress, registered
        marks = ", in progress" * in_progress + ", registered" * registered
        self.setAccessibleName(self.game.title + marks)
        self.update()

    def _fonts(self) -> tuple[QFont, QFont]:
        name, line = QFont(self.font()), QFont(self.font())
        line.setPixelSize(round(max(11, min(self.width() / 22, self.height() / 15))))
        wanted = line.pixelSize() * (1.35 if self.lines else 1.1)
        name.setPixelSize(max(1, round(min(wanted, self.width() / 11))))
        name.setWeight(QFont.Weight.DemiBold)
        return name, line

    def lines_needed(self) -> int:
        line = QFontMetrics(self._fonts()[1])
        room = QRect(0, 0, self._picture_rect().width() - 4, 0)
        words = line.boundingRect(room, Qt.TextFlag.TextWordWrap, self.game.blurb)
        return round(words.height() / line.lineSpacing())

    def _picture_rect(self) -> QRect:
        name, line = map(QFontMetrics, self._fonts())
        pad = line.height() // 2
        return self.rect().adjusted(
            pad, pad, -pad, -(name.height() + self.lines * line.height() + 3 * pad // 2)
        )

    def draw_picture(self) -> bool:
        """Bring the picture up to date; false if it already was."""
        size, ratio = self._picture_rect().size().toSizeF(), self.devicePixelRatioF()
        look = size, ratio, self._preferences.table_style(self.game.id)
        if look == self._pictured or size.isEmpty():
            return False
        self._pictured, self._picture = look, thumbnail(self.game(), *look)
        self.update()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()  # the grid knows what lies that way
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        lively = self.isChecked() if self.isCheckable() else self.underMouse() or self.hasFocus()
        painter.setPen(QPen(QColor(THEME.accent), 2) if lively else QPen(QColor(THEME.border), 1))
        painter.setBrush(QColor(THEME.panel if lively else THEME.bar))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
        if self.hasFocus():  # of two tones, so that one stands out on any cloth
            painter.setPen(QPen(_FOCUS, 4))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(3, 3, -3, -3), 10, 10)
        paint_focus_ring(painter, self, 12)
        picture = self._picture_rect()
        painter.drawPixmap(picture, self._picture)

        name, line = self._fonts()
        words = QRect(picture.left() + 2, picture.bottom(), picture.width() - 4, self.height())
        words.translate(0, picture.left() * 2 // 3)
        painter.setFont(name)
        painter.setPen(QColor(THEME.text))
        painter.drawText(words, 0, self.game.title + (" ✓" if self.registered else ""))
        painter.setFont(line)
        painter.setPen(QColor(THEME.muted))
        words.translate(0, QFontMetrics(name).height())
        painter.drawText(words, Qt.TextFlag.TextWordWrap, self.game.blurb if self.lines else "")
        if self.in_progress:
            size = line.pixelSize() * 0.95
            middle = QPointF(picture.right() - 3.9 * size, picture.bottom() - 1.1 * size)
            paint_tag(painter, middle, "In progress", size, important=True)


class Tiles(QWidget):
    """Every game's tile, in the grid that makes them largest, after an optional first cell."""

    chosen = Signal(str)

    def __init__(self, first: QWidget | None = None, compact: bool = False) -> None:
        super().__init__()
        self.tiles = {game.id: Tile(game, self) for game in GAMES.values()}
        self._compact, self._across = compact, 1
        for game, tile in self.tiles.items():
            tile.clicked.connect(lambda _=False, game=game: self.chosen.emit(game))
        self._cells: list[QWidget] = [*self.tiles.values()]
        if first:
            first.setParent(self)
            self._cells.insert(0, first)
        # One picture at a time, so that the window answers while they are drawn.
        self._drawing = QTimer(self)
        self._drawing.timeout.connect(self._draw_one)

    @property
    def drawn(self) -> bool:
        return not self._drawing.isActive()

    def present(
        self, preferences: Preferences, in_progress: Collection[str], registered: Collection[str]
    ) -> None:
        for game, tile in self.tiles.items():
            tile.present(preferences, game in in_progress, game in registered)
        self._drawing.start()

    def _draw_one(self) -> None:
        if not self.isVisible() or not any(tile.draw_picture() for tile in self.tiles.values()):
            self._drawing.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = max(6, min(self.width(), self.height()) // 50)

        def cell(across: int) -> QSize:
            down = ceil(len(self._cells) / across)
            return QSize((self.width() + gap) // across, (self.height() + gap) // down)

        across = self._across = max(
            range(1, 7), key=lambda n: min(cell(n).width() / _CELL_ASPECT, cell(n).height())
        )
        width, height = cell(across).width(), cell(across).height()
        for at, widget in enumerate(self._cells):
            down, along = divmod(at, across)
            widget.setGeometry(along * width, down * height, width - gap, height - gap)
        lines = max(tile.lines_needed() for tile in self.tiles.values())
        for tile in self.tiles.values():
            tile.lines = 0 if self._compact or lines > _MOST_LINES else lines
            tile.setToolTip("" if tile.lines else tile.game.blurb)
        self._drawing.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() not in _ARROWS or not isinstance(focused, Tile):
            event.ignore()
            return
        along, down = _ARROWS[event.key()]
        at = self._cells.index(focused) + along + down * self._across
        if at // self._across == (len(self._cells) - 1) // self._across:
            at = min(at, len(self._cells) - 1)  # the last row may be short
        if 0 <= at < len(self._cells) and isinstance(tile := self._cells[at], Tile):
            tile.setFocus()
            if tile.isCheckable():
                tile.click()

    def showEvent(self, event: QShowEvent) -> None:
        self._drawing.start()
