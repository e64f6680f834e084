"""The time spent on a game."""

from time import monotonic

from patiently.play.game import Game
from patiently.session.events import Event
from patiently.session.interfaces import MakeTimer

_LONGEST_TICK = 5.0  # any longer, and the machine was asleep
_LONGEST_THOUGHT = 300.0  # the same, for a clock that is hidden and does not tick


class Clock:
    def __init__(self, make_timer: MakeTimer) -> None:
        self.ticked: Event[[]] = Event()
        self._game: Game | None = None
        self._since = 0.0
        self._ticking = False
        self._timer = make_timer(self._tick)

    @property
    def running(self) -> bool:
        return self._game is not None

    def run(self, game: Game | None, ticking: bool = True) -> None:
        """Add the time so far to the game that was running; then run this one, or stop."""
        now = monotonic()
        if self._game is not None:
            longest = _LONGEST_TICK if self._ticking else _LONGEST_THOUGHT
            self._game.seconds += min(now - self._since, longest)
        self._game, self._since, self._ticking = game, now, ticking
        if game is None or not ticking:
            self._timer.stop()
        else:
            self._timer.start(1.005 - game.seconds % 1)  # just after the next whole second

    def _tick(self) -> None:
        self.run(self._game)
        self.ticked.emit()
