"""The one way in: picks a search, and checks what it finds."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from time import monotonic

from patiently.core.moves import Move
from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.core.traits import Trait
from patiently.solve import reference
from patiently.solve.bounds import OutOfBoundsError, has_every_card
from patiently.solve.compiled import built_for
from patiently.solve.terms import Budget, Solution, Verdict
from patiently.solve.tidy import tidied

Search = Callable[[Rules, Position, Budget], Solution]


class FalseWinError(RuntimeError):
    """A search claimed a win that the rules do not allow. It is a bug, never a verdict."""


def kernel_for(game: str) -> Search | None:
    if module := built_for("patiently.solve.kernels", game):
        return lambda rules, position, budget: module.Kernel(rules, position, budget).run()
    return None


def solve(rules: Rules, position: Position, budget: Budget | None = None) -> Solution:
    """Whether a position can be won. A winning line has been played through the real rules."""
    start, budget = monotonic(), budget or Budget()
    if rules.won(position):
        found = Solution(Verdict.WINNABLE)
    elif Trait.MEMORY in rules.traits:
        found = reference.turn_up_pairs(rules, position)
    else:
        found = _search(rules, position, budget)
    if found.verdict is Verdict.WINNABLE:
        line = tidied(rules, position, found.line, budget.stop)
        check_win(rules, position, line)
        found = replace(found, line=line)
    return replace(found, seconds=monotonic() - start)


def _search(rules: Rules, position: Position, budget: Budget) -> Solution:
    """A kernel's proofs hold only for a whole pack, laid out as play might have left it."""
    if (kernel := kernel_for(rules.id)) and has_every_card(rules, position):
        with suppress(OutOfBoundsError):
            return kernel(rules, position, budget)
    return reference.search(rules, position, budget)


def check_win(rules: Rules, position: Position, line: Sequence[Move]) -> None:
    for number, move in enumerate(line, 1):
        if reason := rules.refusal(position, move):
            raise FalseWinError(f"{rules.title}: move {number} of the line, {move}: {reason}")
        position = rules.after(position, move)
    if not rules.won(position):
        raise FalseWinError(f"{rules.title}: the line does not end in a win")
