"""Why a move is made at Pyramid."""

from collections.abc import Sequence

from patiently.core.cards import KING, Card
from patiently.core.moves import DEAL, Kind, Move
from patiently.core.position import STOCK, WASTE, Position
from patiently.core.traits import Allowance
from patiently.core.translation import listed, tr
from patiently.engine.hints.plan import Plan
from patiently.engine.hints.reasons import explained_plan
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
    return explained_plan(view, move, _reason(view, move))


def _reason(view: PlayerView, move: Move) -> str:
    rules, position = view.rules, view.position
    if move == DEAL:
        if rules.legal(position) == [DEAL]:
            return tr("nothing that is free makes 13")
        return tr("what you could take now may be of more use later")
    after = rules.after(position, move)
    if rules.won(after):
        return tr("that wins the game")
    if freed := [card.label for card in _free(after) if card not in _free(position)]:
        return tr("that frees {cards}", cards=listed(freed))
    if move.kind is not Kind.PAIR:
        return tr("a king needs no partner")
    if move.target == WASTE and (top := after.top(WASTE)):
        return tr("that brings {card} back to the top of the waste", card=top.label)
    return tr("they make 13")


def _free(position: Position) -> list[Card]:
    free = (pile for pile in PYRAMID if position[pile] and not is_covered(position, pile))
    return [position[pile][0] for pile in free]
