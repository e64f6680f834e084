"""The bar below the table. Its score box gives way to a message that needs the room."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout

from patiently.qt.table.lamp import WinnableLamp
from patiently.qt.table.score_box import ScoreBox
from patiently.qt.theme import set_style_role
from patiently.qt.widgets import MessageLabel


class StatusBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        set_style_role(self, "bar")
        self._text = self._prompt = ""
        self._loud = False
        self.line = MessageLabel()
        self.score_box = ScoreBox()
        self.lamp = WinnableLamp()
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(12, 3, 6, 3)
        self.row.addWidget(self.line, 1)
        self.row.addWidget(self.score_box)
        self.row.addWidget(self.lamp)

    def write(self, text: str, loud: bool) -> None:
        if (text, loud) != (self._text, self._loud):
            self._text, self._loud = text, loud
            self._fill_line()
            self.row.update()

    def set_prompt(self, prompt: str) -> None:
        """Words above the quiet text. They show only where the score box leaves them room."""
        if prompt != self._prompt:
            self._prompt = prompt
            self._fill_line()

    def _fill_line(self) -> None:
        both = f"{self._prompt}\n{self._text}"
        prompted = self._prompt and not self._loud and self._fits(self.line.width(), both)
        self.line.set_text(both if prompted else self._text, self._loud)

    def minimumSizeHint(self) -> QSize:
        margins = self.row.contentsMargins()  # the same height with the box or without
        return QSize(0, self.score_box.sizeHint().height() + margins.top() + margins.bottom())

    def show_figures(self, *groups: dict[str, str]) -> None:
        """With none, there is no score box."""
        self.score_box.show_figures(*groups)
        if self.score_box.isHidden() == bool(groups):
            self._make_room()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._make_room()
        return super().event(event)

    def _make_room(self) -> None:
        box = self.score_box
        others = (self.row.itemAt(at) for at in range(2, self.row.count()))
        margins, gap = self.row.contentsMargins(), self.row.spacing()
        room = self.width() - margins.left() - margins.right()
        room -= sum(item.sizeHint().width() + gap for item in others if item)
        stays = box.abridged and self._loud  # or it would flicker through a run of messages
        box.abridge(stays or not self._fits(room - box.width_when(abridged=False) - gap))
        box.setVisible(bool(box.figures) and self._fits(room - box.width() - gap))
        self.row.activate()
        self._fill_line()

    def _fits(self, width: int, text: str = "") -> bool:
        metrics, wrapped = self.line.fontMetrics(), Qt.TextFlag.TextWordWrap
        needed = metrics.boundingRect(0, 0, width, 0, wrapped, text or self._text)
        return needed.width() <= width and needed.height() < 2.5 * metrics.lineSpacing()
