"""One plain sentence for a plan. Each is worked out from the position, so each is true."""

from collections.abc import Sequence

from patiently.core.layout import Role
from patiently.core.moves import Kind, Move
from patiently.core.position import STOCK, Position
from patiently.engine.describe import describe
from patiently.engine.hints.view import PlayerView

_LESSER = "it is allowed, but looks less promising"


def sentence(view: PlayerView, move: Move, why: str) -> str:
    what = describe(view.rules, view.position, move)
    return f"{what[0].upper()}{what[1:]}: {why}."


def reason_for(view: PlayerView, moves: Sequence[Move], is_best: bool) -> str:
    """What to do first, and what that is for. It names no card that has not been seen."""
    why = leads_to(view, moves) if len(moves) > 1 else _achieves(view, moves[0], is_best)
    return sentence(view, moves[0], why)


def leads_to(view: PlayerView, moves: Sequence[Move]) -> str:
    rules, position = view.rules, view.position
    for move in moves[:-1]:
        position = rules.after(position, move)
    goal = describe(rules, position, moves[-1])
    if any(describe(rules, view.position, move) == goal for move in rules.legal(view.position)):
        return f"it is worth doing before you {goal}"
    when = "then" if len(moves) == 2 else f"{len(moves) - 1} moves on,"
    return f"{when} you can {goal}"


def _achieves(view: PlayerView, move: Move, is_best: bool) -> str:
    rules, before = view.rules, view.position
    if move.kind in (Kind.DEAL, Kind.SHUFFLE):
        if any(rules.is_useful(before, each) for each in rules.legal(before)):
            return "the moves on the table look better left for now" if is_best else _LESSER
        return "nothing on the table gets you further"
    if move.kind is Kind.TURN:
        return "it costs nothing to see it"
    after = rules.after(before, move)
    if rules.won(after):
        return "that wins the game"
    if move.source != STOCK and before.pile(move.source).down >= len(after[move.source]) > 0:
        return "that uncovers a face-down card"
    if follows := _newly_possible(view, after):
        return f"then you can {describe(rules, after, follows)}"
    if rules.goes_home(move) and rules.is_safe(before, move):
        return "no other card can need it"
    if rules.layout[move.source].role is Role.TABLEAU and not after[move.source]:
        return f"that empties {rules.layout[move.source].title.lower()}"
    if len(rules.legal(before)) == 1:
        return "it is the only move"
    if move.kind is Kind.PAIR:
        return "that is two more cards out of the way"
    if rules.goes_home(move):
        return "that is one more card out of the way"
    return "it looks least likely to block you later" if is_best else _LESSER


def _newly_possible(view: PlayerView, after: Position) -> Move | None:
    """A useful move that the plan opens up, if the player can be sure of it."""
    rules = view.rules
    if view.shows_a_new_card(after):
        return None

    def named(position: Position, move: Move) -> object:
        return position[move.source][-move.depth], move.kind is Kind.PAIR and position.top(
            move.target
        )

    def useful(position: Position) -> list[Move]:
        moves = (move for move in rules.legal(position) if move.target)
        return [move for move in moves if rules.is_useful(position, move)]

    already = {named(view.position, move) for move in useful(view.position)}
    fresh = [move for move in useful(after) if named(after, move) not in already]
    return min(fresh, key=lambda move: not rules.goes_home(move), default=None)
