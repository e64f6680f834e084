"""Asks the screen reader, if there is one, to say something."""

import sys

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

_LAST_ANNOUNCEMENT = "last announcement"  # a property of the window


def announce(widget: QWidget, text: str) -> None:
    """It waits its turn, so that it never cuts off the name of whatever has just been focused."""
    if not (text and QAccessible.isActive()):
        return
    from patiently.text.speech.words import spell_out

    window, words = widget.window(), spell_out(text)
    window.setProperty(_LAST_ANNOUNCEMENT, words)
    event = QAccessibleAnnouncementEvent(window, words)
    event.setPoliteness(QAccessible.AnnouncementPoliteness.Polite)
    QAccessible.updateAccessibility(event)
    if sys.platform == "linux":
        from patiently.qt.announcements.orca_fallback import repeat_as_notification

        repeat_as_notification(window, words)


def repeat_last_announcement(window: QWidget) -> None:
    announce(window, window.property(_LAST_ANNOUNCEMENT) or "")
