"""A plain search over the rules, for any game. It prunes nothing, and checks the kernels."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, pairwise
from time import monotonic

from patiently.core.layout import Role
from patiently.core.moves import Move
from patiently.core.position import OUT, Position, face_up
from patiently.core.rules import Rules
from patiently.core.traits import Trait
from patiently.engine.search.types import Budget, Solution, Verdict

_BYTES_PER_POSITION = 1500  # generous: with its new piles, and its places in the queue and the map

Parents = dict[Position, tuple[Position, Move] | None]


def search(rules: Rules, start: Position, budget: Budget) -> Solution:
    """Visit every position once, those with most cards home first."""
    deadline = monotonic() + budget.seconds
    limit = min(budget.positions, budget.memory // _BYTES_PER_POSITION)
    parents: Parents = {start: None}
    newest_first = count(0, -1)
    queue = [(0, 0, start)]
    while queue:
        position = heappop(queue)[-1]
        if rules.won(position):
            return Solution(
                Verdict.WINNABLE, tuple(_moves_back_from(position, parents))[::-1], len(parents)
            )
        if len(parents) >= limit or budget.stop.is_set() or monotonic() > deadline:
            return Solution(Verdict.UNKNOWN, positions=len(parents))
        for move in reversed(rules.legal(position)):
            reached = _with_out_sorted(rules.after(position, move))
            if reached not in parents:
                parents[reached] = position, move
                heappush(queue, (_distance(rules, reached), next(newest_first), reached))
    return Solution(Verdict.UNWINNABLE, positions=len(parents))


def _with_out_sorted(position: Position) -> Position:
    """The order in which cards went out is no part of the game."""
    if OUT not in position:
        return position
    return position.with_piles({OUT: face_up(sorted(position[OUT]))})


def _distance(rules: Rules, position: Position) -> int:
    """A rough guide to how far off the win is. It orders the search, and cuts nothing from it."""
    home, hidden = rules.progress(position)
    if Trait.TAKES_OFF_SUITS in rules.traits:  # where many moves pass with no card going home
        return hidden - home + _count_runs(rules, position)
    return hidden - home


def _count_runs(rules: Rules, position: Position) -> int:
    """How many pieces, each falling in one suit, the columns are in."""
    columns = rules.layout.by_role[Role.TABLEAU]
    pairs = (pair for column in columns for pair in pairwise(position[column]))
    joins = sum(under[:2] == (card.rank + 1, card.suit) for under, card in pairs)
    return position.count(columns) - joins


def _moves_back_from(position: Position, parents: Parents) -> Iterator[Move]:
    while parent := parents[position]:
        position, move = parent
        yield move
