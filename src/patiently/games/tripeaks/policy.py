"""TriPeaks' hints: each card that can be played is tried in sampled deals.

A playout looks at every *run* of the cards that are face up, and starts the one that leaves the
cheapest peaks. Cards cost by their row, and more if few *holders* are left: cards that they can go
on. So does each unseen card that would take none. A *tally* counts each rank in four bits.
"""

import cython
from cython.cimports.libc.stdint import int32_t, uint8_t, uint64_t
from cython.cimports.patiently.engine.hints.sampling import WIN, AnyState, SamplingPolicy
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.tripeaks.policy import Peaks, State
from cython.cimports.patiently.games.tripeaks.solver import ROW, STOCK_SIZE, free_cards

from patiently.core.moves import DEAL, carry
from patiently.core.position import STOCK
from patiently.engine.hints.plan import Plan
from patiently.engine.hints.reasons import explained_plan
from patiently.engine.hints.view import PlayerView
from patiently.games.families.golf.rules import FOUNDATION
from patiently.games.tripeaks.places import PILES, cards_by_place
from patiently.games.tripeaks.reasons import reason_for_run

StatePtr = cython.typedef(cython.pointer[State])
StateIn = cython.typedef(cython.pointer[cython.const[State]])

PLAYOUTS, GRADING_NOISE = 1200, 300
# By the option `open`: off, then on.
WEIGHTS = {
    "tip": (-94, -88),
    "second_row": (75, 20),
    "third_row": (123, 112),
    "bottom_row": (182, 206),
    "free": (-86, -105),
    "turned_up": (-75, -11),  # a card that the run frees, and that may carry it on
    "late": (1, 6),  # for each card, and each that has been turned
    "demand": (155, 248),  # for each card, divided by its holders plus the slack
    "crowd": (43, 61),  # likewise, for each other card of its rank
    "neighbour": (75, 139),  # a holder that is face up, where an unseen one is 100
    "slack": (1, 1),
    "miss": (238, 167),  # times the share of the unseen cards that take no free card
    "link": (-43, -20),  # a free rank with a free neighbour above
}

