"""A plan, which is what a policy recommends, and why it ranks below another."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from patiently.core.moves import Move

Tried = TypeVar("Tried")


class Drawback(Enum):
    """Why a plan ranks below the first one. The code that ranks them sets it."""

    WORSE_IN_TRIALS = auto()
    LEVEL_IN_TRIALS = auto()
    LOWER_ESTIMATE = auto()
    LOWER_SCORE = auto()  # by the policy's rule of thumb
    MORE_CLICKS = auto()
    NO_WIN_FOUND = auto()
    FIRST_WINS = auto()
    FIRST_IS_SAFE = auto()
    STOCK_UNSEEN = auto()
    MAY_BE_NEEDED = auto()  # its card, in the columns


class Plan(NamedTuple):
    """A shortest way to one step that cannot be taken back, or that shows a new card.

    No move but the last may show a card. Following hints ends because each plan gets somewhere,
    and a policy that is asked again part-way prefers the same end, now nearer.
    """

    moves: tuple[Move, ...]
    why: str = ""  # one true sentence, if the policy has a better one than `reason_for` gives
    drawback: Drawback | None = None  # None for the first plan, and for any that is as good

    def with_drawback(self, drawback: Drawback | None) -> "Plan":
        return self._replace(drawback=drawback)


def trial_drawback(value: float, best: float) -> Drawback:
    return Drawback.WORSE_IN_TRIALS if value < best else Drawback.LEVEL_IN_TRIALS


def drawback_in_trials(
    rounds: Sequence[Mapping[Tried, int]], move: Tried, best: Tried
) -> Drawback | None:
    """How a move did against the best, by their totals in the last round that it reached."""
    for totals in reversed(rounds):
        if move in totals and move != best:
            return trial_drawback(totals[move], totals[best])
    return None


def main_drawback(
    terms: Mapping[Drawback, float], best: Mapping[Drawback, float]
) -> Drawback | None:
    """For plans ranked by a sum of terms: the term in which this one trails the best most."""
    widest = max(terms, key=lambda term: best[term] - terms[term])
    return widest if terms[widest] < best[widest] else None
