"""A pile spread out, to look through. Any click puts it back."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from patiently.core.cards import Card
from patiently.qt.art import CARD_ASPECT
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.table.card_images import CardImages
from patiently.qt.widgets import label
from patiently.session.preferences import CardStyle
from patiently.text.speech.words import spell_out

_PITCH = 1.08
_WIDEST = 110


class _Spread(QWidget):
    def __init__(self, cards: Sequence[Card], pack: CardStyle) -> None:
        super().__init__()
        self._cards, self._pack = cards, pack
        self.setAccessibleName(spell_out(", ".join(card.label for card in cards)))

    def _width_with(self, across: int) -> float:
        down = ceil(len(self._cards) / across)
        return min(self.width() / across, self.height() / down / CARD_ASPECT) / _PITCH

    def paintEvent(self, event: QPaintEvent) -> None:
        width = int(min(_WIDEST, max(map(self._width_with, range(1, len(self._cards) + 1)))))
        size = QSizeF(width, int(width * CARD_ASPECT))
        across = max(1, int(self.width() / (width * _PITCH)))
        pictures = CardImages(size, self.devicePixelRatioF(), self._pack)
        painter = QPainter(self)
        for at, card in enumerate(self._cards):
            down, along = divmod(at, across)
            x, y = int(along * size.width() * _PITCH) + 2, int(down * size.height() * _PITCH)
            pictures.paint(painter, card, QRectF(x, y, size.width(), size.height()))


class PeekDialog(Dialog):
    def __init__(self, title: str, pile: Sequence[Card], pack: CardStyle, assisted: bool) -> None:
        rows = ceil(len(pile) / 8)
        super().__init__(title, width=1040, height=170 + min(rows, 3) * 170)
        self.cards = pile[::-1]
        note = "From the top down." + (" Looking marks this game as assisted." if assisted else "")
        self.body.addWidget(label(note, "note"))
        spread = _Spread(self.cards, pack)
        self.setAccessibleDescription(f"{note} {spread.accessibleName()}")
        self.body.addWidget(spread, 1)
        self.add_button("Close", self.accept, default=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.accept()
