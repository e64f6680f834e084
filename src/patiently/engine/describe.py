"""A move in words."""

from patiently.core.moves import Kind, Move
from patiently.core.position import OUT, WASTE, Position
from patiently.core.rules import Rules


def describe(rules: Rules, position: Position, move: Move) -> str:
    """A legal move as advice, naming no card that is face down."""
    match move.kind:
        case Kind.DEAL:
            return rules.describe_deal(position)
        case Kind.SHUFFLE:
            return rules.describe_shuffle()
        case Kind.TURN:
            return "turn up this card"
    card, other = position[move.source][-move.depth].label, position.top(move.target)
    if move.kind is Kind.PAIR and other:
        return f"pair {card} with {other.label}"
    if move.target == OUT:
        return f"discard {card}"
    verb = "draw" if rules.is_draw(move.depth) else "move"
    if rules.goes_home(move):
        return f"{verb} {card} to the foundation"
    if move.target == WASTE:
        return f"put {card} on the waste"
    where = f"onto {other.label}" if other else f"to {rules.layout[move.target].title.lower()}"
    return f"{verb} {card} {where}"
