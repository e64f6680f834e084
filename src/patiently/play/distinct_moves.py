"""Which legal moves are really different choices."""

from collections.abc import Hashable, Iterable

from patiently.core.layout import Role
from patiently.core.moves import Kind, Move
from patiently.core.position import STOCK, WASTE, Position
from patiently.core.rules import Rules


def distinct_moves(rules: Rules, position: Position, moves: Iterable[Move]) -> list[Move]:
    """Of moves that differ only in which of several like places they go to, the first.

    A move from one cell to another changes nothing, and is left out.
    """
    cells = rules.layout.by_role[Role.CELL]
    found: dict[Hashable, Move] = {}
    for move in moves:
        if move.kind is not Kind.CARRY:
            found[move] = move
        elif not (move.source in cells and move.target in cells):
            found.setdefault((move.source, move.depth, _kind(rules, position, move.target)), move)
    return list(found.values())


def _kind(rules: Rules, position: Position, pile: str) -> Hashable:
    """The same for piles that are as good as each other."""
    place = rules.layout[pile]
    if place.role is Role.FOUNDATION:
        return place.mark, place.sequence, len(position[pile])
    # It matters which column is empty while the stock may still be dealt onto them.
    dealt_onto = STOCK in position and position[STOCK] and WASTE not in position
    alike = place.role is Role.CELL or (pile in rules.interchangeable and not dealt_onto)
    return place.role if alike and not position[pile] else pile
