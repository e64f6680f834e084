"""Winnable deals, found in the background and kept ready, so that New need not wait."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from patiently.core.rules import Rules
from patiently.core.shuffle import LAST_DEAL
from patiently.play.game import Game, random_deal
from patiently.play.record import DealKind, Grade
from patiently.store import Store
from patiently.ui.background import Errand

if TYPE_CHECKING:
    from patiently.solve import Stop

T = TypeVar("T")
Found = tuple[int, Grade | None]
Take = Callable[[Game], object]

_KEPT = 3
_RESTOCK_AFTER_MS = 1000  # by when the deal is over


def _find(rules: Rules, grade: Grade | None, stop: "Stop") -> Found | None:
    from patiently.coach.deals import find

    return next(find(rules, grade, iter(random_deal, None), stop), None)


def _find_daily(game: type[Rules], day: date, stop: "Stop") -> int | None:
    from patiently.coach.daily import daily_deal

    return daily_deal(game, day, stop)


class Shelf(QObject):
    waiting = Signal(bool)  # whether the player is waiting for a deal
    failed = Signal(str)

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store
        self._wanted, self._spare = Errand(self), Errand(self)
        self._wanted.failed.connect(self._give_up)
        self._stocked_for: tuple[Rules, Grade | None] | None = None
        self._later = QTimer(self, singleShot=True, interval=_RESTOCK_AFTER_MS)
        self._later.timeout.connect(self._restock)

    def winnable(self, rules: Rules, grade: Grade | None, take: Take) -> None:
        """Hand over a proved deal: at once if one is ready, else when it is found."""

        def hand_over(found: Found) -> None:
            game = Game(rules, found[0])
            game.kind, game.grade = DealKind.WINNABLE, found[1]
            take(game)

        self.withdraw()
        if ready := self.ready(rules, grade):
            self._keep(rules, grade, ready[1:])
            hand_over(ready[0])
        else:
            self._await(lambda stop: _find(rules, grade, stop), hand_over)

    def daily(self, game: type[Rules], day: date, take: Take) -> None:
        def hand_over(deal: int) -> None:
            dealt = Game(game(), deal)
            dealt.kind, dealt.day = DealKind.DAILY, day
            take(dealt)

        self._await(lambda stop: _find_daily(game, day, stop), hand_over)

    def withdraw(self) -> None:
        """The player has turned to something else, and no longer wants the deal asked for."""
        if self._wanted.busy:
            self._wanted.cancel()
            self.waiting.emit(False)

    def stock(self, rules: Rules, grade: Grade | None) -> None:
        """Have some of these ready soon."""
        self._stocked_for = rules, grade
        self._later.start()

    def close(self) -> None:
        self._later.stop()
        self._spare.cancel()
        self.withdraw()

    def ready(self, rules: Rules, grade: Grade | None) -> list[Found]:
        found: list[Found] = []
        stored = self._store.setting(_key(rules, grade))
        for each in stored if isinstance(stored, list) else ():
            match each:
                case [int(deal), graded] if 0 <= deal <= LAST_DEAL:
                    found.append((deal, Grade(graded) if graded in list(Grade) else None))
        return found

    def _keep(self, rules: Rules, grade: Grade | None, found: list[Found]) -> None:
        self._store.set_setting(_key(rules, grade), found)

    def _await(self, search: Callable[["Stop"], T | None], hand_over: Callable[[T], None]) -> None:
        def done(found: T | None) -> None:
            self.waiting.emit(False)
            if found is not None:
                hand_over(found)

        self._later.stop()
        self._spare.cancel()
        self._wanted.start(search, done)
        self.waiting.emit(True)

    def _give_up(self, why: str) -> None:
        self.waiting.emit(False)
        self.failed.emit(why)

    def _restock(self) -> None:
        if self._stocked_for is None or len(self.ready(*self._stocked_for)) >= _KEPT:
            return
        rules, grade = self._stocked_for

        def shelve(found: Found | None) -> None:
            if found:
                self._keep(rules, grade, [*self.ready(rules, grade), found])
                self._restock()

        self._spare.start(lambda stop: _find(rules, grade, stop), shelve)


def _key(rules: Rules, grade: Grade | None) -> str:
    return f"ready: {rules.variant_key} {grade or 'any'}"
