"""The estimate for the daily deal's search. Released deals depend on it: it must never change."""

from functools import lru_cache
from itertools import pairwise

from patiently.core.layout import Layout, Role
from patiently.core.position import Position


@lru_cache(maxsize=256)
def _waits(heights: tuple[int, ...]) -> dict[int, list[int]]:
    """For each rank, how soon each foundation that still wants it will, soonest first."""
    waits: dict[int, list[int]] = {}
    for wait in range(13):
        for step, height in enumerate(heights, 1):
            if height + wait < 13:
                waits.setdefault((step * (height + wait + 1) - 1) % 13 + 1, []).append(wait)
    return waits


def wastepiles_in_order(layout: Layout, position: Position) -> int:
    """A card should lie on one that is wanted later, and best just after it."""
    heights = tuple(len(position[name]) for name in layout.foundations)
    waits, trouble = _waits(heights), 0
    for name in layout.by_role[Role.TABLEAU]:
        due = 13
        for under, over in pairwise(position[name]):
            due, wait = min(due, waits[under.rank][-1]), waits[over.rank][0]
            trouble += 4 * max(0, wait - due) + max(0, wait - waits[under.rank][0])
            trouble += 4 * ((under.rank - over.rank) % 13 not in (1, 2, 3, 4))
    return 12 * sum(heights) - sum(height * height for height in heights) // 4 - trouble
