"""Scorpion, as the Game Pak had it: with foundations, and built in alternating colours."""

from collections.abc import Mapping, Sequence

from patiently.core.cards import Card
from patiently.core.layout import COLUMN, Layout
from patiently.core.moves import DEAL, Kind, Move
from patiently.core.options import Option
from patiently.core.position import STOCK, Pile, Position, numbered, stock_of
from patiently.core.rules import Reason, Rules, Step
from patiently.core.traits import Trait
from patiently.games.common import building, places
from patiently.games.common.building import FOUNDATIONS

COLUMNS = numbered("t", 7)


class Scorpion(Rules):
    id = "scorpion"
    title = "Scorpion"
    blurb = "Pull any card from the tangle, with all that lies on it."
    offered = (
        Option(
            "build",
            "Building",
            "What a column's cards are built on. In suit is much harder.",
            {"colour": "Alternating colours", "suit": "In suit"},
        ),
        building.FLIP,
    )
    traits = Trait.RIGHT_CLICK_DEALS | Trait.MOVE_ALERT | Trait.SAFE_PLAY | Trait.FINISH
    classic_undo = 1
    solver = "patiently.games.scorpion.solver:ScorpionSolver"
    hint_policy = "patiently.games.scorpion.policy:ScorpionPolicy"
    targets = FOUNDATIONS + COLUMNS
    interchangeable = COLUMNS

    def lay_out(self) -> Layout:
        return Layout(
            places.king_columns(COLUMNS),
            places.stock(0, 0),
            places.suit_foundations(3 * COLUMN, 0),
            height=4.7,
        )

    def first_piles(self, cards: Sequence[Card]) -> Mapping[str, Pile]:
        columns = building.by_rows(cards[:49], COLUMNS)
        piles = {name: Pile(columns[name], 3 if name in COLUMNS[:4] else 0) for name in COLUMNS}
        return piles | {STOCK: stock_of(cards[49:])}

    def why_not_lift(self, position: Position, pile: str, depth: int) -> Reason:
        return None if pile in COLUMNS else super().why_not_lift(position, pile, depth)

    def why_not_drop(self, position: Position, card: Card, move: Move) -> Reason:
        in_suit = self.options["build"] == "suit"
        build = building.why_not_down_in_suit if in_suit else building.why_not_down_in_colour
        return building.why_not_among_columns(position, card, move, build)

    def after(self, position: Position, move: Move) -> Position:
        if move == DEAL:
            return position.dealt(COLUMNS[:3])
        position = super().after(position, move)
        return position.turned_up(move.source) if self.options["flip"] == "auto" else position

    def won(self, position: Position) -> bool:
        return position.count(FOUNDATIONS) == 52

    def score(self, position: Position, past: Sequence[Step]) -> int:
        return 10 * position.count(FOUNDATIONS)

    def own_foundation(self, position: Position, card: Card, dropped_on: str) -> str:
        return FOUNDATIONS[card.suit]

    def is_useful(self, position: Position, move: Move) -> bool:
        if move.kind is not Kind.CARRY or self.goes_home(move):
            return move != DEAL
        cards, opens = position[move.source], building.opens_its_column(position, move)
        if opens or move.depth == len(cards):
            return opens
        # A card that leaves the twin of its target could come straight back.
        uncovered = cards[-move.depth - 1]
        onto = position.top(move.target)
        return not onto or (onto.rank, onto.suit.red) != (uncovered.rank, uncovered.suit.red)

    def is_safe(self, position: Position, move: Move) -> bool:
        card, in_suit = position[move.source][-1], self.options["build"] == "suit"
        other_colour = building.home_up_to(position, not card.suit.red)
        if position[STOCK]:
            # Any card that can still move, even an ace, may catch a card of the stock and be the
            # one means of carrying it off. One whose holders are both home can never move.
            return not in_suit and other_colour > card.rank
        # All that could be built on it is home for good, so it can only be in the way.
        return in_suit or other_colour >= card.rank - 1
