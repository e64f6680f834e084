"""The first screen: the name of the collection, and a tile for each game."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from patiently.core.cards import Suit
from patiently.qt.art import suit_path
from patiently.qt.table.felt import BORDER_WIDTH, Felt, mark_colour
from patiently.qt.table.marks import GOLD
from patiently.qt.theme import set_style_role
from patiently.qt.tiles import Tiles
from patiently.qt.widgets import button, press_on_enter
from patiently.session.preferences import Preferences, TableColours


class Masthead(QWidget):
    """The name of the collection, and the buttons that belong to no game."""

    def __init__(self) -> None:
        super().__init__()
        self.chalk = QColor()
        self.row = QHBoxLayout()
        self.row.setSpacing(5)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addStretch(8)
        whole.addLayout(self.row)
        whole.addStretch(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        unit = min(self.width() / 6.2, self.height() / 4.2)
        font = QFont(["Georgia", "DejaVu Serif", "serif"], weight=QFont.Weight.Bold)
        font.setPixelSize(round(unit))
        painter.setFont(font)
        painter.setPen(self.chalk)
        name = QRectF(0, self.height() * 0.36 - unit, self.width(), 1.4 * unit)
        painter.drawText(name, Qt.AlignmentFlag.AlignCenter, "Patiently")
        for suit in Suit:
            left = self.width() / 2 + (suit - 2) * 0.8 * unit + 0.15 * unit
            box = QRectF(left, name.bottom() + 0.1 * unit, 0.5 * unit, 0.5 * unit)
            painter.fillPath(suit_path(suit, box), GOLD if suit.red else self.chalk)


class Launcher(QWidget):
    pressed = Signal(str)  # the words of a button on the masthead

    def __init__(self) -> None:
        super().__init__()
        self._felt = Felt(self)
        self._cloth = TableColours()
        self._masthead = Masthead()
        self.buttons = {
            words: button(words, partial(self.pressed.emit, words))
            for words in ("Options", "Help", "About")
        }
        self._masthead.row.addStretch()
        for each in self.buttons.values():
            set_style_role(each, "compact")
            self._masthead.row.addWidget(each)
        self._masthead.row.addStretch()
        self.games = Tiles(first=self._masthead)
        self.games.setParent(self)
        self.focus_on(next(iter(self.games.tiles)))

    def present(
        self, preferences: Preferences, in_progress: Collection[str], registered: Collection[str]
    ) -> None:
        self._cloth = preferences.cloth
        self._masthead.chalk = mark_colour(self._cloth)
        self.games.present(preferences, in_progress, registered)
        self.update()

    def focus_on(self, game: str) -> None:
        self._first = self.games.tiles[game]

    def setFocus(self) -> None:  # type: ignore[override]  # noqa: N802
        self._first.setFocus()  # as a focus proxy, it would make Tab skip the tiles before it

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
