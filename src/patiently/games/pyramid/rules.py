"""Pyramid."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from patiently.core.cards import KING, Card
from patiently.core.layout import COLUMN, Layout, Place, Role
from patiently.core.moves import DEAL, Move
from patiently.core.options import Option
from patiently.core.position import OUT, STOCK, Pile, Position, numbered, stock_of
from patiently.core.rules import Reason, Rules, Step
from patiently.core.traits import Allowance, Trait
from patiently.games.common import building, places

ROWS = 7
PYRAMID = numbered("p", 28)
_SEATS = [(row, seat) for row in range(ROWS) for seat in range(row + 1)]
COVERED_BY = {
    PYRAMID[at]: PYRAMID[at + row + 1 : at + row + 3] if row < ROWS - 1 else ()
    for at, (row, _) in enumerate(_SEATS)
}


def _pyramid_places(step: float) -> Iterator[Place]:
    for pile, (row, seat) in zip(PYRAMID, _SEATS, strict=True):
        x = (seat + (ROWS - 1 - row) / 2) * COLUMN
        yield Place(pile, f"Row {row + 1}, card {seat + 1}", Role.RESERVE, x, row * step, mark=None)


def is_covered(position: Position, pile: str) -> bool:
    return bool(position.count(COVERED_BY.get(pile, ())))


class Pyramid(Rules):
    id = "pyramid"
    title = "Pyramid"
    blurb = "Take it apart from the base, in pairs that make thirteen."
    offered = (
        Option(
            "passes",
            "Passes",
            "How many times you may go through the stock.",
            {"1": "One pass", "2": "Two passes", "3": "Three passes"},
        ),
    )
    traits = Trait.PAIRS | Trait.RIGHT_CLICK_DEALS | Trait.MOVE_ALERT
    classic_undo = 1
    solver = "patiently.games.pyramid.solver:PyramidSolver"
    hint_policy = "patiently.games.pyramid.policy:PyramidPolicy"
    targets = (OUT,)

    @property
    def redeals(self) -> int:
        return int(self.options["passes"]) - 1

    def lay_out(self) -> Layout:
        def talon(y: float) -> tuple[Place, ...]:
            return places.stock(0, y), places.waste(COLUMN, y), places.out((ROWS - 1) * COLUMN, y)

        upright = Layout(_pyramid_places(0.7), talon((ROWS - 1) * 0.7 + 1.4))
        return Layout(_pyramid_places(0.46), talon(0), upright=[upright])

    def first_piles(self, cards: Sequence[Card]) -> Mapping[str, Pile]:
        piles = {name: Pile((card,)) for name, card in zip(PYRAMID, cards, strict=False)}
        return piles | {STOCK: stock_of(cards[len(PYRAMID) :])}

    def why_not_lift(self, position: Position, pile: str, depth: int) -> Reason:
        if is_covered(position, pile):
            return "that card is still covered"
        return super().why_not_lift(position, pile, depth)

    def why_not_drop(self, position: Position, card: Card, move: Move) -> Reason:
        return None if card.rank == KING else "only a king goes out alone"

    def why_not_pair(self, position: Position, one: str, other: str) -> Reason:
        total = position[one][-1].rank + position[other][-1].rank
        return None if total == 13 else "{card} and {other} do not make 13"

    def why_not_deal(self, position: Position) -> Reason:
        if not position[STOCK] and position.redeals == self.redeals:
            return "no passes are left"
        return building.why_not_turn_stock(position)

    def after(self, position: Position, move: Move) -> Position:
        if move != DEAL:
            return super().after(position, move)
        if not position[STOCK]:
            position = replace(position, redeals=position.redeals + 1)
        return building.stock_turned(position, 1)

    def won(self, position: Position) -> bool:
        return not position[PYRAMID[0]]

    def score(self, position: Position, past: Sequence[Step]) -> int:
        return 10 * len(position[OUT])

    def allowances(self, position: Position) -> Mapping[Allowance, int]:
        return {Allowance.REDEALS: self.redeals - position.redeals} if self.redeals else {}
