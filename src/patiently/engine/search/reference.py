"""A plain search over the rules, for any game. It prunes nothing, so kernels are held to it."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from time import monotonic

from patiently.core.moves import Move
from patiently.core.position import OUT, Position, face_up
from patiently.core.rules import Rules
from patiently.engine.search.types import Budget, Solution, Verdict

_BYTES_A_POSITION = 1500  # generous: with its new piles, and its places in the queue and the map

Trail = dict[Position, tuple[Position, Move] | None]


def search(rules: Rules, start: Position, budget: Budget) -> Solution:
    """Visit every position once, those with most cards home first."""
    deadline = monotonic() + budget.seconds
    most = min(budget.positions, budget.memory // _BYTES_A_POSITION)
    trail: Trail = {start: None}
    newest_first = count(0, -1)
    queue = [(0, 0, start)]
    while queue:
        position = heappop(queue)[-1]
        if rules.won(position):
            return Solution(Verdict.WINNABLE, tuple(_back_from(position, trail))[::-1], len(trail))
        if len(trail) >= most or budget.stop.is_set() or monotonic() > deadline:
            return Solution(Verdict.UNKNOWN, positions=len(trail))
        for move in reversed(rules.legal(position)):
            reached = _with_out_sorted(rules.after(position, move))
            if reached not in trail:
                trail[reached] = position, move
                heappush(queue, (_distance(rules, reached), next(newest_first), reached))
    return Solution(Verdict.UNWINNABLE, positions=len(trail))


def _with_out_sorted(position: Position) -> Position:
    """The order in which cards went out is no part of the game."""
    if OUT not in position:
        return position
    return position.with_piles({OUT: face_up(sorted(position[OUT]))})


def _distance(rules: Rules, position: Position) -> int:
    """A rough guide to how far off the win is. It orders the search, and cuts nothing from it."""
    home, hidden = rules.progress(position)
    return hidden - home


def _back_from(position: Position, trail: Trail) -> Iterator[Move]:
    while came := trail[position]:
        position, move = came
        yield move
