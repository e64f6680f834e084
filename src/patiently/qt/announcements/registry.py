"""Hands Qt an accessible interface that is written in Python.

They are registered one by one, since a factory would be handed every half-built widget there is.
"""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface
from shiboken6 import isValid

# Qt deletes an interface along with its object. Python would too, if it let go of it first.
_registered: list[QAccessibleInterface] = []


def register(interface: QAccessibleInterface) -> None:
    _registered[:] = [*filter(isValid, _registered), interface]
    QAccessible.registerAccessibleInterface(interface)


def notify(about: QObject, change: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(about, change))
