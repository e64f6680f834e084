"""Rescue: back to the last position that could be won."""

from patiently.play.words import counted
from patiently.ui.coach.presence import Presence
from patiently.ui.coach.seer import Seer


class Rescuer:
    def __init__(self, presence: Presence, seer: Seer) -> None:
        self._dealer, self._seer = presence.dealer, seer
        self._errand = presence.errand()

    def rescue(self) -> None:
        self._dealer.cancel()
        if self._seer.knowledge.unsettled(self._seer.history):
            self._dealer.advise("Second sight: looking back through the game…")
            self._seer.trace(self._errand, self._go_back)
        else:
            self._go_back()

    def _go_back(self) -> None:
        dealer, history = self._dealer, self._seer.history
        unsettled = self._seer.knowledge.unsettled(history)
        back = len(history) - unsettled.start
        dealer.mark_assisted()
        if not back:
            words = "this game can still be won, so nothing was taken back"
        elif unsettled.start:
            dealer.go_back(unsettled.start - 1)
            moves = counted(back, "move")
            last = "known to be winnable" if unsettled else "that can be won"
            words = f"back {moves}, to the last position {last}"
        elif unsettled:
            words = "not sure that this deal could ever be won, so nothing was taken back"
        else:
            words = "this deal could never be won"
        dealer.advise(f"Second sight: {words}.")
