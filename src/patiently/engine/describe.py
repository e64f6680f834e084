"""A move in words."""

from patiently.core.moves import Kind, Move
from patiently.core.position import OUT, WASTE, Position
from patiently.core.rules import Rules
from patiently.core.translation import tr


def describe(rules: Rules, position: Position, move: Move) -> str:
    """A legal move as advice, naming no card that is face down."""
    match move.kind:
        case Kind.DEAL:
            return rules.describe_deal(position)
        case Kind.SHUFFLE:
            return rules.describe_shuffle()
        case Kind.TURN:
            return tr("turn up this card")
    card, other = position[move.source][-move.depth].label, position.top(move.target)
    draws = rules.is_draw(move.depth)
    if move.kind is Kind.PAIR:
        text = tr("pair {card} with {other}")
    elif move.target == OUT:
        text = tr("discard {card}")
    elif rules.goes_home(move):
        text = tr("draw {card} to the foundation") if draws else tr("move {card} to the foundation")
    elif move.target == WASTE:
        text = tr("put {card} on the waste")
    elif other:
        text = tr("draw {card} onto {other}") if draws else tr("move {card} onto {other}")
    else:
        text = tr("draw {card} to {pile}") if draws else tr("move {card} to {pile}")
    return text.format(
        card=card, other=other and other.label, pile=rules.layout[move.target].phrase
    )
