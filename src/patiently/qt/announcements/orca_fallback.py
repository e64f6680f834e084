"""Orca 43 does not listen for announcements, but it does speak a notification that appears."""

from time import monotonic

from PySide6.QtCore import QObject
from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusPendingCallWatcher
from PySide6.QtGui import QAccessible, QAccessibleInterface, QAccessibleObject
from PySide6.QtWidgets import QWidget

from patiently.qt.announcements.registry import notify, register

_REGISTRY, _PATH = "org.a11y.atspi.Registry", "/org/a11y/atspi/registry"
_MAX_ANCHORS = 8  # a reader fetches the words later, by when more may have been said


def repeat_as_notification(window: QWidget, words: str) -> None:
    """Asks the bus what its readers listen for, so that a newer Orca says nothing twice."""
    bus = QDBusConnection("a11y")  # Qt's own connection
    if bus.isConnected():
        ask = QDBusMessage.createMethodCall(_REGISTRY, _PATH, _REGISTRY, "GetRegisteredEvents")
        call = QDBusPendingCallWatcher(bus.asyncCall(ask), window)
        call.finished.connect(lambda: _notify_if_needed(call, window, words))


def _notify_if_needed(call: QDBusPendingCallWatcher, window: QWidget, words: str) -> None:
    call.deleteLater()
    wanted = repr(call.reply())  # PySide cannot unpack an array of structures
    if "StateChanged:Showing" in wanted and "Object:Announcement" not in wanted:
        anchors = window.findChildren(_Anchor)
        anchor = (
            min(anchors, key=lambda each: each.used)
            if len(anchors) == _MAX_ANCHORS
            else _Anchor(window)
        )
        anchor.words, anchor.used = words, monotonic()
        notify(anchor, QAccessible.Event.NameChanged)
        notify(anchor, QAccessible.Event.ObjectShow)


class _Anchor(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window, self.words, self.used = window, "", 0.0
        register(_Notification(self))


class _Notification(QAccessibleObject):
    def __init__(self, anchor: _Anchor) -> None:
        super().__init__(anchor)
        self._anchor = anchor

    def text(self, kind: QAccessible.Text) -> str:
        return self._anchor.words if kind is QAccessible.Text.Name else ""

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Notification

    def state(self) -> QAccessible.State:
        return QAccessible.State()

    def parent(self) -> QAccessibleInterface:
        return QAccessible.queryAccessibleInterface(self._anchor.window)

    def childCount(self) -> int:  # noqa: N802
        return 0

    def child(self, index: int) -> None:  # type: ignore[override]
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:  # noqa: N802
        return -1
