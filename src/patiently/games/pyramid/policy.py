"""Pyramid's hints: moves are tried in sampled deals until the stock has been seen, then solved.

The cards are numbered as the solver numbers them. Its easier game, in which every card of the
stock and the waste is free, does not depend on their order, so a hint may fairly consult it: a
playout never takes a pair that loses even that game.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

import cython
from cython.cimports.libc.stdint import int32_t, uint64_t
from cython.cimports.patiently.engine.hints.sampling import WIN, AnyState, SamplingPolicy
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.pyramid.policy import Cards, PlayoutState, Solver

from patiently.core.cards import KING
from patiently.core.moves import DEAL, carry, pair
from patiently.core.position import OUT, STOCK, WASTE
from patiently.engine.hints.plan import Drawback, Plan
from patiently.engine.hints.view import PlayerView
from patiently.engine.search.types import Budget
from patiently.games.pyramid.reasons import plan_for_line, plan_for_move, useful_moves
from patiently.games.pyramid.rules import PYRAMID

StatePtr = cython.typedef(cython.pointer[PlayoutState])

PLAYOUTS, GRADING_NOISE = 2000, 200
BUDGET = Budget(seconds=inf, positions=300_000)
CACHE_BITS = 13
GRADING_FACTOR = 6  # wins are rare with one pass, so a grade takes this many times the games
# A pair's score, where turning the stock is 0. Found by a random search for the most wins.
WEIGHTS = {
    "from_waste": 18,
    "in_pyramid": 10,
    "last_pass": 11,  # for a waste card that the next turn would bury
    "uncovered": 21,  # for each card that it frees
    "beneath": 4,  # for each card that it holds down
    "spare": 20,  # for each partner that its cards have in the stock and the waste
    "rival": -5,  # for each other card of the pyramid that could use the waste card
}

ONE = cython.declare(uint64_t, 1)
TALON = cython.declare(cython.int, len(PYRAMID))  # the number of its first card
IN_PYRAMID = cython.declare(uint64_t, (ONE << TALON) - 1)
DEALING = cython.declare(cython.int, -1)  # as a move; the others are two cards, or a king twice
NEAR_MISS = cython.declare(cython.int, WIN // 8)
BENEATH = tuple((place + 1) * (row - place + 1) - 1 for row in range(7) for place in range(row + 1))


class PyramidPolicy(SamplingPolicy):
    def __init__(self, view: PlayerView) -> None:
        super().__init__(view)
        start = cython.cast(
            StatePtr, self.init_state(cython.sizeof(PlayoutState), PLAYOUTS, 0, GRADING_NOISE)
        )
        self.solver = Solver(self.rules, self.position, BUDGET)
        self.weights, self.beneath, self.unseen = WEIGHTS, BENEATH, len(view.unseen)
        start.cards = self.solver.start
        start.cards.cursor -= TALON
        for card in (*self.position[WASTE], *reversed(self.position[STOCK])):
            start.talon[start.in_talon] = TALON + start.in_talon
            if card.rank == KING:
                self.talon_kings |= ONE << (TALON + start.in_talon)
            start.in_talon += 1

    def plans(self) -> list[Plan]:
        moves = useful_moves(self.view)
        if len(moves) < 2:
            return [plan_for_move(self.view, move) for move in moves]
        line = () if self.unseen else Solver(self.rules, self.position, BUDGET).run().line
        best = [plan_for_line(self.view, line)] if line else self.plans_by_trials()
        named = {plan.moves[0] for plan in best}
        # Where a playout would deal, it leaves out only the pairs that lose the easier game.
        untried = Drawback.NO_WIN_FOUND if DEAL in named else Drawback.LOWER_SCORE
        if any(move.target == OUT for move in named):  # a king
            untried = Drawback.FIRST_IS_SAFE
        drawback = Drawback.FIRST_WINS if line else untried
        rest = [
            plan_for_move(self.view, m).with_drawback(drawback) for m in moves if m not in named
        ]
        return [plan for plan in best if plan.moves[0] in moves] + rest

    def plans_by_trials(self) -> list[Plan]:
        with solver_cache(self):
            if not self.may_clear(self.solver.start):
                self.playouts_per_hint //= 10  # only the score is at stake
            return SamplingPolicy.plans(self)

    def win_rate(self, games: cython.int) -> float:
        if not self.solver.max_redeals:
            games *= GRADING_FACTOR
        with solver_cache(self):
            return SamplingPolicy.win_rate(self, games)

    def plan_for(self, move: int) -> Plan:
        if move == DEALING:
            return plan_for_move(self.view, DEAL)
        one, other = (PYRAMID[card] if card < TALON else WASTE for card in divmod(move, 64))
        return plan_for_move(self.view, carry(one, OUT) if one == other else pair(one, other))

    def shuffle_unseen(self, state: AnyState) -> None:
        game = cython.cast(StatePtr, state)
        self.shuffle(game.talon + game.in_talon - self.unseen, self.unseen)

    def offer_moves(self, state: AnyState) -> None:
        game = cython.cast(StatePtr, state)
        left: uint64_t = game.cards.left
        if not left & IN_PYRAMID:
            return
        free: uint64_t = self.solver.free_in(left)
        shown: uint64_t = free
        if game.cards.cursor:
            shown |= ONE << game.talon[game.cards.cursor - 1]
        if shown & (self.solver.kings | self.talon_kings):
            self.offer(65 * lowest_bit(shown & (self.solver.kings | self.talon_kings)), 0)
            return
        rest: uint64_t = free
        while rest:
            one: cython.int = lowest_bit(rest)
            rest &= rest - 1
            partners: uint64_t = left & self.solver.partners[one]
            if partners & shown and not partners & (partners - 1):  # it can go in no other way
                self.offered_count = 0
                self.offer(64 * one + lowest_bit(partners), 0)
                return
            partners &= shown & ~((ONE << one) - 1)
            while partners:
                other: cython.int = lowest_bit(partners)
                partners &= partners - 1
                after: Cards = self.solver.without(self.solver.without(game.cards, one), other)
                if not self.may_clear(game.cards) or self.may_clear(after):
                    self.offer(64 * one + other, self.score(game, free, one, other))
        redeals: cython.int = self.solver.max_redeals - game.cards.redeals
        if game.cards.cursor < game.in_talon or (game.in_talon and redeals):
            self.offer(DEALING, 0)

    def score(
        self, state: StatePtr, free: uint64_t, one: cython.int, other: cython.int
    ) -> cython.int:
        left: uint64_t = state.cards.left & ~(ONE << one) & ~(ONE << other)
        spares: uint64_t = self.solver.partners[one]
        score: cython.int = self.weights.beneath * self.beneath[one]
        if other < TALON:
            score += self.weights.in_pyramid + self.weights.beneath * self.beneath[other]
            spares |= self.solver.partners[other]
        else:
            score += self.weights.from_waste
            score += self.weights.rival * count_bits(left & self.solver.partners[other])
            if state.cards.redeals == self.solver.max_redeals:
                score += self.weights.last_pass
        score += self.weights.spare * count_bits(left & spares & ~IN_PYRAMID)
        return score + self.weights.uncovered * count_bits(self.solver.free_in(left) & ~free)

    def may_clear(self, cards: Cards) -> cython.bint:
        return self.has_cache and self.solver.clears_with_pool(cards.pooled)

    def make_move(self, state: AnyState, move: int32_t) -> None:
        game = cython.cast(StatePtr, state)
        if move == DEALING:
            if game.cards.cursor < game.in_talon:
                game.cards.cursor += 1
            else:
                game.cards.cursor = 0
                game.cards.redeals += 1
            return
        one: cython.int = move >> 6
        other: cython.int = move & 63
        at: cython.int
        if one < TALON:  # the solver leaves out the talon's kings
            game.cards = self.solver.without(self.solver.without(game.cards, one), other)
        if other >= TALON:
            game.cards.cursor -= 1
            game.in_talon -= 1
            for at in range(game.cards.cursor, game.in_talon):
                game.talon[at] = game.talon[at + 1]

    def final_value(self, state: AnyState) -> cython.int:
        left: cython.int = count_bits(cython.cast(StatePtr, state).cards.left & IN_PYRAMID)
        return NEAR_MISS * (TALON - left) // TALON if left else WIN


@contextmanager
def solver_cache(policy: PyramidPolicy) -> Iterator[None]:
    """Give the solver a cache for a while. With no memory for it, playouts do without it."""
    solver: Solver = policy.solver
    policy.has_cache = solver.grow_cache(CACHE_BITS)
    try:
        yield
    finally:
        solver.meter.deallocate(solver.cache, 8 << solver.cache_bits)
        solver.cache, policy.has_cache = cython.NULL, False
    if solver.meter.interruption is not None:
        raise solver.meter.interruption
