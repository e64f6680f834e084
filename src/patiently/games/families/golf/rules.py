"""The rules that Golf's family shares."""

from typing import ClassVar

from patiently.core.cards import RANKS, Card
from patiently.core.layout import PileName
from patiently.core.moves import DEAL, Move
from patiently.core.position import Position
from patiently.core.rules import Reason, Rules
from patiently.core.translation import tr

FOUNDATION = "f1"
FOUNDATION_NAME = PileName(tr("Foundation"), tr("the foundation"))
WRAPPING_RULE = tr(
    "Takes a card one rank higher or lower, in any suit. Kings and aces are neighbours too."
)


class GolfFamilyRules(Rules):
    to_clear: ClassVar[tuple[str, ...]]  # the piles that must be emptied
    targets = (FOUNDATION,)

    def why_not_follow(self, card: Card, onto: Card) -> Reason:
        if (card.rank - onto.rank) % len(RANKS) in (1, len(RANKS) - 1):
            return None
        return tr("{card} is not one above or below {other}")

    def why_not_drop(self, position: Position, card: Card, move: Move) -> Reason:
        return self.why_not_follow(card, position[FOUNDATION][-1])

    def after(self, position: Position, move: Move) -> Position:
        return position.dealt([FOUNDATION]) if move == DEAL else super().after(position, move)

    def won(self, position: Position) -> bool:
        return position.count(self.to_clear) == 0
