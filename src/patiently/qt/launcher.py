"""The first screen: the name of the collection, and a tile for each game."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from patiently.core.cards import Suit
from patiently.core.translation import tr
from patiently.qt.art import suit_path
from patiently.qt.table.felt import BORDER_WIDTH, Felt, mark_colour
from patiently.qt.table.marks import GOLD
from patiently.qt.theme import set_style_role
from patiently.qt.tiles import GameGrid
from patiently.qt.widgets import STRETCH, button, hbox, press_on_enter, vbox
from patiently.session.preferences import TableColours
from patiently.session.settings import Settings


class TitleTile(QWidget):
    """The name of the collection, and the buttons that belong to no game."""

    def __init__(self, buttons: Iterable[QWidget]) -> None:
        super().__init__()
        self.colour = QColor()
        layout = vbox(hbox(STRETCH, *buttons, STRETCH, spacing=5), margins=(0, 0, 0, 0))
        layout.insertStretch(0, 8)
        layout.addStretch(1)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        unit = min(self.width() / 6.2, self.height() / 4.2)
        font = QFont(["Georgia", "DejaVu Serif", "serif"], weight=QFont.Weight.Bold)
        font.setPixelSize(round(unit))
        painter.setFont(font)
        painter.setPen(self.colour)
        name = QRectF(0, self.height() * 0.36 - unit, self.width(), 1.4 * unit)
        painter.drawText(name, Qt.AlignmentFlag.AlignCenter, "Patiently")
        for suit in Suit:
            left = self.width() / 2 + (suit - 2) * 0.8 * unit + 0.15 * unit
            box = QRectF(left, name.bottom() + 0.1 * unit, 0.5 * unit, 0.5 * unit)
            painter.fillPath(suit_path(suit, box), GOLD if suit.red else self.colour)


class Launcher(QWidget):
    button_pressed = Signal(str)  # the button's id

    def __init__(self) -> None:
        super().__init__()
        self._felt = Felt(self)
        self._cloth = TableColours()
        titles = {"options": tr("Options"), "help": tr("Help"), "about": tr("About")}
        self.buttons = {
            key: button(title, partial(self.button_pressed.emit, key))
            for key, title in titles.items()
        }
        for each in self.buttons.values():
            set_style_role(each, "compact")
        self._title_tile = TitleTile(self.buttons.values())
        self.games = GameGrid(first=self._title_tile)
        self.games.setParent(self)
        self.focus_on(next(iter(self.games.tiles)))

    def refresh(self, settings: Settings) -> None:
        self._cloth = settings.preferences.cloth
        self._title_tile.colour = mark_colour(self._cloth)
        self.games.refresh(settings)
        self.update()

    def focus_on(self, game: str) -> None:
        self._focus_tile = self.games.tiles[game]

    def setFocus(self) -> None:  # type: ignore[override]  # noqa: N802
        self._focus_tile.setFocus()  # as a focus proxy, it would make Tab skip the tiles before it

    def resizeEvent(self, event: QResizeEvent) -> None:
        edge = BORDER_WIDTH + min(self.width(), self.height()) // 50
        self.games.setGeometry(self.rect().adjusted(edge, edge, -edge, -edge))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._felt.paint(painter, self._cloth)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_on_enter(self, event):
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._felt.forget()
