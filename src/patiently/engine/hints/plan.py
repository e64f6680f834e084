"""What an adviser gives."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from patiently.core.moves import Move

Tried = TypeVar("Tried")


class Behind(Enum):
    """What put a plan behind the first one. It is set by the code that ranks them."""

    WORSE_IN_TRIALS = auto()
    LEVEL_IN_TRIALS = auto()
    LOWER_ESTIMATE = auto()
    LESS_LIKED = auto()  # by the habit
    MORE_CLICKS = auto()
    NO_WIN_FOUND = auto()
    FIRST_WINS = auto()
    FIRST_IS_SAFE = auto()
    STOCK_UNSEEN = auto()
    MAY_BE_NEEDED = auto()  # its card, in the columns


class Plan(NamedTuple):
    """A shortest way to one step that cannot be taken back, or that shows a new card.

    No move but the last may show a card. Following hints ends because each plan gets somewhere,
    and an adviser that is asked again part-way prefers the same end, now nearer.
    """

    moves: tuple[Move, ...]
    why: str = ""  # one true sentence, where the adviser knows better than `reasons`
    behind: Behind | None = None  # None for the first plan, and for any that is as good

    def ranked(self, behind: Behind | None) -> "Plan":
        return self._replace(behind=behind)


def trial_result(worth: float, best: float) -> Behind:
    return Behind.WORSE_IN_TRIALS if worth < best else Behind.LEVEL_IN_TRIALS


def behind_in(rounds: Sequence[Mapping[Tried, int]], move: Tried, best: Tried) -> Behind | None:
    """How a move did against the best, by their totals in the last round that it reached."""
    for totals in reversed(rounds):
        if move in totals and move != best:
            return trial_result(totals[move], totals[best])
    return None


def widest_gap(merits: Mapping[Behind, float], best: Mapping[Behind, float]) -> Behind | None:
    """Where plans are ranked by a sum of merits, the one in which this plan trails the most."""
    widest = max(merits, key=lambda merit: best[merit] - merits[merit])
    return widest if merits[widest] < best[widest] else None
