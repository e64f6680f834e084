"""A bare window in which to try a dialog, and helpers that click and type in it."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from patiently.qt.dialogs.stack import DialogStack
from patiently.qt.theme import apply_theme


class DialogWindow(QWidget):
    def __init__(self, qtbot):
        super().__init__()
        if not QApplication.instance().styleSheet():
            apply_theme(QApplication.instance())
        qtbot.addWidget(self, before_close_func=lambda window: window.dialogs.close_all())
        self.dialogs = DialogStack(self)
        self.resize(800, 600)
        with qtbot.waitActive(self):
            self.show()
            self.activateWindow()

    @property
    def top(self):
        return self.dialogs.top

    def open(self, dialog):
        self.dialogs.open(dialog)
        QApplication.processEvents()
        return dialog

    def buttons(self):
        found = self.top.findChildren(QPushButton)
        return {each.text().strip("…‹› "): each for each in found if each.isVisible()}

    def click(self, text):
        QTest.mouseClick(self.buttons()[text], Qt.MouseButton.LeftButton)

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget(), Qt.Key[f"Key_{key}"])

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def label_text(self):
        labels = self.top.findChildren(QLabel)
        return "\n".join(each.text() for each in labels if each.isVisible())

    def every_button_fits(self):
        return all(
            self.rect().contains(QRect(each.mapTo(self, QPoint()), each.size()))
            and each.width() >= each.sizeHint().width()
            for each in self.buttons().values()
        )


def double_click(view, index):
    point = view.visualRect(index).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)
    QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)
