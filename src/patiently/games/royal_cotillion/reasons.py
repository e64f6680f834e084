"""Why a card is played, or held back, in Royal Cotillion."""

from collections.abc import Sequence

from patiently.core.moves import DEAL, Move
from patiently.core.position import HAND, STOCK, WASTE
from patiently.engine.hints.reasons import sentence
from patiently.engine.hints.view import PlayerView
from patiently.games.royal_cotillion.rules import LEFT_WING, PUT_DOWN, RIGHT_WING


def reason_for(view: PlayerView, move: Move, choices: Sequence[Move]) -> str:
    """The sentence, or nothing where the general reasons will do. `choices` are best first."""
    why = _why_wait(view, move, choices) if move in (DEAL, PUT_DOWN) else _why_play(view, move)
    return why and sentence(view, move, why)


def _why_wait(view: PlayerView, move: Move, choices: Sequence[Move]) -> str:
    rules, position = view.rules, view.position
    ready = [each.source for each in choices if rules.goes_home(each)]
    if ready and move != choices[0]:
        return ""
    if HAND in ready:
        return "its place on the foundation looks better kept for now"
    if ready and set(ready) <= set(RIGHT_WING):
        return f"{position[ready[0]][-1].label} can wait until its gap in the wing is of more use"
    if move == PUT_DOWN:
        return "no foundation takes it yet"
    return "the moves on the table look better left for now" if ready else "no card can go home yet"


def _why_play(view: PlayerView, move: Move) -> str:
    position = view.position
    if move.source in LEFT_WING:
        if under := position[move.source][-2:-1]:
            return f"that frees {under[0].label} in the left wing"
        return "that clears a column of the left wing"
    if move.source == HAND:
        return "that keeps it out of the waste"
    waste = position[WASTE]
    uncovers = f"uncovers {waste[-2].label}" if len(waste) > 1 else "empties the waste"
    if len(waste) > 1 and waste[-2].label == waste[-1].label:
        uncovers = f"uncovers the other {waste[-1].label}"
    if move.source == WASTE:
        return f"that {uncovers}"
    if waste:
        return f"{waste[-1].label} fills its gap, which {uncovers}"
    if position[HAND]:
        return f"{position[HAND][-1].label} fills its gap, and stays out of the waste"
    return "a new card fills its gap" if position[STOCK] else ""
