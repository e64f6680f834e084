"""Why a card goes where it does in Calculation."""

from collections.abc import Sequence

from patiently.core.cards import KING
from patiently.core.moves import Move
from patiently.engine.hints.reasons import sentence
from patiently.engine.hints.view import PlayerView
from patiently.games.calculation.rules import SEQUENCES, WASTEPILES
from patiently.games.common.building import FOUNDATIONS

_STEPS = dict(zip(FOUNDATIONS, ("ones", "twos", "threes", "fours"), strict=True))


def reason_for(view: PlayerView, move: Move, backing: Sequence[float]) -> str:
    """`backing` is how well the move would do with its card meant for each foundation.

    With none, the player has no scheme that the move serves, and leaves it to the general reasons.
    """
    if not any(backing):
        return ""
    rules, position = view.rules, view.position
    if rules.won(rules.after(position, move)):
        return ""
    foundation = FOUNDATIONS[backing.index(max(backing))]
    return sentence(view, move, _why(view, move, foundation))


def _why(view: PlayerView, move: Move, foundation: str) -> str:
    position, sequence = view.position, SEQUENCES[foundation]
    card, under = position[move.source][-1], position.top(move.target)
    count = f"the count by {_STEPS[foundation]}"
    if move.target == foundation:
        if card.rank == KING:
            return f"that finishes {count}"
        following = sequence[sequence.index(card.rank) + 1]
        after = view.rules.after(position, move)
        for top in map(after.top, WASTEPILES):
            if top and top.rank == following:
                return f"it is next in {count}, and {top.label} can follow"
        return f"it is next in {count}"
    if move.target not in WASTEPILES:
        return f"there it blocks nothing while it waits for {count}"
    if card.rank == KING and all(each.rank == KING for each in position[move.target]):
        return "kings go home last, and there it buries no other rank"
    if not under:
        return f"there it buries nothing while it waits for {count}"
    if sequence.index(under.rank) == sequence.index(card.rank) + 1:
        return f"it comes just before {under.label} in {count}"
    return f"kept for {count}, it can leave before the cards under it"
