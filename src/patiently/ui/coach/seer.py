"""Puts questions about the game on the table to the solver, which sees every card."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from patiently.core.position import Position
from patiently.play.game import Game
from patiently.ui.background import SECONDS, Errand
from patiently.ui.coach.knowledge import Knowledge
from patiently.ui.table.dealer import Dealer

if TYPE_CHECKING:
    from patiently.coach.review import Trace
    from patiently.solve import Solution


class Seer:
    """Each answer is added to its knowledge, and the asker is then told to look there again."""

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._known: tuple[Game, Knowledge] | None = None

    @property
    def knowledge(self) -> Knowledge:
        game = self._dealer.game
        if self._known is None or self._known[0] is not game:
            self._known = game, Knowledge(game.rules)
        return self._known[1]

    @property
    def history(self) -> tuple[Position, ...]:
        game = self._dealer.game
        return (*(step.position for step in game.steps), game.position)

    def judge(self, errand: Errand, moves: int, then: Callable[[], object]) -> None:
        """Search the position that so many moves led to."""
        from patiently.solve import Budget, Verdict, solve

        rules, knowledge = self._dealer.game.rules, self.knowledge
        history = self.history[: moves + 1]

        def learn(found: "Solution") -> None:
            if found.verdict is Verdict.WINNABLE:
                knowledge.learn_win(history, found.line)
            elif found.verdict is Verdict.UNWINNABLE:
                knowledge.learn_loss(history[-1])
            else:
                knowledge.too_hard.add(history[-1])
            then()

        errand.start(lambda stop: solve(rules, history[-1], Budget(SECONDS, stop=stop)), learn)

    def trace(self, errand: Errand, then: Callable[[], object]) -> None:
        """Seek the last position of the game that could be won."""
        from patiently.coach.review import trace
        from patiently.solve import Budget

        rules, knowledge, history = self._dealer.game.rules, self.knowledge, self.history
        unsettled = knowledge.unsettled(history)
        first, positions = unsettled.start, history[unsettled.start : unsettled.stop]

        def learn(found: "Trace") -> None:
            if found.won:
                knowledge.learn_win(history[: first + found.won], found.line)
            if found.lost < len(positions):
                knowledge.learn_loss(positions[found.lost])
            then()

        errand.start(lambda stop: trace(rules, positions, Budget(SECONDS, stop=stop)), learn)
