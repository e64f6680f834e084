"""Keeps the lamp true of the position on the table, and searches only for what is not known."""

from PySide6.QtCore import QObject

from patiently.core.traits import Trait
from patiently.ui.background import Errand
from patiently.ui.coach.lamp import Lamp, Light
from patiently.ui.coach.presence import Presence
from patiently.ui.coach.seer import Seer


class Lamplighter(QObject):
    def __init__(self, presence: Presence, seer: Seer, lamp: Lamp) -> None:
        super().__init__(presence)
        self._presence, self._seer, self._lamp = presence, seer, lamp
        self._setup = presence.host.setup
        self._errand = Errand(self)
        self._errand.failed.connect(lambda _: lamp.shine(Light.NOT_SURE))
        presence.moved.connect(self._look)
        self._setup.changed.connect(self._switch)

    def _switch(self) -> None:
        if self._setup.preferences.second_sight == (self._lamp.light is Light.OFF):
            self._look()

    def _look(self) -> None:
        self._errand.cancel()
        game = self._presence.game
        if not game or not self._setup.preferences.second_sight:
            self._lamp.shine(Light.OFF)
        elif game.won:
            self._lamp.shine(Light.WON)
        elif Trait.MEMORY in game.rules.traits:  # it cannot be lost, so this is no assistance
            self._lamp.shine(Light.WINNABLE)
        else:
            self._lamp.shine(light := self._answer())
            if light is not Light.LOOKING:
                self._presence.dealer.mark_assisted()

    def _answer(self) -> Light:
        knowledge, history = self._seer.knowledge, self._seer.history
        unsettled = knowledge.unsettled(history)
        if unsettled.start == len(history):
            return Light.WINNABLE
        if unsettled.stop == len(history):
            doubt, failing_that = len(history) - 1, Light.NOT_SURE
        elif unsettled.start:
            return Light.NO_LONGER
        elif unsettled:
            doubt, failing_that = 0, Light.LOST
        else:
            return Light.NEVER
        if history[doubt] in knowledge.too_hard:
            return failing_that
        self._seer.judge(self._errand, doubt, self._look)
        return Light.LOOKING
