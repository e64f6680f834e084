"""Someone at the real window, with a mouse and a keyboard.

Events enter at the window, as the system's do, so filters, focus and shortcuts all take part.
"""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication
from shiboken6 import isValid

from patiently.play.game import Game
from patiently.play.gestures import Spot
from patiently.store import Store
from patiently.ui import background
from patiently.ui.app import Program

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Sitter:
    def __init__(self, qtbot, request=None):
        self.qtbot = qtbot
        self.store = Store.open()
        self.program = Program(self.store)
        self.window, self.host = self.program.window, self.program.host
        self.table = self.window.table
        self.view, self.dealer = self.table.view, self.table.dealer
        self.sounds = []
        self.program.speaker.play = self.sounds.append
        self.window.resize(1000, 700)
        self.program.open(request)
        qtbot.waitUntil(self.window.isActiveWindow)
        self.program.furnish()
        QApplication.processEvents()

    def leave(self):
        self.host.close()
        self.store.close()
        self.window.deleteLater()

    @property
    def game(self):
        return self.host.game

    @property
    def sheet(self):
        return self.window.shade.top

    @property
    def said(self):
        return self.table.line.text()

    def sit_at(self, record, moves=None):
        """Open a record, or only its first moves."""
        self.host.play(Game.from_record(record._replace(moves=record.moves[:moves])))
        self.view.hurry()

    def hear_answers(self):
        """Wait for every search, and for any that its answer starts."""
        errands = self.window.findChildren(background.Errand)
        while background._running or any(isValid(each) and each.busy for each in errands):
            for thread in list(background._running):
                thread.join()
            QApplication.processEvents()
        QApplication.processEvents()

    def point(self, pile, depth=1):
        """A point of the window on the corner of a card that shows however it is covered."""
        card = self.view.placement.rect(Spot(pile, depth))
        corner = card.topLeft() + QPointF(card.width() * 0.12, card.height() * 0.09)
        return self.view.mapTo(self.window, corner).toPoint()

    def click_at(self, point, button=LEFT):
        QTest.mouseClick(self.window.windowHandle(), button, PLAIN, point)

    def click(self, pile, depth=1, button=LEFT):
        self.click_at(self.point(pile, depth), button)

    def double_click(self, pile, depth=1):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self.point(pile, depth))

    def drag(self, start, end):
        window = self.window.windowHandle()
        QTest.mousePress(window, LEFT, PLAIN, start)
        QTest.mouseMove(window, (start + end) / 2)
        QTest.mouseMove(window, end)
        QTest.mouseRelease(window, LEFT, PLAIN, end)

    def press(self, words):
        """Click the visible button with these words."""
        within = self.sheet or self.window
        buttons = [each for each in within.findChildren(QAbstractButton) if each.isVisible()]
        (button,) = [each for each in buttons if each.text().replace("&", "") == words]
        self.click_at(button.mapTo(self.window, button.rect().center()))

    def key(self, key, modifier=PLAIN):
        QTest.keyClick(self.window.windowHandle(), key, modifier)
