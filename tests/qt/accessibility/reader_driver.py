"""Drives the window, and reads the accessibility tree and the announcements."""

from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtWidgets import QApplication
from table_driver import TableDriver


def name_of(interface):
    return interface.text(QAccessible.Text.Name)


def descendants(interface):
    for at in range(interface.childCount()):
        child = interface.child(at)
        assert interface.indexOfChild(child) == at
        yield child
        yield from descendants(child)


class ScreenReaderDriver(TableDriver):
    def __init__(self, qtbot, time, announced):
        super().__init__(qtbot, time)
        self.window.setUpdatesEnabled(False)  # painting is most of the cost
        self.announced = announced

    @property
    def tree(self):
        return QAccessible.queryAccessibleInterface(self.view)

    @property
    def focus(self):
        return name_of(self.tree.focusChild())

    def announced_after(self, keys):
        """What is announced once these keys are pressed."""
        self.announced.clear()
        for chord in keys.split():
            pressed = QKeySequence(chord)[0]
            self.key(pressed.key(), pressed.keyboardModifiers())
            self.wait_for_tasks()
            self.time.settle()
            self.wait_for_tasks()
            self.time.settle()
        QApplication.processEvents()
        return " ".join(self.announced)

    def focus_after(self, keys):
        self.announced_after(keys)
        return self.focus
