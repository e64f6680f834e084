"""Marks the repeats of a held key that Qt has taken for new presses.

X11 repeats a key as a release and a press with one timestamp. Qt pairs them only if the press has
arrived by the time that it handles the release, which on a busy machine it often has not.
"""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication


class KeyRepeatFilter(QObject):
    """For a QWindow, which gets each key before its widgets do."""

    _released: tuple[int, int] | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat() or not event.nativeScanCode():
            return False
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
        if event.type() != QEvent.Type.KeyPress or stroke != self._released:
            return False
        repeat = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), True)
        repeat.setTimestamp(event.timestamp())
        QApplication.sendEvent(watched, repeat)
        return True
