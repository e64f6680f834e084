"""Controls that only sheets use, kept apart since each Qt class takes time to load."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QComboBox, QScrollArea, QWidget

from patiently.qt.theme import THEME, set_style_role
from patiently.qt.widgets import paint_focus_ring

_LIST_STYLE = """
QAbstractItemView {{ border-radius: 6px; padding: 4px; outline: none; }}
QAbstractItemView:focus {{ border: 2px solid {text}; padding: 3px; }}
QAbstractItemView::item {{ padding: {padding}; }}
QAbstractItemView::item:selected {{ background: {accent}; color: {on_accent}; }}
"""


def style_list(view: QAbstractItemView, name: str, padding: str) -> None:
    view.setAccessibleName(name)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setStyleSheet(_LIST_STYLE.format(padding=padding, **vars(THEME)))


def scrolling(page: QWidget) -> QScrollArea:
    """A page that scrolls when the window is too small for it."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    set_style_role(page, "page")
    area.setWidget(page)
    return area


class Choice(QComboBox):
    """A drop-down list with a name, and a focus that shows."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # on Linux, Qt gives the item chosen as the name
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            paint_focus_ring(painter, self, 3)


class Switch(QCheckBox):
    """A check box drawn as a sliding switch, with its words to the right."""

    _TRACK = QSize(36, 20)
    _GAP = 10

    def __init__(self, text: str, on: bool = False) -> None:
        super().__init__(text)
        self.setChecked(on)

    def sizeHint(self) -> QSize:
        words = self.fontMetrics().size(0, self.text())
        width = self._TRACK.width() + self._GAP + words.width() + 6
        return QSize(width, max(words.height(), self._TRACK.height()) + 6)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: object) -> bool:  # noqa: N802
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        width, height = self._TRACK.width(), self._TRACK.height()
        track = QRectF(2, (self.height() - height) / 2, width, height)
        painter.setPen(QPen(QColor(THEME.text), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(THEME.accent if self.isChecked() else THEME.border))
        painter.drawRoundedRect(track, height / 2, height / 2)
        knob = QRectF(track.left() + 3, track.top() + 3, height - 6, height - 6)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(THEME.on_accent if self.isChecked() else THEME.muted))
        painter.drawEllipse(knob.translated(width - height if self.isChecked() else 0, 0))
        painter.setPen(QColor(THEME.text))
        words = self.rect().adjusted(width + self._GAP, 0, 0, 0)
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.text())
