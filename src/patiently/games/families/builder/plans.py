"""Turns the line that a builder's policy has chosen into plans, each with a goal to name."""

from collections.abc import Sequence

from patiently.core.moves import DEAL, Move
from patiently.core.translation import tr
from patiently.engine.hints.plan import Drawback, Plan
from patiently.engine.hints.view import PlayerView

_MOST_LESSER_PLANS = 3


def ranked(
    view: PlayerView, line: Sequence[Move], others: Sequence[Move], drawback: Drawback
) -> list[Plan]:
    first = Plan(tuple(line[: _moves_to_a_goal(view, line)]))
    return [first, *_lesser(line[0], others, drawback)]


def looking_through_stock(view: PlayerView, others: Sequence[Move]) -> list[Plan]:
    why = tr("Deal from the stock: it costs nothing to see all of it before you choose.")
    return [Plan((DEAL,), why), *_lesser(DEAL, others, Drawback.STOCK_UNSEEN)]


def _lesser(first: Move, others: Sequence[Move], drawback: Drawback) -> list[Plan]:
    moves = [move for move in others if move != first][:_MOST_LESSER_PLANS]
    return [Plan((move,), drawback=drawback) for move in moves]


def _moves_to_a_goal(view: PlayerView, line: Sequence[Move]) -> int:
    """Dealing is for the card that it reaches. Other moves are to send a card home or show one."""
    position = view.position
    for count, move in enumerate(line, 1):
        position = view.rules.after(position, move)
        reaches_card = line[0] == DEAL != move
        if reaches_card or view.rules.goes_home(move) or view.shows_a_new_card(position):
            return count
    return len(line)
