"""Midnight Oil's hints. Every card shows, so each deal is searched right through.

Nothing outlasts a shuffle but the cards left and the draw, and `ODDS` gives the chance of winning
from those. The hint heads for the position with the best chance, which settles both how much to
clear and when to draw. No move can be taken back, so hints cannot go round in circles.

Playouts only grade deals. They play what they can, and keep the draw for the last deal.
"""

from math import inf

import cython
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.stdint import int32_t, uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.patiently.engine.hints.sampling import WIN, AnyState, SamplingPolicy
from cython.cimports.patiently.engine.search.machine import count_bits, highest_bit, lowest_bit
from cython.cimports.patiently.games.midnight_oil.solver import (
    CARDS,
    FAN,
    Fans,
    RelaxedState,
    fitting,
    lay,
    lift,
    next_home,
    play_relaxed,
    safe_builds,
)
from cython.cimports.patiently.games.midnight_oil.solver import MidnightOilSolver as Solver

from patiently.engine.hints.plan import Plan
from patiently.engine.hints.view import PlayerView
from patiently.engine.search.types import Budget
from patiently.games.midnight_oil.reasons import BestLine, plans_from

FansPtr = cython.typedef(cython.pointer[Fans])
ConstFansPtr = cython.typedef(cython.pointer[cython.const[Fans]])

RANK = cython.declare(cython.int, 4)  # from a card to the next of its suit
ONE = cython.declare(uint64_t, 1)
CLUBS = cython.declare(uint64_t, 0x1111111111111)

# As in the solver, a move is a card's number plus the way it goes; or it is SHUFFLING.
BUILD = cython.declare(cython.int, 0)
HOME = cython.declare(cython.int, 64)
SHUFFLING = cython.declare(cython.int, -1)

BEST_MOVE_POSITIONS = 20_000
OTHER_MOVE_POSITIONS = 500
PER_LOG_ODDS = cython.declare(cython.int, 200)  # which keeps a value between 0 and WIN

# A playout's scores. Noise now and then makes it shuffle early, and so meet other reshuffles.
GOING_HOME = cython.declare(cython.int, 400)
SAFE_BUILD = cython.declare(cython.int, 70)
OTHER_BUILD = cython.declare(cython.int, 50)
EACH_CARD_FREED = cython.declare(cython.int, 10)
GRADING_NOISE = cython.declare(cython.int, 100)

# The chance of winning by shuffling now. Fewer cards are not always better. Outside Easy Mode cards
# of one suit block each other, so suits left level come out more often; and a card or two over
# makes one more fan. With n cards left, of which two picked at random share a suit with chance q,
# the log of the odds is
#
#     (a0, a1 or a2, by n % 3) + b n + c sqrt(n) + d q + e n q
#
# Each row is a logistic regression on this policy's own search of random shuffles, of 700 sets of
# foundations. The rows for two shuffles were fitted with those for one in place.
# By Easy Mode, the shuffles left and the draws left: a0, a1, a2, b, c, d, e.
ODDS = {
    ("off", 1, 0): (1.431, 1.759, 1.649, 0.04, -0.624, -1.009, -0.154),
    ("off", 1, 1): (2.664, 2.955, 2.906, 0.008, -0.365, -0.698, -0.153),
    ("off", 2, 0): (2.349, 2.485, 2.497, 0.028, -0.507, -1.19, -0.152),
    ("off", 2, 1): (5.449, 5.598, 5.595, 0.032, -0.7, -1.382, -0.17),
    ("on", 1, 0): (-1.709, -1.507, -1.572, 0.008, 0.26, 7.246, -0.264),
    ("on", 1, 1): (5.011, 5.214, 5.167, 0.067, -0.94, 5.037, -0.188),
    ("on", 2, 0): (2.295, 2.459, 2.406, 0.041, -0.429, 6.571, -0.204),
    ("on", 2, 1): (14.818, 14.984, 14.946, 0.132, -2.659, 1.067, -0.033),
}


