"""Osmosis's hints: look through the stock, then try each card that it can bring in sampled deals.

The waste and the stock are one row, the *talon*. Turning it is free, so a move here takes any
card that turning would show, or begins a row from a reserve; other reserve cards go at once.
Once no card is hidden the solver decides. A card is 16 times its suit plus its rank.

A card's value does not depend on how far the stock has been turned, and the nearest of the best
is chosen, so the choice holds all the way there.
"""

from functools import lru_cache
from math import inf

import cython
from cython.cimports.libc.stdint import int32_t, int64_t, uint8_t, uint64_t
from cython.cimports.libc.string import memmove
from cython.cimports.patiently.engine.hints.sampling import WIN, AnyState, SamplingPolicy
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.osmosis.policy import State

from patiently.core.position import STOCK, WASTE
from patiently.engine.hints.plan import Plan
from patiently.engine.hints.view import PlayerView
from patiently.engine.search.solver import game_solver
from patiently.engine.search.types import Budget
from patiently.games.common.building import FOUNDATIONS
from patiently.games.osmosis.plans import ranked_plans
from patiently.games.osmosis.rules import RESERVES

StatePtr = cython.typedef(cython.pointer[State])

SAMPLES, GRADING_NOISE = 250, 200
BUDGET = Budget(seconds=inf, positions=30_000)
# Found by a random search for the most wins in playouts.
WEIGHTS = {
    "late": 32,  # at the end of the talon, where it shifts no other card
    "in_step": -50,  # a third card, which the next pass would show again
    "choice": 33,  # for each card that could be taken next
    "stuck": -196,  # if there is none
    "frees_reserve": 38,
    "frees_talon": 16,
    "last_row": -42,  # for a card that no other waits for
    "new_row": -41,
    "row_from_reserve": 39,
    "row_on_top": 59,  # for each card of its suit on top of a reserve
    "row_buried": -26,  # and for each beneath
    "row_choice": 6,  # and for each in the talon that could follow it
}

