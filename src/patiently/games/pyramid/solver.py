"""Pyramid. The cards left are one word, and every move takes some, so the search has no loops.

The waste and the stock are one row, the *talon*, in the order that they are dealt. A cursor marks
the next card to be turned, so the top of the waste is the last card left before it. Turning is no
move: a talon card is taken the first time that it shows, since the stock can be turned later as
well. For the same reason, cards that lose from some point in the stock lose from any later one.
A talon king can be taken whenever it is in the way, so it is left out.

Each position is first tried in an easier game, in which the talon is a *pool* with every card
free. That game has few positions, and what is lost there is lost.
"""

import cython
from cython.cimports.libc.stdint import int64_t, uint64_t
from cython.cimports.patiently.engine.search.depth_first import DepthFirstSearch, Outcome
from cython.cimports.patiently.engine.search.machine import highest_bit, lowest_bit
from cython.cimports.patiently.games.pyramid.solver import State

from patiently.core.cards import KING, RANKS
from patiently.core.moves import Move
from patiently.core.position import STOCK, WASTE, Position
from patiently.engine.search.bounds import OutOfBoundsError
from patiently.engine.search.types import Budget
from patiently.games.pyramid.rules import COVERED_BY, PYRAMID, Pyramid
from patiently.games.pyramid.solver_moves import line_taking

Words = cython.typedef(cython.pointer[uint64_t])

# Bits 0 to 27 are the pyramid and 28 to 51 the talon. A move is two bit numbers; a king's, twice.
TALON = cython.declare(cython.int, 28)
ONE = cython.declare(uint64_t, 1)
PEAK = cython.declare(uint64_t, (ONE << TALON) - 1)

# A note is a set of cards and a byte: the earliest time they lost at, or their fate with a pool.
POOLED = cython.declare(uint64_t, ONE << 52)
NO_NOTE = cython.declare(cython.int, 255)
FIRST_NOTE_BITS = cython.declare(cython.int, 10)
MOST_NOTE_BITS = cython.declare(cython.int, 21)  # to move more would hold up a cancel
GOLDEN = cython.declare(uint64_t, 0x9E3779B97F4A7C15)


def _over(pile: str) -> set[str]:
    """A card and all that must go before it is free."""
    return {pile}.union(*map(_over, COVERED_BY[pile]))


def _bits(piles: set[str]) -> int:
    return sum(1 << PYRAMID.index(pile) for pile in piles)


_OVER = {pile: _over(pile) for pile in PYRAMID}
COVERS = tuple(_bits(set(COVERED_BY[pile])) for pile in PYRAMID)
NEVER_FREE_WITH = tuple(
    _bits(_OVER[pile] | {under for under in PYRAMID if pile in _OVER[under]}) for pile in PYRAMID
)


