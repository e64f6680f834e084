"""A chart beside the table: the ranks that each foundation takes, and how far it has come."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from patiently.core.cards import RANKS, rank_label
from patiently.core.layout import Place
from patiently.core.translation import tr
from patiently.qt.announcements import announce
from patiently.qt.art import suit_path
from patiently.qt.table.view import TableView
from patiently.qt.theme import THEME
from patiently.session.controller import TableController

_ROWS = 1 + len(RANKS)  # with the heading
_CELL_ASPECT = 0.72


class SequenceChart(QWidget):
    def __init__(self, controller: TableController, view: TableView) -> None:
        super().__init__()
        self._controller, self._view = controller, view
        self._open_in: set[str] = set()  # the games in which it is open
        self.setAccessibleName(tr("Sequences"))
        self.hide()
        controller.refreshed.connect(self._refresh)
        view.resized.connect(self._refresh)

    @property
    def places(self) -> list[Place]:
        charted = (place for place in self._controller.game.rules.layout if place.sequence)
        return sorted(charted, key=lambda place: (place.y, place.x))

    def toggle(self) -> None:
        self._open_in ^= {self._controller.game.rules.id}
        self._controller.refresh()
        if not self.isHidden():
            announce(self, self.accessibleDescription())

    def _refresh(self) -> None:
        game = self._controller.game
        self.setVisible(game.rules.id in self._open_in)
        if not self.isHidden():
            self.setFixedWidth(round(self._cell().width() * (len(self.places) + 0.6)))
            self.setAccessibleDescription(". ".join(map(self._describe_remaining, self.places)))
            self.update()

    def _describe_remaining(self, place: Place) -> str:
        ranks = place.sequence[len(self._controller.game.position[place.pile]) :]
        if not ranks:
            return tr("{pile}: complete", pile=place.title)
        return tr("{pile}: {ranks}", pile=place.title, ranks=" ".join(map(rank_label, ranks)))

    def _cell(self) -> QRectF:
        """The first heading's cell."""
        height = self._view.height() / (_ROWS + 0.6)
        width = min(height * _CELL_ASPECT, self.window().width() / 4 / (len(self.places) + 0.6))
        return QRectF(0.3 * width, 0.3 * height, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        first = self._cell()
        font = QFont(self.font())
        font.setPixelSize(max(1, round(first.width() * 0.56)))
        font.setWeight(QFont.Weight.DemiBold)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            painter.fillRect(self.rect(), QColor(THEME.bar))
            for at, place in enumerate(self.places):
                self._paint_column(painter, place, first.translated(at * first.width(), 0))

    def _paint_column(self, painter: QPainter, place: Place, head: QRectF) -> None:
        held = len(self._controller.game.position[place.pile])
        if place.mark and place.mark.suit is not None:
            box = QRectF(0, 0, head.width() * 0.6, head.width() * 0.6)
            box.moveCenter(head.center())
            painter.fillPath(suit_path(place.mark.suit, box), QColor(THEME.muted))
        else:
            step = (place.sequence[1] - place.sequence[0]) % len(RANKS)
            painter.setPen(QColor(THEME.muted))
            painter.drawText(head, Qt.AlignmentFlag.AlignCenter, f"+{step}")
        for at, rank in enumerate(place.sequence):
            cell = head.translated(0, (at + 1) * head.height()).adjusted(1.5, 1.5, -1.5, -1.5)
            if at >= held:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(THEME.accent if at == held else THEME.button))
                painter.drawRoundedRect(cell, 4, 4)
            ink = THEME.disabled if at < held else THEME.on_accent if at == held else THEME.text
            painter.setPen(QColor(ink))
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, rank_label(rank))
