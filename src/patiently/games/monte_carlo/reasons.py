"""Why a pair is taken, or left, in Monte Carlo."""

from patiently.core.moves import DEAL, Move
from patiently.core.position import STOCK
from patiently.engine.hints.reasons import sentence
from patiently.engine.hints.view import PlayerView


def reason_for(view: PlayerView, move: Move, wins: bool) -> str:
    """It does not count the pairs that would touch: trials rank the moves, and often disagree."""
    return sentence(view, move, _why(view, move, wins))


def _why(view: PlayerView, move: Move, wins: bool) -> str:
    rules, position = view.rules, view.position
    pairs = [each for each in rules.legal(position) if each != DEAL]
    if move == DEAL and not pairs:
        return "no pair is left to take"
    if wins:
        if rules.won(rules.after(position, move)):
            return "that wins the game"
        if move == DEAL:
            return "the table can be cleared if you take no more pairs first"
        return "every card is on show, and the table can be cleared from there"
    if move == DEAL:
        return "that moves the cards up with a pair still on the table"
    if rules.options["strict"] == "on":
        cells = {move.source, move.target}
        if all(cells.isdisjoint((each.source, each.target)) for each in pairs if each != move):
            return "neither card touches another partner"
    return "that makes room for new cards" if position[STOCK] else "that is two more cards gone"