class PyramidSolver(DepthFirstSearch):
    def __init__(self, rules: Pyramid, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        if any(not position[pile] and position.count(COVERED_BY[pile]) for pile in PYRAMID):
            raise OutOfBoundsError("a card has gone from beneath another")
        self.begin(8, 1, 0)
        row = [*map(position.top, PYRAMID), *position[WASTE], *reversed(position[STOCK])]
        ranks = {at: card.rank for at, card in enumerate(row) if card}
        of_rank = [0] * (len(RANKS) + 1)
        for at, rank in ranks.items():
            if at < TALON or rank != KING:
                of_rank[rank] |= 1 << at
        for at, rank in ranks.items():
            self.alike[at] = of_rank[rank]
            self.families[at] = of_rank[rank] | of_rank[13 - rank]
            self.partners[at] = of_rank[13 - rank] & (~NEVER_FREE_WITH[at] if at < TALON else PEAK)
        self.covers = COVERS
        self.kings = of_rank[KING]
        self.most_redeals = rules.redeals
        left: uint64_t = sum(of_rank)
        cursor: cython.int = TALON + len(position[WASTE])
        self.start = State(left, left, cursor, position.redeals)

    def plan(self) -> Outcome:
        if not self.grow_notes(FIRST_NOTE_BITS):
            return Outcome.SPENT
        outcome: Outcome = self.explore(self.start, 0)
        self.meter.give_back(self.notes, 8 << self.note_bits)
        self.notes = cython.NULL
        return self.keep_line(self.path) if outcome == Outcome.WON else outcome

    # The real game.

    @cython.final
    def explore(self, state: State, depth: cython.int) -> Outcome:
        if not state.left & PEAK:
            self.line_length = depth
            return Outcome.WON
        if state.redeals == self.most_redeals:
            state = self.without_buried(state)
        waste: uint64_t = state.left & ~PEAK & ((ONE << state.cursor) - 1)
        top: uint64_t = ONE << highest_bit(waste) if waste else 0
        time: cython.int = 64 * state.redeals + highest_bit(waste | 1)
        if self.recall(state.left) <= time:
            return Outcome.LOST
        if not self.clears(state.pooled):
            return Outcome.LOST
        if not self.meter.spend():
            return Outcome.SPENT
        self.note(state.left, time)  # early, but these cards cannot recur before they have lost

        # A card that can go in only one way may as well go now: that can only uncover others.
        free: uint64_t = self.free_in(state.left)
        wanted: uint64_t = 0
        rest: uint64_t = free
        one: cython.int
        while rest:
            one = lowest_bit(rest)
            rest &= rest - 1
            others: uint64_t = state.left & self.partners[one]
            if self.kings & (ONE << one):
                return self.take(state, one, one, depth)
            if others & (free | top) and not others & (others - 1):
                return self.take(state, one, lowest_bit(others), depth)
            wanted |= others

        # In the order that they can be had: free cards, this pass's, and the next one's.
        buried: uint64_t = wanted & waste & ~top if state.redeals < self.most_redeals else 0
        rest = wanted & (free | top | ~(PEAK | waste))
        while rest or buried:
            if not rest:
                rest, buried = buried, 0
                state.redeals += 1
            other: cython.int = lowest_bit(rest)
            rest &= rest - 1
            if other >= TALON:
                state.cursor = other
            others = free & self.partners[other] & ((ONE << other) - 1)
            while others:
                one = highest_bit(others)
                others ^= ONE << one
                outcome: Outcome = self.take(state, one, other, depth)
                if outcome != Outcome.LOST:
                    return outcome
        return Outcome.LOST

    @cython.final
    def take(self, state: State, one: cython.int, other: cython.int, depth: cython.int) -> Outcome:
        self.path[depth] = 64 * one + other
        return self.explore(self.without(self.without(state, one), other), depth + 1)

    @cython.final
    def without(self, state: State, card: cython.int) -> State:
        state.left &= ~(ONE << card)
        if card >= TALON:
            card = highest_bit(state.pooled & self.alike[card])
        state.pooled &= ~(ONE << card)
        return state

    @cython.final
    def without_buried(self, state: State) -> State:
        """In the last pass, a waste card with no partner stays for good, as do all beneath it."""
        waste: uint64_t = state.left & ~PEAK & ((ONE << state.cursor) - 1)
        buried: cython.bint = False
        while waste:
            card: cython.int = highest_bit(waste)
            waste ^= ONE << card
            buried = buried or not state.left & self.partners[card]
            if buried:
                state = self.without(state, card)
        return state

    @cython.final
    def free_in(self, left: uint64_t) -> uint64_t:
        free: uint64_t = 0
        rest: uint64_t = left & PEAK
        while rest:
            card: cython.int = lowest_bit(rest)
            rest &= rest - 1
            if not left & self.covers[card]:
                free |= ONE << card
        return free

    # The game with a pool.

    @cython.final
    def clears(self, pooled: uint64_t) -> cython.bint:
        """Whether the pyramid can be cleared. Once the budget is gone, it is taken that it can."""
        if not pooled & PEAK:
            return True
        answer: cython.int = self.recall(pooled | POOLED)
        if answer == NO_NOTE:
            answer = not self.meter.spend() or self.any_pair_clears(pooled)
            self.note(pooled | POOLED, answer)
        return answer

    @cython.final
    def any_pair_clears(self, pooled: uint64_t) -> cython.bint:
        rest: uint64_t = pooled & PEAK & ~self.kings
        one: cython.int
        while rest:
            one = lowest_bit(rest)
            family: uint64_t = pooled & self.families[one]
            if not self.pairs_off(family):
                return False
            rest &= ~family

        free: uint64_t = self.free_in(pooled)
        if free & self.kings:
            return self.clears(pooled & ~(free & self.kings))
        while free:
            one = highest_bit(free)
            free ^= ONE << one
            rest = free & self.partners[one]
            if pooled & self.partners[one] & ~PEAK:
                rest |= ONE << highest_bit(pooled & self.partners[one])
            while rest:
                other: cython.int = lowest_bit(rest)
                rest &= rest - 1
                if self.clears(pooled ^ (ONE << one) ^ (ONE << other)):
                    return True
        return False

    @cython.final
    def pairs_off(self, cards: uint64_t) -> cython.bint:
        """Whether each of these that is in the pyramid can have a partner to itself."""
        if not cards & PEAK:
            return True
        one: cython.int = lowest_bit(cards)
        others: uint64_t = cards & self.partners[one]
        while others:
            if self.pairs_off(cards ^ (ONE << one) ^ (ONE << lowest_bit(others))):
                return True
            others &= others - 1
        return False

    # The notes. Each has one slot, and may be written over, which costs only repeated work.

    @cython.final
    def slot(self, key: uint64_t) -> Words:
        return self.notes + ((key ^ (key >> 25)) * GOLDEN >> (64 - self.note_bits))

    @cython.final
    def recall(self, key: uint64_t) -> cython.int:
        note: uint64_t = self.slot(key)[0]
        return note & 255 if note >> 8 == key else NO_NOTE

    @cython.final
    def note(self, key: uint64_t, value: uint64_t) -> None:
        self.slot(key)[0] = (key << 8) | value
        self.note_count += 1
        if 2 * self.note_count == 1 << self.note_bits and self.note_bits < MOST_NOTE_BITS:
            self.grow_notes(self.note_bits + 1)

    @cython.final
    def grow_notes(self, bits: cython.int) -> cython.bint:
        notes: Words = cython.cast(Words, self.meter.take(8 << bits))
        if not notes:
            return False
        old: Words = self.notes
        size: int64_t = 1 << self.note_bits if old else 0
        at: int64_t
        self.notes, self.note_bits = notes, bits
        for at in range(size):
            if old[at]:
                self.slot(old[at] >> 8)[0] = old[at]
        self.meter.give_back(old, 8 * size)
        return True

    def real_line(self, codes: list[int]) -> list[Move]:
        return line_taking(self.position, [divmod(code, 64) for code in codes])
