"""The rack of decks, each shown by a few of its cards."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    Qt,
    QTimer,
)
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from patiently.core.cards import parse_card
from patiently.core.errors import InputError
from patiently.qt.art import CARD_ASPECT
from patiently.qt.decks import open_deck
from patiently.qt.table.card_images import blank_picture, paint_shadow, smooth_painter
from patiently.qt.theme import THEME
from patiently.session.preferences import OWN_BACK

_Index = QModelIndex | QPersistentModelIndex

_HAND = [parse_card(card) for card in ("AS", "7D", "10C", "QH")]
_CARD = QSizeF(55, 55 * CARD_ASPECT)
_STEP, _PAD = 20, 4
_FAN = _CARD + QSizeF(_STEP * (len(_HAND) - 1) + 2 * _PAD, 2 * _PAD)
_GAP = 4
_BREATH_MS = 10  # between reading one deck and the next, for the keys and the wheel


class Sample(NamedTuple):
    fan: QPixmap | None = None
    back: QPixmap | None = None
    fault: str = ""


class DeckButton(QListWidgetItem):
    def __init__(self, deck: str, title: str, origin: str) -> None:
        super().__init__(title)
        self.deck, self.origin = deck, origin
        self.sample: Sample | None = None
        self.setData(Qt.ItemDataRole.AccessibleTextRole, f"{title}, {origin}")
        self.setToolTip(f"<nobr>{escape(title)}</nobr>")


class DeckPicker(QListWidget):
    """A deck is read only when it comes into view, since some take half a second."""

    def __init__(self, back: QSize) -> None:
        super().__init__()
        self._back = QSizeF(back)
        self.slots: list[DeckButton] = []
        self.setAccessibleName("Deck")
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Tiles(self))
        self._tile = _FAN.toSize() + QSize(3 * _GAP, 3 * _GAP + 2 * self.fontMetrics().height())
        self.setGridSize(self._tile)
        self.setMinimumHeight(self._tile.height() + 2 * _GAP)
        self.reader = QTimer(self, singleShot=True, interval=_BREATH_MS)
        self.reader.timeout.connect(self._read_next)

    def add(self, slot: DeckButton, at: int | None = None) -> None:
        at = len(self.slots) if at is None else at
        self.slots.insert(at, slot)
        self.insertItem(at, slot)

    def sample(self, slot: DeckButton) -> Sample:
        if slot.sample is None:
            slot.sample = _sample(slot.deck, self._back, self.devicePixelRatioF())
            slot.setData(Qt.ItemDataRole.AccessibleDescriptionRole, slot.sample.fault)
            self.viewport().update()
        return slot.sample

    def _read_next(self) -> None:
        view = self.viewport().rect()
        for slot in self.slots:
            if slot.sample is None and self.visualItemRect(slot).intersects(view):
                self.sample(slot)
                return

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - _GAP
        self.setGridSize(QSize(room // max(1, room // self._tile.width()), self._tile.height()))
        super().resizeEvent(event)
        self.scrollToItem(self.currentItem())


class _Tiles(QStyledItemDelegate):
    def __init__(self, rack: DeckPicker) -> None:
        super().__init__(rack)
        self._rack = rack

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._rack.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        rack, slot = self._rack, self._rack.slots[index.row()]
        tile = QRectF(rack.visualRect(index)).adjusted(2, 2, -2, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == rack.currentRow():
            painter.setPen(QPen(QColor(THEME.text if rack.hasFocus() else THEME.accent), 3))
            painter.setBrush(QColor(THEME.button))
            painter.drawRoundedRect(tile, 9, 9)
        fan = QRectF(QPointF(round(tile.center().x() - _FAN.width() / 2), tile.top() + _GAP), _FAN)
        if slot.sample is None:
            rack.reader.start()
            painter.setPen(QColor(THEME.disabled))
            painter.drawText(fan, Qt.AlignmentFlag.AlignCenter, "…")
        elif slot.sample.fan:
            painter.drawPixmap(fan.topLeft(), slot.sample.fan)
        else:
            painter.setPen(QColor(THEME.bad))
            painter.drawText(fan, Qt.AlignmentFlag.AlignCenter, "Cannot be used")
        letters = rack.fontMetrics()
        line = QRectF(tile.left() + _GAP, fan.bottom(), tile.width() - 2 * _GAP, letters.height())
        for words, colour in ((slot.text(), THEME.text), (slot.origin, THEME.muted)):
            painter.setPen(QColor(colour))
            words = letters.elidedText(words, Qt.TextElideMode.ElideMiddle, int(line.width()))
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, words)
            line.translate(0, letters.height())
        painter.restore()


def _sample(name: str, back_size: QSizeF, ratio: float) -> Sample:
    try:
        deck = open_deck(name)
    except InputError as error:
        return Sample(fault=str(error))
    fan = blank_picture(_FAN, ratio)
    with smooth_painter(fan) as painter:
        for at, card in enumerate(_HAND):
            rect = QRectF(QPointF(_PAD + at * _STEP, _PAD), _CARD)
            paint_shadow(painter, rect, _PAD / 2, 84)
            deck.paint_face(painter, card, rect)
    if not deck.has_back:
        return Sample(fan)
    back = blank_picture(back_size, ratio)
    with smooth_painter(back) as painter:
        deck.paint_back(painter, OWN_BACK, QRectF(QPointF(), back_size))
    return Sample(fan, back)
