"""Show me: a winning line, pointed out on the table one move at a time."""

from PySide6.QtCore import QObject

from patiently.core.position import Position
from patiently.play.words import counted, describe
from patiently.ui.coach.presence import Presence
from patiently.ui.coach.seer import Seer


class Guide(QObject):
    def __init__(self, presence: Presence, seer: Seer) -> None:
        super().__init__(presence)
        self._presence, self._dealer, self._seer = presence, presence.dealer, seer
        self._errand = presence.errand()
        self._awaited: Position | None = None  # where the move pointed out leads
        presence.moved.connect(self._moved)
        self._dealer.cancelled.connect(self._leave)

    def show(self) -> None:
        """Point out the next move of the line or, if that is done, make it."""
        dealer, knowledge, history = self._dealer, self._seer.knowledge, self._seer.history
        if self._errand.busy or (self._awaited and dealer.take_advice()):
            return
        dealer.cancel()
        if history[-1] in knowledge.ways or knowledge.unsettled(history).stop < len(history):
            self._point()
        else:
            dealer.advise("Second sight: looking for a win…")
            self._seer.judge(self._errand, len(history) - 1, self._point)

    def _leave(self) -> None:
        self._awaited = None

    def _moved(self) -> None:
        game, awaited = self._presence.game, self._awaited
        self._leave()
        if game and game.position == awaited and game.position in self._seer.knowledge.ways:
            self._point()

    def _point(self) -> None:
        dealer, knowledge, history = self._dealer, self._seer.knowledge, self._seer.history
        rules, position = dealer.game.rules, history[-1]
        dealer.mark_assisted()
        if way := knowledge.ways.get(position):
            dealer.mark_watched()
            self._awaited = rules.after(position, way.move)
            left = counted(way.moves_left, "move")
            what = describe(rules, position, way.move)
            dealer.advise(f"Second sight, {left} to win: {what}. Press M to play it.", way.move)
        elif (unsettled := knowledge.unsettled(history)).stop == len(history):
            dealer.advise("Second sight: no win was found in time, though there may be one.")
        elif unsettled.start:
            dealer.advise("Second sight: there is no win from here. Rescue looks for the last one.")
        elif not unsettled:
            dealer.advise("Second sight: this deal could never be won.")
        elif history[0] in knowledge.too_hard:
            dealer.advise("Second sight: there is no win from here, and there may never have been.")
        else:  # Rescue is worth suggesting only if the deal could be won
            dealer.advise("Second sight: looking for a win…")
            self._seer.judge(self._errand, 0, self._point)
