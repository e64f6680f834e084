"""The real moves of a win at Pyramid."""

from collections.abc import Iterable

from patiently.core.cards import KING
from patiently.core.moves import DEAL, Move, carry, pair
from patiently.core.position import OUT, STOCK, WASTE, Position
from patiently.games.pyramid.rules import PYRAMID


def line_taking(position: Position, pairs: Iterable[tuple[int, int]]) -> list[Move]:
    """Cards are numbered through the pyramid, the waste and the stock. A king is named twice."""
    waste, stock = list(position[WASTE]), list(position[STOCK])
    talon, line = [*waste, *reversed(stock)], []
    for one, other in pairs:
        if one == other:
            line.append(carry(PYRAMID[one], OUT))
            continue
        if other < len(PYRAMID):
            line.append(pair(PYRAMID[one], PYRAMID[other]))
            continue
        while waste[-1:] != [talon[other - len(PYRAMID)]]:
            if waste and waste[-1].rank == KING:
                waste.pop()
                line.append(carry(WASTE, OUT))
            elif stock:
                waste.append(stock.pop())
                line.append(DEAL)
            else:
                waste, stock = [], waste[::-1]
                line.append(DEAL)
        waste.pop()
        line.append(pair(PYRAMID[one], WASTE))
    return line