class MidnightOilPolicy(SamplingPolicy):
    def __init__(self, view: PlayerView) -> None:
        super().__init__(view)
        self.solver = Solver(self.rules, self.position, Budget(inf))
        fans: FansPtr = cython.cast(
            FansPtr, self.init_state(cython.sizeof(Fans), 0, 0, GRADING_NOISE)
        )
        fans[0] = cython.cast(ConstFansPtr, self.solver.entry(0) + 1)[0]
        if fans.shuffles:
            for draws in range(2):
                self.odds[draws] = ODDS[self.rules.options["easy"], fans.shuffles, draws]

    def plans(self) -> list[Plan]:
        fans: ConstFansPtr = cython.cast(ConstFansPtr, self.start)
        homes: uint64_t = next_home(fans.left) & fans.tops
        builds: uint64_t = fitting(fans.tops) & fans.tops & ~fans.bottoms
        firsts = [HOME + card for card in range(CARDS) if homes >> card & 1]
        firsts += [BUILD + card for card in range(CARDS) if builds >> card & 1]
        best = self.best_line((), BEST_MOVE_POSITIONS)
        others = [self.best_line((move,), OTHER_MOVE_POSITIONS) for move in firsts]
        as_it_stands = BestLine(self.value(fans, fans.left), [])
        return plans_from(self.view, best, [as_it_stands, *others], self.solver.moves_for)

    # The search.

    def best_line(self, opening: tuple[int, ...], positions: cython.int) -> BestLine:
        fans: Fans = cython.cast(ConstFansPtr, self.start)[0]
        depth: cython.int = len(opening)
        for at, move in enumerate(opening):
            self.path[at] = move
            self.make_move(cython.address(fans), move)
        with cython.nogil:
            self.search(cython.address(fans), depth, positions)
        return BestLine(self.best, [self.line[at] for at in range(self.line_length)])

    def search(self, fans: ConstFansPtr, depth: cython.int, positions: cython.int) -> None:
        """First send home all that can go. If that does not win, see what is better held back."""
        self.best, self.holds_back = -1, False
        while True:
            self.solver.seen.clear()
            self.positions_left = positions
            self.explore(fans, depth)
            if self.holds_back or self.best >= WIN or not fans.shuffles:
                return
            self.holds_back = True

    def explore(self, fans: ConstFansPtr, depth: cython.int) -> None:
        key = cython.declare(uint64_t[2])
        self.solver.key_of(fans, key)
        if not self.positions_left or not self.solver.seen.add(key):
            return
        self.positions_left -= 1
        value: cython.int = self.value(fans, fans.left)
        if value > self.best:
            self.best, self.line_length = value, depth
            memcpy(self.line, self.path, depth * cython.sizeof(cython.int))
        homes: uint64_t = next_home(fans.left) & fans.tops
        builds: uint64_t = fitting(fans.tops) & fans.tops & ~fans.bottoms
        if homes and not self.holds_back:
            self.explore_each(fans, depth, homes & -homes, HOME)
        elif builds & safe_builds(fans):
            self.explore_each(fans, depth, ONE << highest_bit(builds & safe_builds(fans)), BUILD)
        elif self.holds_back:
            self.explore_each(fans, depth, homes, HOME)
            self.explore_each(fans, depth, builds, BUILD)
        elif fans.draws:
            self.explore_each(fans, depth, builds, BUILD)
            if self.best < WIN:
                self.explore_each(fans, depth, next_home(fans.left), HOME)
                self.explore_each(fans, depth, fitting(fans.tops) & fans.left & ~fans.tops, BUILD)
        else:
            at_best: RelaxedState = play_relaxed(fans, RelaxedState(fans.left, fans.tops, 0), -1)
            if self.value(fans, at_best.left) > self.best:
                self.explore_each(fans, depth, builds, BUILD)

    def explore_each(
        self, fans: ConstFansPtr, depth: cython.int, cards: uint64_t, way: cython.int
    ) -> None:
        while cards and self.best <= WIN:
            card: cython.int = highest_bit(cards)
            cards ^= ONE << card
            after: Fans = fans[0]
            self.path[depth] = way + card
            self.make_move(cython.address(after), way + card)
            self.explore(cython.address(after), depth + 1)

    def value(self, fans: ConstFansPtr, left: uint64_t) -> cython.int:
        """The value of ending this deal with these cards left. A draw unspent earns a bonus."""
        count: cython.int = count_bits(left)
        if not count:
            return WIN + fans.draws
        if not fans.shuffles:
            return 2 * (CARDS - count) + fans.draws
        alike: cython.double = 0
        suit: cython.int
        for suit in range(RANK):
            alike += count_bits(left >> suit & CLUBS) * count_bits(left >> suit & CLUBS)
        alike /= count * count
        term: cython.p_double = self.odds[fans.draws]
        log_odds: cython.double = term[count % FAN] + term[3] * count + term[4] * sqrt(count)
        log_odds += (term[5] + term[6] * count) * alike
        return WIN // 2 + cython.cast(cython.int, PER_LOG_ODDS * log_odds)

    # Playouts.

    def offer_moves(self, state: AnyState) -> None:
        fans: ConstFansPtr = cython.cast(ConstFansPtr, state)
        homes: uint64_t = next_home(fans.left) & fans.tops
        if homes or not fans.left:
            self.offer_each(homes & -homes, HOME, GOING_HOME)
            return
        builds: uint64_t = fitting(fans.tops) & fans.tops & ~fans.bottoms
        self.offer_each(builds & safe_builds(fans), BUILD, SAFE_BUILD)
        self.offer_each(builds & ~safe_builds(fans), BUILD, OTHER_BUILD)
        if fans.shuffles:
            self.offer(SHUFFLING, 0)
        elif fans.draws and not builds:
            self.offer_draws(fans)

    def offer_each(self, cards: uint64_t, way: cython.int, score: cython.int) -> None:
        while cards:
            self.offer(way + lowest_bit(cards), score)
            cards &= cards - 1

    def offer_draws(self, fans: ConstFansPtr) -> None:
        """Each by how many cards it seems to free."""
        cards: uint64_t = (next_home(fans.left) | fitting(fans.tops)) & fans.left & ~fans.tops
        while cards:
            bit: uint64_t = cards & -cards
            cards ^= bit
            reach: RelaxedState = play_relaxed(
                fans, RelaxedState(fans.left, fans.tops | bit, bit), lowest_bit(bit)
            )
            way: cython.int = HOME if bit & next_home(fans.left) else BUILD
            self.offer_each(bit, way, EACH_CARD_FREED * count_bits(fans.left ^ reach.left))

    def make_move(self, state: AnyState, move: int32_t) -> None:
        fans: FansPtr = cython.cast(FansPtr, state)
        if move == SHUFFLING:
            self.solver.reshuffle(fans)
            return
        lift(fans, move % HOME)
        if move < HOME:
            lay(fans, move, move + RANK)

    def final_value(self, state: AnyState) -> cython.int:
        return 0 if cython.cast(ConstFansPtr, state).left else WIN
