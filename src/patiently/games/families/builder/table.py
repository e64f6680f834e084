"""Where a builder's piles lie."""

from collections.abc import Iterator

from patiently.core.cards import ACE, KING, RANKS, Suit
from patiently.core.layout import COLUMN, ROW, Fan, Layout, Mark, PileName, Place, Role
from patiently.core.translation import tr, trc
from patiently.games.common import places
from patiently.games.families.builder.declaration import (
    RESERVE,
    Declaration,
    Foundations,
    StockToWaste,
)

_CELL_NAME = PileName(tr("Cell {number}"), tr("cell {number}"))
_RESERVE_NAME = PileName(tr("Reserve"), tr("the reserve"))
_SIDE_GAP = 0.2  # between the columns and foundations that stand beside them
_BESIDE_RESERVE = 3  # the first column's place, so that a waste turned in threes has room


def lay_out(declared: Declaration) -> Layout:
    """Foundations lie above the columns or, to give long columns the full height, beside them."""
    first = _BESIDE_RESERVE if declared.reserve else 0
    across = first + len(declared.columns.sizes)
    top_row = list(_top_row(declared))
    homes = len(declared.foundation_piles)
    top = places.BELOW_TOP_ROW if top_row else 0
    if top_row and len(top_row) + homes <= across:
        corners = [((across - homes + at) * COLUMN, 0.0) for at in range(homes)]
    else:
        corners = [(across * COLUMN + _SIDE_GAP, at * ROW) for at in range(homes)]
    reserve = Place(RESERVE, _RESERVE_NAME, Role.RESERVE, 0, top)
    return Layout(
        _columns(declared, first, top),
        top_row,
        [reserve] if declared.reserve else [],
        [_foundation(declared, at, *corner) for at, corner in enumerate(corners)],
        height=4.3,
    )


def _top_row(declared: Declaration) -> Iterator[Place]:
    for at, cell in enumerate(declared.cells.piles):
        name = _CELL_NAME.format(number=at + 1)
        yield Place(
            cell, name, Role.CELL, at * COLUMN, 0, mark=Mark(word=trc("on an empty pile", "Cell"))
        )
    if declared.stock:
        yield places.stock(0, 0)
    if isinstance(declared.stock, StockToWaste):
        yield places.waste(COLUMN, 0, fanned=declared.stock.draw)


def _columns(declared: Declaration, first: int, y: float) -> Iterator[Place]:
    mark = Mark(KING) if declared.columns.kings_only else Mark()
    for at, pile in enumerate(declared.columns.piles):
        name = places.COLUMN_NAME.format(number=at + 1)
        yield Place(pile, name, Role.TABLEAU, (first + at) * COLUMN, y, Fan.DOWN, 0.26, mark=mark)


def _foundation(declared: Declaration, at: int, x: float, y: float) -> Place:
    suit = Suit(at % len(Suit))
    name, mark = places.FOUNDATION_NAME.format(number=at + 1), Mark(ACE, suit)
    if declared.foundations is Foundations.WHOLE_SUITS:
        mark = Mark()
    elif declared.decks == 1:
        name = places.suit_foundation_name(suit)
    pile = declared.foundation_piles[at]
    return Place(pile, name, Role.FOUNDATION, x, y, mark=mark, capacity=len(RANKS))
