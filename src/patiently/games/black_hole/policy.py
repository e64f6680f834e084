"""Black Hole's hints follow the solver, as every card shows. Its playouts play as a person might.

A playout takes from the fuller fans and the ranks with more cards left, with some chance in its
choices, and takes back a limited number of moves. It grades deals, and finds a long run where the
solver has found no win.
"""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.patiently.engine.hints.sampling import (
    WIN,
    AnyState,
    SamplingPolicy,
    ScoredMove,
)
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.black_hole.solver import (
    RANK_COUNT,
    is_one_block,
    read_fans,
    top_cards,
)

from patiently.engine.hints.plan import Plan
from patiently.engine.hints.view import PlayerView
from patiently.games.black_hole.plans import ranked_plans

ONE = cython.declare(uint64_t, 1)
EACH_CARD_BENEATH = cython.declare(cython.int, 10)
EACH_CARD_OF_ITS_RANK = cython.declare(cython.int, 10)
NOISE = cython.declare(cython.int, 20)
MOST_UNDOS = cython.declare(cython.int, 300)
TRIES_FOR_A_RUN = cython.declare(cython.int, 200)


class BlackHolePolicy(SamplingPolicy):
    def __init__(self, view: PlayerView) -> None:
        super().__init__(view)
        read_fans(self.position, cython.address(self.fans))

    def plans(self) -> list[Plan]:
        return ranked_plans(self)

    def longest_run(self, card: cython.int) -> int:
        """How many cards the best playout that starts with this one plays."""
        self.only_to_win, self.fewest = False, count_bits(self.fans.cards)
        attempt: cython.int
        with cython.nogil:
            for attempt in range(TRIES_FOR_A_RUN):
                self.reseed(attempt)
                self.undos_left = MOST_UNDOS
                self.explore(self.fans.cards ^ ONE << card, self.fans.ranks[card])
        return count_bits(self.fans.cards) - self.fewest

    def play_out(self, state: AnyState, noise: cython.int) -> cython.int:
        self.only_to_win, self.undos_left = True, MOST_UNDOS
        return WIN if self.explore(self.fans.cards, self.fans.first_rank) else 0

    def explore(self, left: uint64_t, rank: cython.int) -> cython.bint:
        """Whether play from here wins."""
        moves = cython.declare(ScoredMove[8])
        self.fewest = min(self.fewest, count_bits(left))
        if not left or (self.only_to_win and not self.ranks_are_joined(left)):
            return not left
        cards: uint64_t = self.fans.of_rank[(rank + 1) % RANK_COUNT]
        cards = top_cards(left) & (cards | self.fans.of_rank[(rank + RANK_COUNT - 1) % RANK_COUNT])
        count: cython.int = 0
        at: cython.int
        while cards:
            card: cython.int = lowest_bit(cards)
            cards &= cards - 1
            alike: cython.int = count_bits(left & self.fans.of_rank[self.fans.ranks[card]])
            score: cython.int = EACH_CARD_BENEATH * (card % 3) + EACH_CARD_OF_ITS_RANK * alike
            moves[count] = ScoredMove(card, score + self.random_below(NOISE))
            count += 1
        while count and self.undos_left >= 0:
            best: cython.int = 0
            for at in range(1, count):
                if moves[at].score > moves[best].score:
                    best = at
            if self.explore(left ^ ONE << moves[best].move, self.fans.ranks[moves[best].move]):
                return True
            count -= 1
            moves[best] = moves[count]
            self.undos_left -= 1
        return False

    def ranks_are_joined(self, left: uint64_t) -> cython.bint:
        """A person sees at once that used-up ranks have cut the others in two."""
        gone: cython.int = 0
        kept: cython.int = 0
        at: cython.int
        for at in range(RANK_COUNT):
            if left & self.fans.of_rank[at]:
                kept = at
            else:
                gone |= 1 << at
        return is_one_block(gone, kept)
