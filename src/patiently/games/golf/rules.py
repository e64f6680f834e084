"""Golf."""

from collections.abc import Mapping, Sequence

from patiently.core.cards import ACE, KING, Card
from patiently.core.layout import COLUMN, Fan, Layout, Place, Role, row
from patiently.core.moves import DEAL, Move
from patiently.core.options import Option, switch
from patiently.core.position import STOCK, Pile, Position, face_up, numbered, stock_of
from patiently.core.rules import Reason, Rules, Step
from patiently.core.traits import Trait
from patiently.games.common import building, places

COLUMNS = numbered("t", 7)
FOUNDATION = "f1"


class Golf(Rules):
    id = "golf"
    title = "Golf"
    blurb = "One up or one down: clear the course in long runs."
    offered = (
        Option(
            "kings",
            "Kings",
            "What may be played on a king.",
            {"dead": "Kings are dead", "queen": "Queens on kings", "wrap": "Kings and aces wrap"},
        ),
        switch("strict", "Strict dealing", "Deal only when no card can be played."),
    )
    traits = Trait.SINGLE_CLICKS | Trait.LOW_SCORE_WINS | Trait.RIGHT_CLICK_DEALS | Trait.MOVE_ALERT
    classic_undo = 1
    solver = "patiently.games.golf.solver:GolfSolver"
    hint_policy = "patiently.games.golf.policy:GolfPolicy"
    board_reader = "patiently.games.golf.board"
    targets = (FOUNDATION,)

    def lay_out(self) -> Layout:
        column = Place("", "Column", Role.RESERVE, 0, places.BELOW_TOP_ROW, Fan.DOWN, 0.28)
        return Layout(
            row(column, COLUMNS),
            places.stock(0, 0),
            Place(FOUNDATION, "Foundation", Role.FOUNDATION, COLUMN, 0, Fan.RIGHT, spread=10),
            height=3.3,
        )

    def first_piles(self, cards: Sequence[Card]) -> Mapping[str, Pile]:
        piles = {name: Pile(dealt) for name, dealt in building.by_rows(cards[:35], COLUMNS).items()}
        return piles | {FOUNDATION: face_up(cards[35:36]), STOCK: stock_of(cards[36:])}

    def why_not_drop(self, position: Position, card: Card, move: Move) -> Reason:
        return self._why_not_play(card, position[FOUNDATION][-1])

    def _why_not_play(self, card: Card, onto: Card) -> Reason:
        kings = self.options["kings"]
        if onto.rank == KING and kings == "dead":
            return "nothing goes on a king"
        wraps = kings == "wrap" and {card.rank, onto.rank} == {ACE, KING}
        if abs(card.rank - onto.rank) == 1 or wraps:
            return None
        return "{card} is not one above or below {other}"

    def why_not_deal(self, position: Position) -> Reason:
        if position[STOCK] and self.options["strict"] == "on":
            tops = filter(None, map(position.top, COLUMNS))
            if any(self._why_not_play(top, position[FOUNDATION][-1]) is None for top in tops):
                return "a card can still be played"
        return super().why_not_deal(position)

    def after(self, position: Position, move: Move) -> Position:
        return position.dealt([FOUNDATION]) if move == DEAL else super().after(position, move)

    def won(self, position: Position) -> bool:
        return position.count(COLUMNS) == 0

    def score(self, position: Position, past: Sequence[Step]) -> int:
        return position.count(COLUMNS)
