"""A button for each game, with a picture of its layout."""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from patiently.core.rules import Rules
from patiently.core.translation import tr
from patiently.games import GAMES
from patiently.qt.table.card_images import CardImages, blank_picture, smooth_painter
from patiently.qt.table.felt import mark_colour, paint_felt
from patiently.qt.table.geometry import TableGeometry
from patiently.qt.table.marks import paint_tag
from patiently.qt.table.scene import Scene
from patiently.qt.table.sprites import Sprites, resting_places
from patiently.qt.theme import THEME
from patiently.qt.widgets import draw_text, paint_focus_ring
from patiently.session.highlights import Highlights
from patiently.session.preferences import Preferences, TableStyle
from patiently.session.settings import Settings

_SAMPLE_DEAL = 7
_CELL_ASPECT = 1.3
_FOCUS_COLOUR = QColor("#f0a81f")
_MAX_BLURB_LINES = 3  # any more would crowd out the picture
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def thumbnail(rules: Rules, size: QSizeF, ratio: float, style: TableStyle) -> QPixmap:
    """A game's opening layout, drawn by the table's own code."""
    picture, whole = blank_picture(size, ratio), QRectF(0, 0, size.width(), size.height())
    layout = rules.layout.left_handed if style.left_handed else rules.layout
    placement = TableGeometry(
        layout.compact, rules.deal(_SAMPLE_DEAL), whole.adjusted(4, 4, -4, -2)
    )
    sprites = Sprites()
    sprites.place(resting_places(placement))
    pictures = CardImages(placement.card, ratio, style.card_style)
    scene = Scene(rules, placement, pictures, mark_colour(style.cloth), Highlights())
    with smooth_painter(picture) as painter:
        paint_felt(painter, whole, style.cloth, border_width=0)
        scene.paint_places(painter, whole)
        scene.paint_cards(painter, sprites.poses(0), whole)
        corners, rounded = QPainterPath(), QPainterPath()
        corners.addRect(whole)
        rounded.addRoundedRect(whole, 7, 7)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(corners - rounded, Qt.GlobalColor.black)
    return picture


