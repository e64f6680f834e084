"""Why a move is made at Golf."""

from patiently.core.moves import DEAL, Move
from patiently.core.position import STOCK
from patiently.engine.hints.plan import Plan
from patiently.engine.hints.view import PlayerView
from patiently.games.golf.rules import COLUMNS


def plan_for_run(view: PlayerView, move: Move, length: int) -> Plan:
    """The first move of a run of so many cards."""
    position = view.position
    if move == DEAL:
        if view.rules.legal(position) == [DEAL]:
            return Plan((move,), "Deal from the stock: no card can be played.")
        return Plan((move,), "Deal from the stock: what you could play now may link a later run.")
    *under, card = position[move.source]
    if length == position.count(COLUMNS):
        why = "that wins the game" if length == 1 else "it starts a run that wins the game"
    elif length > 1:
        why = f"it starts a run of {length} cards"
    elif not under:
        why = "that clears its column"
    elif position[STOCK]:
        why = f"that frees {under[-1].label} for the cards to come"
    else:
        why = "that is one card fewer left"
    return Plan((move,), f"Move {card.label} to the foundation: {why}.")
