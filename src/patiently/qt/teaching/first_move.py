"""A move to end a lesson with. It is no hint: it follows from the cards on show, unsearched."""

from patiently.core.moves import DEAL, SHUFFLE, Kind, Move
from patiently.core.position import HAND, OUT, STOCK
from patiently.core.rules import LessonStep
from patiently.engine.describe import describe
from patiently.play import dead_ends
from patiently.play.game import Game


def first_move(game: Game) -> Move | None:
    """One that gets somewhere; else one that brings a card to light; else the shuffle."""
    legal = game.legal
    plain = [move for move in legal if move.kind is Kind.TURN or move.source == HAND]
    moves = [*dead_ends.useful_moves(game), *plain, DEAL, SHUFFLE]
    return next((move for move in moves if move in legal), None)


def invitation(game: Game, move: Move | None) -> LessonStep:
    if move is None:
        return LessonStep((), "That is all", "The full rules are under Help, or F1.")
    piles = (STOCK,) if move == DEAL else tuple(filter(None, (move.source, move.target)))
    words = describe(game.rules, game.position, move)
    return LessonStep(piles, "Your move", f"You could {words}. {_how(move)}".strip())


def _how(move: Move) -> str:
    match move.kind:
        case Kind.PAIR:
            return "Click one and then the other."
        case Kind.CARRY:
            return "Drag it to the discards." if move.target == OUT else "Drag it along the arrow."
        case Kind.SHUFFLE:
            return "Press Shuffle, or S."
    return "Just click it."
