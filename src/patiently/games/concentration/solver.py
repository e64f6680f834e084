"""Concentration needs no search: with every card known, each attempt finds a pair."""

from patiently.core.moves import turn
from patiently.core.position import OUT, Position
from patiently.core.rules import Rules
from patiently.engine.search.types import Budget, Solution, Verdict


class ConcentrationSolver:
    def __init__(self, rules: Rules, position: Position, budget: Budget) -> None:
        self._position = position

    def run(self) -> Solution:
        position = self._position
        piles = [name for name, pile in position.items() if pile.cards and name != OUT]
        begun = {position[pile][0].rank for pile in piles if position.showing(pile)}
        piles.sort(key=lambda pile: (position[pile][0].rank not in begun, position[pile][0].rank))
        line = tuple(turn(pile) for pile in piles if position.top_is_down(pile))
        return Solution(Verdict.WINNABLE, line, len(line))
