"""How one builder differs from another. The rules, the table and the kernels all read this."""

from enum import Enum, auto
from typing import NamedTuple

from patiently.core.position import numbered

RESERVE = "r1"
KLONDIKE_SIZES = (1, 2, 3, 4, 5, 6, 7)


class Build(Enum):
    """What a card goes on in a column, besides being one rank lower."""

    OTHER_COLOUR = auto()
    SAME_SUIT = auto()
    ANY_SUIT = auto()


class Together(Enum):
    """Which cards of a column move as one. A *run* follows the building rule."""

    RUN = auto()
    RUN_BY_ROOM = auto()  # as many as could be moved one by one, through cells and empty columns
    RUN_IN_SUIT = auto()
    ANY_CARDS = auto()


class Foundations(Enum):
    FROM_ACE = auto()
    ACES_DEALT = auto()
    FROM_BASE = auto()  # from the rank of one dealt card, round the corner
    WHOLE_SUITS = auto()  # thirteen cards at once, king to ace


class Columns(NamedTuple):
    sizes: tuple[int, ...]
    build: Build
    together: Together
    kings_only: bool = False  # in an empty column
    face_down: bool = False  # all but the top card of `sizes`
    extra: tuple[int, ...] = ()  # more cards for each, dealt afterwards and face up

    @property
    def piles(self) -> tuple[str, ...]:
        return numbered("t", len(self.sizes))


class Cells(NamedTuple):
    number: int = 0
    dealt: tuple[str, ...] = ()  # those that start with a card

    @property
    def piles(self) -> tuple[str, ...]:
        return numbered("c", self.number)


class StockToWaste(NamedTuple):
    draw: int = 1
    turns_back: bool = False  # without limit; if not, there is one pass


class StockToColumns(NamedTuple):
    """One card to each column."""

    needs_every_column: bool


class Declaration(NamedTuple):
    columns: Columns
    cells: Cells = Cells()
    foundations: Foundations = Foundations.FROM_ACE
    stock: StockToWaste | StockToColumns | None = None
    reserve: int = 0  # cards, which fill any empty column at once
    decks: int = 1

    @property
    def foundation_piles(self) -> tuple[str, ...]:
        return numbered("f", 4 * self.decks)
