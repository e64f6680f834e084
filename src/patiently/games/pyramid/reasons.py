"""Why a move is made at Pyramid."""

from collections.abc import Sequence

from patiently.core.cards import KING, Card
from patiently.core.moves import DEAL, Kind, Move
from patiently.core.position import STOCK, WASTE, Position
from patiently.core.traits import Allowance
from patiently.engine.hints.plan import Plan
from patiently.engine.hints.reasons import sentence
from patiently.engine.hints.view import PlayerView
from patiently.games.pyramid.rules import PYRAMID, is_covered


def useful_moves(view: PlayerView) -> list[Move]:
    """The legal moves, without a deal that is known to bring nothing."""
    position = view.position
    moves = sorted(view.rules.legal(position), key=lambda move: move == DEAL)
    if moves != [DEAL] or view.unseen:
        return moves
    again = position[WASTE] if view.rules.allowances(position).get(Allowance.REDEALS) else ()
    wanted = {KING, *(13 - card.rank for card in _free(position))}
    return moves if any(card.rank in wanted for card in (*position[STOCK], *again)) else []


def plan_for_line(view: PlayerView, line: Sequence[Move]) -> Plan:
    """The start of a win, once every card has been seen."""
    deals = next(at for at, move in enumerate(line) if move != DEAL)
    if not deals:
        return plan_for_move(view, line[0])
    return Plan(tuple(line[: deals + 1]))


def plan_for_move(view: PlayerView, move: Move) -> Plan:
    return Plan((move,), sentence(view, move, _why(view, move)))


def _why(view: PlayerView, move: Move) -> str:
    rules, position = view.rules, view.position
    if move == DEAL:
        if rules.legal(position) == [DEAL]:
            return "nothing that is free makes 13"
        return "what you could take now may be of more use later"
    after = rules.after(position, move)
    if rules.won(after):
        return "that wins the game"
    if freed := [card.label for card in _free(after) if card not in _free(position)]:
        return f"that frees {', '.join(freed[:-1])}{' and ' * (len(freed) > 1)}{freed[-1]}"
    if move.kind is not Kind.PAIR:
        return "a king needs no partner"
    if move.target == WASTE and (top := after.top(WASTE)):
        return f"that brings {top.label} back to the top of the waste"
    return "they make 13"


def _free(position: Position) -> list[Card]:
    free = (pile for pile in PYRAMID if position[pile] and not is_covered(position, pile))
    return [position[pile][0] for pile in free]
