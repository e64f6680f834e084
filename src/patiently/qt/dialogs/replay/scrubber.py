"""The slider that runs through a game's moves."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle

from patiently.qt.theme import THEME

HANDLE = 18
_STYLE = """
QSlider {{ min-height: {HANDLE}px; }}
QSlider::groove {{ height: 6px; border-radius: 3px; background: {border}; }}
QSlider::sub-page {{ border-radius: 3px; background: {accent}; }}
QSlider::handle {{ width: {HANDLE}px; margin: -6px 0; border-radius: 9px; }}
QSlider::handle {{ background: {accent}; }}
QSlider::handle:focus {{ background: {field}; border: 4px solid {text}; width: 10px; }}
"""


class Scrubber(QSlider):
    """A slider that goes straight to wherever it is clicked."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName("Moves made")
        self.setStyleSheet(_STYLE.format(HANDLE=HANDLE, **vars(THEME)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            along, span = round(event.position().x() - HANDLE / 2), self.width() - HANDLE
            self.setSliderPosition(QStyle.sliderValueFromPosition(0, self.maximum(), along, span))
            self.setPageStep(0)  # in a short game the handle may still be some way off
        super().mousePressEvent(event)
        self.setPageStep(10)
