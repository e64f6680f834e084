"""The table, with its tool bar above, and its message line and score box below."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from patiently.play.game import Game
from patiently.play.words import sentence
from patiently.ui.table.dealer import Dealer
from patiently.ui.table.foot import Foot
from patiently.ui.table.view import TableView
from patiently.ui.toolbar import ToolBar


class TablePage(QWidget):
    hint_asked = Signal()
    message_changed = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.tools = ToolBar()
        self.view = TableView(game.rules, game.position)
        self.dealer = Dealer(self.view, game)
        self._foot = Foot()
        self.line, self.score_box = self._foot.line, self._foot.score_box
        self._caption = self.message = ""

        self._middle = QHBoxLayout()
        self._middle.addWidget(self.view, 1)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.tools)
        whole.addLayout(self._middle, 1)
        whole.addWidget(self._foot)

        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.view)
        self.dealer.said.connect(self.say)
        self.dealer.refreshed.connect(lambda: self._foot.set_prompt(self.dealer.gestures.prompt))

    def furnish(self) -> None:
        """Add what the first frame can do without."""
        from patiently.ui.table.celebration import Celebration
        from patiently.ui.table.keys import Keys
        from patiently.ui.table.pointer import Pointer
        from patiently.ui.table.result import ResultPanel
        from patiently.ui.table.sequences import SequenceChart

        self.pointer = Pointer(self.dealer)
        self.keys = Keys(self.dealer)
        self.celebration = Celebration(self.view)
        self.result = ResultPanel(self.view)
        self.sequences = SequenceChart(self.dealer)
        self._middle.addWidget(self.sequences)
        self.view.resized.connect(self.result.centre)

    def add_to_foot(self, widget: QWidget) -> None:
        self._foot.complete_with(widget)

    def show_figures(self, *groups: dict[str, str]) -> None:
        self._foot.show_figures(*groups)

    def set_caption(self, caption: str) -> None:
        """What the line says when there is no message."""
        self._caption = caption
        self.say(self.message)

    def say(self, message: str) -> None:
        before, self.message = self.message, message
        self._foot.write(sentence(message) or self._caption, loud=bool(message))
        if message != before:
            self.message_changed.emit()
