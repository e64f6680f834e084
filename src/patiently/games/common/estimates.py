"""Estimates of how near a position is to a win, for the daily deal's search.

Released daily deals depend on these, so NONE may ever change. Add another instead.
"""

from itertools import pairwise

from patiently.core.layout import Layout, Role
from patiently.core.position import STOCK, Position


def _count(layout: Layout, position: Position, *roles: Role) -> int:
    return sum(position.count(layout.by_role[role]) for role in roles)


def cards_home(layout: Layout, position: Position) -> int:
    """On the foundations, or discarded."""
    return _count(layout, position, Role.FOUNDATION, Role.OUT)


def reserves_cleared(layout: Layout, position: Position) -> int:
    """Few cards left in the reserves, and many in the stock."""
    return len(position[STOCK]) - 2 * _count(layout, position, Role.RESERVE)


def home_from_reserves(layout: Layout, position: Position) -> int:
    """Many cards home, and few left in the reserves."""
    return 2 * cards_home(layout, position) - _count(layout, position, Role.RESERVE)


def few_buried(layout: Layout, position: Position) -> int:
    """Cards home, less cards face down, less cards that lie on a lower one."""
    piles = [position.pile(name) for name in layout.by_role[Role.TABLEAU]]
    blocks = sum(low.rank < high.rank for pile in piles for low, high in pairwise(pile.cards))
    return (
        2 * cards_home(layout, position)
        - 4 * sum(pile.down for pile in piles)
        - 2 * blocks
        - _count(layout, position, Role.STOCK, Role.WASTE)
        - 12 * position.redeals
        - 30 * position.draws
    )