class GameTile(QAbstractButton):
    """A game's picture, name and one-line description."""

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
        self._picture_key: object = None

    def refresh(self, preferences: Preferences, in_progress: bool, registered: bool) -> None:
        self._preferences, self.in_progress, self.registered = preferences, in_progress, registered
        states = (tr("in progress"), in_progress), (tr("registered"), registered)
        self.setAccessibleName(", ".join([self.game.title, *(text for text, on in states if on)]))
        self.update()

    def _fonts(self) -> tuple[QFont, QFont]:
        name, blurb = QFont(self.font()), QFont(self.font())
        blurb.setPixelSize(round(max(11, min(self.width() / 22, self.height() / 15))))
        wanted = blurb.pixelSize() * (1.35 if self.lines else 1.1)
        name.setPixelSize(max(1, round(min(wanted, self.width() / 11))))
        name.setWeight(QFont.Weight.DemiBold)
        return name, blurb

    def lines_needed(self) -> int:
        blurb = QFontMetrics(self._fonts()[1])
        available = QRect(0, 0, self._picture_rect().width() - 4, 0)
        text_rect = blurb.boundingRect(available, Qt.TextFlag.TextWordWrap, self.game.blurb)
        return round(text_rect.height() / blurb.lineSpacing())

    def _picture_rect(self) -> QRect:
        name, blurb = map(QFontMetrics, self._fonts())
        pad = blurb.height() // 2
        return self.rect().adjusted(
            pad, pad, -pad, -(name.height() + self.lines * blurb.height() + 3 * pad // 2)
        )

    def draw_picture(self) -> bool:
        """Bring the picture up to date; false if it already was."""
        size, ratio = self._picture_rect().size().toSizeF(), self.devicePixelRatioF()
        style = size, ratio, self._preferences.table_style(self.game.id)
        if style == self._picture_key or size.isEmpty():
            return False
        self._picture_key, self._picture = style, thumbnail(self.game(), *style)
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
        highlighted = (
            self.isChecked() if self.isCheckable() else self.underMouse() or self.hasFocus()
        )
        painter.setPen(
            QPen(QColor(THEME.accent), 2) if highlighted else QPen(QColor(THEME.border), 1)
        )
        painter.setBrush(QColor(THEME.panel if highlighted else THEME.bar))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
        if self.hasFocus():  # of two tones, so that one stands out on any cloth
            painter.setPen(QPen(_FOCUS_COLOUR, 4))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(3, 3, -3, -3), 10, 10)
        paint_focus_ring(painter, self, 12)
        picture = self._picture_rect()
        painter.drawPixmap(picture, self._picture)

        name, blurb = self._fonts()
        text_rect = QRect(picture.left() + 2, picture.bottom(), picture.width() - 4, self.height())
        text_rect.translate(0, picture.left() * 2 // 3)
        painter.setFont(name)
        draw_text(painter, text_rect, 0, self.game.title + " ✓" * self.registered, THEME.text)
        painter.setFont(blurb)
        text_rect.translate(0, QFontMetrics(name).height())
        if self.lines:
            draw_text(painter, text_rect, Qt.TextFlag.TextWordWrap, self.game.blurb, THEME.muted)
        if self.in_progress:
            size = blurb.pixelSize() * 0.95
            middle = QPointF(picture.right() - 3.9 * size, picture.bottom() - 1.1 * size)
            paint_tag(painter, middle, tr("In progress"), size, important=True)


class GameGrid(QWidget):
    """Every game's tile, in the grid that makes them largest, after an optional first cell."""

    chosen = Signal(str)

    def __init__(self, first: QWidget | None = None, compact: bool = False) -> None:
        super().__init__()
        self.tiles = {game.id: GameTile(game, self) for game in GAMES.values()}
        self._compact, self._columns = compact, 1
        for game, tile in self.tiles.items():
            tile.clicked.connect(lambda _=False, game=game: self.chosen.emit(game))
        self._cells: list[QWidget] = [*self.tiles.values()]
        if first:
            first.setParent(self)
            self._cells.insert(0, first)
        # One picture at a time, so that the window answers while they are drawn.
        self._draw_timer = QTimer(self)
        self._draw_timer.timeout.connect(self._draw_one)

    @property
    def drawn(self) -> bool:
        return not self._draw_timer.isActive()

    def refresh(self, settings: Settings) -> None:
        in_progress, registered = settings.player_session.in_progress(), settings.registered
        for game, tile in self.tiles.items():
            tile.refresh(settings.preferences, game in in_progress, game in registered)
        self._draw_timer.start()

    def _draw_one(self) -> None:
        if not self.isVisible() or not any(tile.draw_picture() for tile in self.tiles.values()):
            self._draw_timer.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = max(6, min(self.width(), self.height()) // 50)

        def cell(columns: int) -> QSize:
            down = ceil(len(self._cells) / columns)
            return QSize((self.width() + gap) // columns, (self.height() + gap) // down)

        columns = self._columns = max(
            range(1, 7), key=lambda n: min(cell(n).width() / _CELL_ASPECT, cell(n).height())
        )
        width, height = cell(columns).width(), cell(columns).height()
        for at, widget in enumerate(self._cells):
            down, along = divmod(at, columns)
            widget.setGeometry(along * width, down * height, width - gap, height - gap)
        lines = max(tile.lines_needed() for tile in self.tiles.values())
        for tile in self.tiles.values():
            tile.lines = 0 if self._compact or lines > _MAX_BLURB_LINES else lines
            tile.setToolTip("" if tile.lines else tile.game.blurb)
        self._draw_timer.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() not in _ARROWS or not isinstance(focused, GameTile):
            event.ignore()
            return
        along, down = _ARROWS[event.key()]
        at = self._cells.index(focused) + along + down * self._columns
        if at // self._columns == (len(self._cells) - 1) // self._columns:
            at = min(at, len(self._cells) - 1)  # the last row may be short
        if 0 <= at < len(self._cells) and isinstance(tile := self._cells[at], GameTile):
            tile.setFocus()
            if tile.isCheckable():
                tile.click()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw_timer.start()
