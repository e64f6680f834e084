"""The bar below the table. A long message hides the score box and, failing that, adds lines."""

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
        self._important = False
        self.line = MessageLabel()
        self.score_box = ScoreBox()
        self.lamp = WinnableLamp()
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(12, 3, 6, 3)
        self.row.addWidget(self.line, 1)
        self.row.addWidget(self.score_box)
        self.row.addWidget(self.lamp)

    def show_text(self, text: str, important: bool) -> None:
        if (text, important) != (self._text, self._important):
            self._text, self._important = text, important
            self._fill_line()
            self.row.update()

    def set_prompt(self, prompt: str) -> None:
        """A line above the caption. It shows only where the score box leaves it room."""
        if prompt != self._prompt:
            self._prompt = prompt
            self._fill_line()

    def _fill_line(self) -> None:
        both = f"{self._prompt}\n{self._text}"
        prompted = self._prompt and not self._important and self._fits(self.line.width(), both)
        self.line.set_text(both if prompted else self._text, self._important)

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
        margins, gap = self.row.contentsMargins(), self.row.spacing()
        room = self.width() - margins.left() - margins.right()
        room -= self.lamp.width() + gap
        stays = box.compact and self._important  # or it would flicker through a run of messages
        box.set_compact(stays or not self._fits(room - box.width_when(compact=False) - gap))
        box.setVisible(bool(box.figures) and self._fits(room - box.width() - gap))
        needed = 0 if self._fits(room) else self._text_size(room, self._text).height()
        height = max(box.sizeHint().height(), needed) + margins.top() + margins.bottom()
        # It shrinks only once the messages end, or the cards would jump with each one.
        self.setMinimumHeight(max(height, self.minimumHeight()) if self._important else height)
        self.row.activate()
        self._fill_line()

    def _fits(self, width: int, text: str = "") -> bool:
        """On two lines."""
        size, spacing = (
            self._text_size(width, text or self._text),
            self.line.fontMetrics().lineSpacing(),
        )
        return size.width() <= width and size.height() < 2.5 * spacing

    def _text_size(self, width: int, text: str) -> QSize:
        metrics = self.line.fontMetrics()
        return metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text).size()
