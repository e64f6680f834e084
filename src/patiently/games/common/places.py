"""Places that several layouts share."""

from collections.abc import Iterator, Sequence

from patiently.core.cards import ACE, KING, RANKS, Suit
from patiently.core.layout import COLUMN, ROW, Fan, Mark, Place, Role, row
from patiently.core.position import HAND, OUT, STOCK, WASTE
from patiently.games.common.building import FOUNDATIONS

BELOW_TOP_ROW = ROW + 0.03


def stock(x: float, y: float) -> Place:
    return Place(STOCK, "Stock", Role.STOCK, x, y)


def waste(x: float, y: float, fanned: int = 1) -> Place:
    fan = Fan.RIGHT if fanned > 1 else Fan.NONE
    return Place(WASTE, "Waste", Role.WASTE, x, y, fan, spread=fanned, mark=Mark(word="Waste"))


def hand(x: float, y: float) -> Place:
    return Place(HAND, "Turned card", Role.HAND, x, y, mark=Mark(word="Next"))


def out(x: float, y: float) -> Place:
    return Place(OUT, "Discards", Role.OUT, x, y, mark=Mark(word="Out"))


def suit_foundations(x: float, y: float) -> Iterator[Place]:
    for pile, suit in zip(FOUNDATIONS, Suit, strict=True):
        title = f"{suit.name.title()} foundation"
        at = x + suit * COLUMN
        yield Place(pile, title, Role.FOUNDATION, at, y, mark=Mark(ACE, suit), capacity=len(RANKS))


def king_columns(piles: Sequence[str]) -> Iterator[Place]:
    first = Place("", "Column", Role.TABLEAU, 0, BELOW_TOP_ROW, Fan.DOWN, 0.26, mark=Mark(KING))
    return row(first, piles)
