"""Why a hint in TriPeaks makes its move."""

from patiently.core.moves import Move
from patiently.core.translation import listed, tr, trn
from patiently.engine.hints.view import PlayerView
from patiently.games.families.golf.reasons import reason_for_deal_or_run
from patiently.games.tripeaks.rules import COVERED_BY, PEAKS, TIPS


def reason_for_run(view: PlayerView, move: Move, length: int) -> str:
    """For the first move of a run of so many cards, all of them face up."""
    position = view.position
    if reason := reason_for_deal_or_run(view, move, length, PEAKS):
        return reason
    if move.source in TIPS:
        return tr("that clears a peak")
    freed = [
        pile
        for pile, covers in COVERED_BY.items()
        if move.source in covers and position.count(covers) == 1 and position[pile]
    ]
    if not freed:
        return tr("that is one more card out of the way")
    if position.top_is_down(freed[0]):
        return trn("that turns up {count} card", "that turns up {count} cards", len(freed))
    return tr("that frees {cards}", cards=listed([position[pile][0].label for pile in freed]))