ONE = cython.declare(uint64_t, 1)
SUIT = cython.declare(uint64_t, 0x3FFE)  # the clubs
EACH_SUIT = cython.declare(uint64_t, 0x0001000100010001)
THIRDS = cython.declare(uint64_t, 0x1249249249249249)
# As moves. The others are places in the talon.
RESERVE = cython.declare(cython.int, 40)
SEE_STOCK = cython.declare(cython.int, 50)
MOST_CHOICE = cython.declare(cython.int, 4)  # that is worth having
EACH_CARD_HOME = cython.declare(cython.int, WIN // 400)


class OsmosisPolicy(SamplingPolicy):
    def __init__(self, view: PlayerView) -> None:
        super().__init__(view)
        position = self.position
        start = cython.cast(
            StatePtr, self.init_state(cython.sizeof(State), SAMPLES, 0, GRADING_NOISE)
        )
        self.peek, self.weights = self.rules.options["peek"] == "on", WEIGHTS
        self.bases = EACH_SUIT << position[FOUNDATIONS[0]][0].rank
        for row in FOUNDATIONS:
            for rank, suit, _ in position[row]:
                self.send_home(start, 16 * suit + rank)
        for at, reserve in enumerate(RESERVES):
            start.heights[at] = len(position[reserve])
            for height, (rank, suit, _) in enumerate(position[reserve]):
                start.reserves[at][height] = 16 * suit + rank
        for rank, suit, _ in (*position[WASTE], *reversed(position[STOCK])):
            start.talon[start.size] = 16 * suit + rank
            start.in_talon |= ONE << start.talon[start.size]
            start.size += 1
        start.waste = len(position[WASTE])
        start.stock_seen = view.unseen.isdisjoint(position[STOCK])

    def plans(self) -> list[Plan]:
        return ranked_plans(self.view, value_after, can_be_won)

    def mean_value(self, source: str) -> float:
        """The mean result of playouts after the top card of the waste or a reserve is played."""
        waste = len(self.position[WASTE])
        move: int32_t = waste - 1 if source == WASTE else RESERVE + RESERVES.index(source)
        samples: int64_t = self.playouts_per_hint if self.view.unseen else 1
        seed: uint64_t = self.view.seed << 32
        with cython.nogil:
            total: int64_t = self.run_trials(move, seed, samples)
        self.check_overflow()
        return cython.cast(cython.double, total) / samples

    def shuffle_unseen(self, state: AnyState) -> None:
        """Only the reserves: no move is tried until the talon has been seen."""
        game = cython.cast(StatePtr, state)
        hidden = cython.declare(uint8_t[12])
        count: cython.int = 0
        pile: cython.int
        at: cython.int
        if self.peek:
            return
        for pile in range(4):
            for at in range(game.heights[pile] - 1):
                hidden[count] = game.reserves[pile][at]
                count += 1
        self.shuffle(hidden, count)
        for pile in range(4):
            for at in range(game.heights[pile] - 1):
                count -= 1
                game.reserves[pile][at] = hidden[count]

    def offer_moves(self, state: AnyState) -> None:
        game = cython.cast(StatePtr, state)
        if not game.stock_seen:
            self.offer(SEE_STOCK, 0)
            return
        fits: uint64_t = self.fitting(game)
        tops: uint64_t = 0
        at: cython.int
        for at in range(4):
            if game.heights[at]:
                tops |= ONE << game.reserves[at][game.heights[at] - 1]
        for at in range(4):
            if game.heights[at] and (fits >> game.reserves[at][game.heights[at] - 1]) & 1:
                card: cython.int = game.reserves[at][game.heights[at] - 1]
                score: cython.int = self.score_for_row(game, card, tops)
                self.offer(RESERVE + at, score + self.weights.row_from_reserve)
        places: uint64_t = places_shown(game.size, game.waste)
        while places:
            at = lowest_bit(places)
            places &= places - 1
            if (fits >> game.talon[at]) & 1:
                self.offer(at, self.score(game, at, fits, tops))

    def score(
        self, state: StatePtr, place: cython.int, fits: uint64_t, tops: uint64_t
    ) -> cython.int:
        card: cython.int = state.talon[place]
        score: cython.int = self.weights.late * (place + 1) // state.size
        score += self.weights.in_step * (place % 3 == 2)
        if (self.bases >> card) & 1:
            score += self.score_for_row(state, card, tops)
        home: uint64_t = state.home
        rows: uint8_t = state.rows
        self.send_home(state, card)
        freed: uint64_t = self.fitting(state) & ~fits
        score += self.weights.last_row * (state.rows == 4 and state.suits[3] == card >> 4)
        state.home, state.rows = home, rows

        choice: cython.int = 0
        places: uint64_t = places_shown(state.size - 1, place)
        while places:
            at: cython.int = lowest_bit(places)
            places &= places - 1
            choice += ((fits | freed) >> state.talon[at + (at >= place)]) & 1
        score += self.weights.choice * min(choice, MOST_CHOICE)
        score += self.weights.stuck * (not choice and not freed & tops)
        score += self.weights.frees_reserve * (freed & tops != 0)
        return score + self.weights.frees_talon * (freed & state.in_talon != 0)

    def score_for_row(self, state: StatePtr, card: cython.int, tops: uint64_t) -> cython.int:
        suit: uint64_t = SUIT << (card & 48)
        above: uint64_t = (state.home >> (16 * state.suits[state.rows - 1])) & SUIT
        return (
            self.weights.new_row
            + self.weights.row_on_top * count_bits(suit & tops)
            + self.weights.row_buried * count_bits(suit & ~(tops | state.in_talon))
            + self.weights.row_choice * count_bits((above << (card & 48)) & state.in_talon)
        )

    def fitting(self, state: StatePtr) -> uint64_t:
        """The cards that could go to the foundations, wherever they lie."""
        fits: uint64_t = self.bases
        above: uint64_t = SUIT
        row: cython.int
        for row in range(state.rows):
            fits |= above << (16 * state.suits[row])
            above = (state.home >> (16 * state.suits[row])) & SUIT
        return fits & ~state.home

    def make_move(self, state: AnyState, move: int32_t) -> None:
        game = cython.cast(StatePtr, state)
        if move == SEE_STOCK:
            game.stock_seen, game.waste = True, 0
        elif move >= RESERVE:
            game.heights[move - RESERVE] -= 1
            self.send_home(game, game.reserves[move - RESERVE][game.heights[move - RESERVE]])
        else:
            self.send_home(game, game.talon[move])
            game.in_talon ^= ONE << game.talon[move]
            game.size, game.waste = game.size - 1, move
            memmove(game.talon + move, game.talon + move + 1, game.size - move)
        self.play_reserves(game)

    def play_reserves(self, state: StatePtr) -> None:
        safe: uint64_t = self.fitting(state) & ~self.bases
        pile: cython.int = 0
        while pile < 4:
            height: cython.int = state.heights[pile]
            if height and (safe >> state.reserves[pile][height - 1]) & 1:
                state.heights[pile] -= 1
                state.home |= ONE << state.reserves[pile][height - 1]
                safe, pile = self.fitting(state) & ~self.bases, 0
            else:
                pile += 1

    def send_home(self, state: StatePtr, card: cython.int) -> None:
        state.home |= ONE << card
        if (self.bases >> card) & 1:
            state.suits[state.rows] = card >> 4
            state.rows += 1

    def final_value(self, state: AnyState) -> cython.int:
        home: cython.int = count_bits(cython.cast(StatePtr, state).home)
        return WIN if home == 52 else EACH_CARD_HOME * home


def places_shown(size: cython.int, waste: cython.int) -> uint64_t:
    """A bit for each place in the talon that comes to the top of the waste, now or next pass."""
    every: uint64_t = (ONE << size) - 1
    return (THIRDS << waste >> 1 | THIRDS << 2 | ONE << size >> 1) & every


# These are asked again at each turn of the stock on the way to a card.


@lru_cache(maxsize=64)
def value_after(view: PlayerView, source: str) -> float:
    return OsmosisPolicy(view).mean_value(source)


@lru_cache(maxsize=64)
def can_be_won(view: PlayerView) -> bool:
    search = game_solver(view.rules)
    if view.rules.won(view.position):
        return True
    return bool(search and search(view.rules, view.position, BUDGET).line)
