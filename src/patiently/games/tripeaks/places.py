"""The peaks as TriPeaks' kernels number them: four rows of ten places, some of them unused."""

from patiently.core.cards import ACE, KING, Card
from patiently.core.position import Position
from patiently.engine.search.bounds import OutOfBoundsError
from patiently.games.tripeaks.rules import COVERED_BY, PEAKS

PILES = dict(
    zip((0, 3, 6, 10, 11, 13, 14, 16, 17, *range(20, 29), *range(30, 40)), PEAKS, strict=True)
)


def cards_by_place(position: Position) -> dict[int, Card]:
    if any(position.top_is_down(pile) and not position.count(COVERED_BY[pile]) for pile in PEAKS):
        raise OutOfBoundsError("a free card lies face down")
    return {place: card for place, pile in PILES.items() for card in position[pile]}


def neighbours(rank: int) -> tuple[int, int]:
    return rank - 1 or KING, rank % KING + ACE
