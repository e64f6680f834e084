"""Why a move is made at Idiot's Delight."""

from patiently.core.cards import ACE, Card
from patiently.core.moves import DEAL, Move
from patiently.core.position import OUT, Position
from patiently.engine.hints.plan import Plan
from patiently.engine.hints.view import PlayerView
from patiently.games.idiots_delight.rules import PILES, beats


def plan_for_move(view: PlayerView, move: Move) -> Plan:
    if move == DEAL:
        return Plan((move,))
    *under, card = view.position[move.source]
    if move.target != OUT:
        return Plan((move,), f"Move {card.label} to the empty pile: {_filling(view, move)}.")
    if rival := _beater(view.position, card):
        return Plan((move,), f"Discard {card.label}: {rival.label} beats it.")
    return Plan((move,), f"Discard {card.label}: it lies on {under[-1].label}, which beats it.")


def _beater(position: Position, card: Card) -> Card | None:
    tops = filter(None, map(position.top, PILES))
    return next((top for top in tops if beats(top, card)), None)


def _filling(view: PlayerView, move: Move) -> str:
    *_, freed, card = view.position[move.source]
    after = view.rules.after(view.position, move)
    if rival := _beater(after, freed):
        return f"that uncovers {freed.label}, which {rival.label} beats"
    for top in filter(None, map(after.top, PILES)):
        if _beater(after, top) == freed:
            return f"that uncovers {freed.label}, which beats {top.label}"
    if card.rank == ACE:
        return "an ace never goes out, so it belongs at the bottom"
    return f"that uncovers {freed.label}"