ONE = cython.declare(uint64_t, 1)
ONES = cython.declare(uint64_t, 0x11111111111110)  # one of each rank, as a tally
TOP_ROW = cython.declare(uint64_t, 0x3FF)
KINGS = cython.declare(cython.int, 52)  # their place in a tally
TURN = cython.declare(cython.int, 63)  # as a move; the others are places
MARGIN = cython.declare(cython.int, 100)  # if dealing costs this much more, it is not tried
MOST_STEPS = cython.declare(cython.int, 200)  # in looking for the runs from one card
CLEARED = cython.declare(cython.int, -(1 << 20))  # as a cost
NEAR_MISS = cython.declare(cython.int, WIN // 4)


class TriPeaksPolicy(SamplingPolicy):
    def __init__(self, view: PlayerView) -> None:
        super().__init__(view)
        start = cython.cast(
            StatePtr, self.init_state(cython.sizeof(State), PLAYOUTS, 0, GRADING_NOISE)
        )
        is_open = self.rules.options["open"] == "on"
        self.weights = {name: pair[is_open] for name, pair in WEIGHTS.items()}
        cards: cython.int
        near: cython.int
        coming: cython.int
        for cards in range(1, 5):
            demand: cython.int = cards * (self.weights.demand + self.weights.crowd * (cards - 1))
            for near in range(9):
                for coming in range(9):
                    supply: cython.int = self.weights.neighbour * near + 100 * coming
                    self.rank_costs[cards][near][coming] = (
                        200 * demand // (self.weights.slack + supply)
                    )
        face_up: uint64_t = 0
        place: cython.int
        for place, card in cards_by_place(self.position).items():
            start.ranks[place] = card.rank
            start.peaks.left |= ONE << place
            start.unseen += ONE << 4 * start.ranks[place]
            if not self.position.top_is_down(PILES[place]):
                face_up |= ONE << place
        for card in self.position[STOCK]:
            start.stock[start.in_stock] = card.rank
            start.unseen += ONE << 4 * start.stock[start.in_stock]
            start.in_stock += 1
        self.turn_up(start, face_up)
        start.rank = self.position.top(FOUNDATION).rank

    def plan_for(self, move: int) -> Plan:
        start = cython.cast(StatePtr, self.start)
        length: cython.int = 0
        if move != TURN:
            self.steps_left = MOST_STEPS
            self.best_run(start, start.peaks, move, cython.address(length))
        real = DEAL if move == TURN else carry(PILES[move], FOUNDATION)
        return explained_plan(self.view, real, reason_for_run(self.view, real, length))

    def shuffle_unseen(self, state: AnyState) -> None:
        game = cython.cast(StatePtr, state)
        ranks = cython.declare(uint8_t[52])
        hidden: uint64_t = game.peaks.left & ~game.face_up
        count: cython.int = 0
        at: cython.int
        for at in range(1, 14):
            for _ in range(game.unseen >> 4 * at & 15):
                ranks[count] = at
                count += 1
        self.shuffle(ranks, count)
        for at in range(game.in_stock):
            game.stock[at] = ranks[at]
        while hidden:
            count -= 1
            game.ranks[lowest_bit(hidden)] = ranks[count]
            hidden &= hidden - 1

    def offer_moves(self, state: AnyState) -> None:
        game = cython.cast(StatePtr, state)
        cards: uint64_t = free_cards(game.peaks.left) & game.takes[game.rank]
        length: cython.int = 0
        if game.in_stock and game.peaks.left:
            self.offer(TURN, -self.cost(game, game.peaks) if cards else 0)
        while cards:
            place: cython.int = lowest_bit(cards)
            cards &= cards - 1
            self.steps_left = MOST_STEPS
            self.offer(place, -self.best_run(game, game.peaks, place, cython.address(length)))

    def offer_first_moves(self, state: AnyState) -> None:
        """To deal when a card could be played is seldom right, so luck in trials is not enough."""
        self.offer_moves(state)
        at: cython.int
        for at in range(1, self.offered_count):
            is_better: cython.bint = self.offered[at].score > self.offered[0].score + MARGIN
            if is_better and self.offered[0].move == TURN:
                self.offered_count -= 1
                self.offered[0] = self.offered[self.offered_count]
                return

    def make_move(self, state: AnyState, move: int32_t) -> None:
        game = cython.cast(StatePtr, state)
        if move == TURN:
            game.in_stock -= 1
            game.rank = game.stock[game.in_stock]
            game.unseen -= ONE << 4 * game.rank
        else:
            game.peaks, game.rank = self.without(game, game.peaks, move), game.ranks[move]
            self.turn_up(game, free_cards(game.peaks.left) & ~game.face_up)

    def final_value(self, state: AnyState) -> cython.int:
        left: cython.int = count_bits(cython.cast(StatePtr, state).peaks.left)
        return NEAR_MISS // left if left else WIN

    def turn_up(self, state: StatePtr, cards: uint64_t) -> None:
        state.face_up |= cards
        while cards:
            card: uint64_t = cards & -cards
            cards ^= card
            rank: cython.int = state.ranks[lowest_bit(card)]
            state.takes[rank - 1 if rank > 1 else 13] |= card
            state.takes[rank % 13 + 1] |= card
            state.unseen -= ONE << 4 * rank
            state.peaks.tally += ONE << 4 * rank
            if card & free_cards(state.peaks.left):
                state.peaks.free_tally += ONE << 4 * rank

    def without(self, state: StateIn, peaks: Peaks, place: cython.int) -> Peaks:
        freed: uint64_t = free_cards(peaks.left ^ ONE << place) & ~free_cards(peaks.left)
        freed &= state.face_up
        peaks.left ^= ONE << place
        peaks.tally -= ONE << 4 * state.ranks[place]
        peaks.free_tally -= ONE << 4 * state.ranks[place]
        while freed:
            peaks.free_tally += ONE << 4 * state.ranks[lowest_bit(freed)]
            freed &= freed - 1
        return peaks

    def best_run(
        self, state: StateIn, peaks: Peaks, place: cython.int, length: cython.pointer[cython.int]
    ) -> cython.int:
        """The cost after the best run that starts with this card. Also gives its length."""
        peaks = self.without(state, peaks, place)
        cards: uint64_t = free_cards(peaks.left) & state.takes[state.ranks[place]]
        best: cython.int = self.cost(state, peaks)
        further: cython.int = 0
        length[0] = 1
        while cards and best != CLEARED and self.steps_left:
            self.steps_left -= 1
            cost: cython.int = self.best_run(
                state, peaks, lowest_bit(cards), cython.address(further)
            )
            cards &= cards - 1
            if cost < best:
                best, length[0] = cost, 1 + further
        return best

    def cost(self, state: StateIn, peaks: Peaks) -> cython.int:
        """How bad it is to stop here."""
        left: uint64_t = peaks.left
        if not left:
            return CLEARED
        free: uint64_t = free_cards(left)
        cost: cython.int = self.weights.turned_up * count_bits(free & ~state.face_up)
        if not state.in_stock:
            return cost + 100 * count_bits(left)
        cost += self.weights.tip * count_bits(left & TOP_ROW)
        cost += self.weights.second_row * count_bits(left & TOP_ROW << ROW)
        cost += self.weights.third_row * count_bits(left & TOP_ROW << 2 * ROW)
        cost += self.weights.bottom_row * count_bits(left >> 3 * ROW)
        cost += self.weights.free * count_bits(free)
        cost += self.weights.late * count_bits(left) * (STOCK_SIZE - state.in_stock)
        near: uint64_t = holders(peaks.tally)
        coming: uint64_t = holders(state.unseen)
        taken: uint64_t = holders(peaks.free_tally)
        misses: cython.int = 0
        unseen: cython.int = 0
        at: cython.int
        for at in range(4, KINGS + 4, 4):
            cost += self.rank_costs[peaks.tally >> at & 15][near >> at & 15][coming >> at & 15]
            unseen += state.unseen >> at & 15
            misses += 0 if taken >> at & 15 else state.unseen >> at & 15
        ranks: uint64_t = (peaks.free_tally + 7 * ONES) >> 3 & ONES
        cost += self.weights.link * count_bits(ranks & (ranks >> 4 | ranks << KINGS - 4))
        return cost + self.weights.miss * misses // unseen


def holders(tally: uint64_t) -> uint64_t:
    """For each rank, how many of these cards it can go on."""
    return (tally << 4) + (tally >> 4) + (tally >> KINGS << 4) + ((tally & 0xF0) << KINGS - 4)
