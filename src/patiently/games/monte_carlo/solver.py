"""Monte Carlo. Cards never change order, so a position is two sets of places in one long row.

The row is the grid and then the stock. `left` is the cards not yet paired off, and `laid` is those
that the last deal left on the table: its nth card lies in the nth cell, or has left a gap there.
"""

from collections.abc import Iterable

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.patiently.engine.search.depth_first import AnyState, DepthFirstSearch, Outcome
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.monte_carlo.solver import State

from patiently.core.moves import DEAL, Move, pair
from patiently.core.position import STOCK, Position
from patiently.engine.search.types import Budget
from patiently.games.monte_carlo.rules import GRID, SIDE, MonteCarlo

States = cython.typedef(cython.pointer[State])

# A move is two cells, or CLOSE_GAPS.
CELLS = cython.declare(cython.int, len(GRID))
CLOSE_GAPS = cython.declare(cython.int, -1)
ONE = cython.declare(uint64_t, 1)
MAX_MOVES = 6 * 13 + 1  # four of a rank make six pairs
FIRST_LIMIT = cython.declare(cython.int, 300)
NOISE = cython.declare(cython.int, 3)


class MonteCarloSolver(DepthFirstSearch):
    def __init__(self, rules: MonteCarlo, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        self.strict = rules.options["strict"] == "on"
        row = [*map(position.top, GRID), *reversed(position[STOCK])]
        ranks = {at: card.rank for at, card in enumerate(row) if card}
        for at, rank in ranks.items():
            self.partners[at] = sum(1 << other for other in ranks if ranks[other] == rank)
        self.neighbours = NEIGHBOURS
        first = cython.cast(States, self.start_state(cython.sizeof(State), 2, MAX_MOVES))
        first[0] = State(sum(1 << at for at in ranks), (ONE << CELLS) - 1)

    def search(self) -> Outcome:
        return self.with_restarts(FIRST_LIMIT, NOISE)

    def is_won(self, state: AnyState) -> cython.bint:
        return not cython.cast(States, state).left

    def expand(self, state: AnyState) -> None:
        now: State = cython.cast(States, state)[0]
        stuck: cython.bint = True
        rest: uint64_t = now.left & now.laid
        while rest:
            card: cython.int = lowest_bit(rest)
            rest &= rest - 1
            partners: uint64_t = rest & self.partners[card]
            cell: cython.int = count_bits(now.laid & ((ONE << card) - 1))
            while partners:
                partner: uint64_t = ONE << lowest_bit(partners)
                partners ^= partner
                other: cython.int = count_bits(now.laid & (partner - 1))
                if self.neighbours[cell] >> other & 1:
                    stuck = False
                    child: States = cython.cast(
                        States, self.add_child(state, cell * CELLS + other, 0)
                    )
                    child.left ^= (ONE << card) | partner
        # A deal that the rules refuse, since it moves nothing, reaches no new layout either.
        if now.laid & ~now.left and (stuck or not self.strict):
            cython.cast(States, self.add_child(state, CLOSE_GAPS, 1)).laid = first_cards(now.left)

    def moves_for(self, code: int, position: Position) -> Iterable[Move]:
        if code == CLOSE_GAPS:
            return [] if self.rules.refusal(position, DEAL) else [DEAL]
        return [pair(*(GRID[cell] for cell in divmod(code, CELLS)))]


def first_cards(cards: uint64_t) -> uint64_t:
    """As many of these cards as the grid holds."""
    rest: uint64_t = cards
    _: cython.int
    for _ in range(CELLS):
        rest &= rest - 1
    return cards ^ rest


NEIGHBOURS = [
    sum(
        1 << other
        for other in range(CELLS)
        if abs(cell // SIDE - other // SIDE) <= 1 and abs(cell % SIDE - other % SIDE) <= 1
    )
    for cell in range(CELLS)
]
