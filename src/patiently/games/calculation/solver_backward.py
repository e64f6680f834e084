"""Calculation played backwards from the win, which proves most losses far sooner.

A spoilt game fails at its end, where the forward search arrives only after trying every beginning.
Here cards come back off the foundations, kings first. They are numbered as they arrive. A *table
card* returns to where it lies now, after those beneath it. A *stock card* goes on a wastepile whose
top is an earlier card, or in an empty cell, and returns to the stock once no later card is at home.
Until then it matters only by its *mark*, the next later card at home.

In the *easier game* the stock cards still at home need no place. Those of a rank are then alike,
as the latest may as well come back first. What is lost in that game is lost in the real one.
"""

import cython
from cython.cimports.libc.stdint import int32_t, int64_t, uint8_t, uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.patiently.engine.search.depth_first import AnyState, DepthFirstSearch
from cython.cimports.patiently.engine.search.machine import count_bits, highest_bit, lowest_bit
from cython.cimports.patiently.engine.search.meter import BudgetMeter
from cython.cimports.patiently.engine.search.position_set import PositionSet
from cython.cimports.patiently.games.calculation.solver_backward import (
    MAX_PLACES,
    PILES,
    Easier,
    Rewound,
)

from patiently.core.cards import Card
from patiently.core.moves import DEAL, Move, carry
from patiently.core.position import HAND, STOCK, Position
from patiently.engine.search.types import Budget
from patiently.games.calculation.rules import SEQUENCES, WASTEPILES, Calculation
from patiently.games.common.building import FOUNDATIONS

Rewounds = cython.typedef(cython.pointer[Rewound])
Easiers = cython.typedef(cython.pointer[Easier])

NO_PLACE = cython.declare(cython.int, MAX_PLACES)  # moves are coded as in the forward search
ONE = cython.declare(uint64_t, 1)
TOP_BITS = cython.declare(uint64_t, 0x8888888888888888)  # for comparing all the counts at once
MAX_MOVES = 4 * 4 * MAX_PLACES


class BackwardSearch(DepthFirstSearch):
    def __init__(
        self, rules: Calculation, position: Position, budget: Budget, meter: BudgetMeter = None
    ) -> None:
        super().__init__(rules, position, budget)
        self.meter = meter or self.meter
        places = WASTEPILES + rules.cells
        self.places = len(places)
        self.solvable = PositionSet(self.meter, 2 + PILES)
        self.unsolvable = PositionSet(self.meter, 2 + PILES)
        words = 2 + len(places)
        first = cython.cast(Rewounds, self.start_state(cython.sizeof(Rewound), words, MAX_MOVES))
        row: list[Card] = []
        for at, place in enumerate(places):
            self.own[at] = ((ONE << len(position[place])) - 1) << len(row)
            row += position[place]
        self.table = (ONE << len(row)) - 1
        row += [*position[HAND], *reversed(position[STOCK])]
        first.home = (ONE << len(row)) - 1
        for at, card in enumerate(row):
            self.of_rank[card.rank] |= ONE << at
            self.as_count[at] = ONE << 4 * card.rank
        for at, pile in enumerate(FOUNDATIONS):
            for steps, rank in enumerate(SEQUENCES[pile][len(position[pile]) :], 1):
                first.steps[at], self.ranks[at][steps] = steps, rank

    def is_won(self, state: AnyState) -> cython.bint:
        return not cython.cast(Rewounds, state).home

    def key_of(self, state: AnyState, key: cython.pointer[uint64_t]) -> None:
        """The wastepiles that have all their table cards are alike, so are sorted."""
        memcpy(key, state, 8 * self.key_words)
        marks: cython.pointer[uint64_t] = cython.cast(Rewounds, key).marks
        place: cython.int
        other: cython.int
        for place in range(PILES):
            for other in range(place):
                if marks[other] > marks[place] and not key[0] & (self.own[place] | self.own[other]):
                    marks[other], marks[place] = marks[place], marks[other]

    def expand(self, state: AnyState) -> None:
        now: Rewounds = cython.cast(Rewounds, state)
        if not self.wins_easier_game(now):
            return
        first: int64_t = self.entry_count
        foundation: cython.int
        for foundation in range(4):
            cards: uint64_t = now.home & self.of_rank[self.ranks[foundation][now.steps[foundation]]]
            # The last card of a rank has one foundation, so comes back at once if that is free.
            if count_bits(cards) == 1:
                if self.take_back(now, foundation, lowest_bit(cards)):
                    self.entry_count = first
                    self.take_back(now, foundation, lowest_bit(cards))
                    return
                continue
            while cards:
                self.take_back(now, foundation, lowest_bit(cards))
                cards &= cards - 1

    def take_back(self, now: Rewounds, foundation: cython.int, card: cython.int) -> cython.bint:
        """Offer each place for a card. If one is in no other card's way, only that, and say so."""
        child: Rewound = now[0]
        bit: uint64_t = ONE << card
        child.home ^= bit
        child.steps[foundation] -= 1
        later: uint64_t = child.home >> card << card
        mark: uint64_t = later & ~(later - 1)
        place: cython.int
        for place in range(self.places):
            moved: uint64_t = now.marks[place] ^ bit | mark
            child.marks[place] = self.needed_marks(
                child.home, place, moved if now.marks[place] & bit else now.marks[place]
            )
        if bit & self.table:
            place = 0
            while not self.own[place] & bit:
                place += 1
            if now.marks[place] or now.home & self.own[place] & (bit - 1):
                return False
            self.offer(cython.address(child), foundation, card, place)
            return True
        if not later:
            self.offer(cython.address(child), foundation, card, NO_PLACE)
            return True
        for place in range(PILES):
            marks: uint64_t = self.needed_marks(child.home, place, child.marks[place] | mark)
            if now.marks[place] < 2 * bit and marks == child.marks[place]:
                self.offer(cython.address(child), foundation, card, place)
                return True
        tried_a_cell: cython.bint = False  # of those that no table card returns to, which are alike
        for place in range(self.places):
            if place < PILES and now.marks[place] >= 2 * bit:
                continue
            if place >= PILES:
                if now.marks[place] or self.own[place] & ~now.home:
                    continue
                if tried_a_cell and not self.own[place]:
                    continue
                tried_a_cell |= not self.own[place]
            child.marks[place] ^= mark
            self.offer(cython.address(child), foundation, card, place)
            child.marks[place] ^= mark
        return False

    def needed_marks(self, home: uint64_t, place: cython.int, marks: uint64_t) -> uint64_t:
        """A mark on the earliest stock card stops only table cards from joining a wastepile."""
        stock: uint64_t = home & ~self.table
        return marks if place >= PILES or home & self.own[place] else marks & (stock - 1) & stock

    def offer(
        self, child: Rewounds, foundation: cython.int, card: cython.int, place: cython.int
    ) -> None:
        """Those that leave the most places for the cards to come are tried first."""
        cost: int32_t = 10 * count_bits(child.home & self.table)
        at: cython.int
        for at in range(PILES):
            if child.marks[at]:
                earlier: uint64_t = child.home & ((ONE << highest_bit(child.marks[at])) - 1)
                cost += 3 * count_bits(earlier & ~self.table)
                cost += 4 * count_bits(earlier & self.own[at])
        self.add_child(child, card | foundation << 8 | place << 16, cost)

    def decode_line(self, codes: list[int]) -> list[Move]:
        names = dict(enumerate(WASTEPILES + self.rules.cells)) | {NO_PLACE: HAND}
        plays = [(code & 255, FOUNDATIONS[code >> 8 & 255], names[code >> 16]) for code in codes]
        places = {card: place for card, _, place in plays}
        line, dealt = [], count_bits(self.table)
        for card, foundation, place in reversed(plays):
            while dealt <= card:
                line += [DEAL] if dealt == card else [DEAL, carry(HAND, places[dealt])]
                dealt += 1
            line.append(carry(place, foundation))
        if self.position[HAND]:
            line.remove(DEAL)
        return line

    # The easier game.

    def wins_easier_game(self, now: Rewounds) -> cython.bint:
        easier = cython.declare(Easier)
        easier.table, easier.spare = now.home & self.table, self.count_ranks(now.home & ~self.table)
        memcpy(easier.steps, now.steps, 8)
        place: cython.int
        for place in range(PILES):
            easier.awaited[place] = 0
            if now.marks[place] and now.home & self.own[place]:
                lowest: cython.int = lowest_bit(now.marks[place])
                easier.awaited[place] = self.count_ranks(now.home >> lowest << lowest)
        key: cython.pointer[uint64_t] = cython.address(easier.table)
        if self.solvable.has(key):
            return True
        if self.unsolvable.has(key):
            return False
        # Most losses show in one or two wastepiles alone, which take far less searching.
        size: cython.int
        piles: cython.int
        for size in range(1, PILES):
            for piles in range(1 << PILES):
                if count_bits(piles) == size and not self.can_finish_piles(easier, piles):
                    self.unsolvable.add(key)
                    return False
        return self.can_finish(cython.address(easier))

    def can_finish_piles(self, now: Easier, piles: cython.int) -> cython.bint:
        """With the table cards of the other wastepiles counted as stock cards."""
        awaited: uint64_t = 0
        others: uint64_t = 0
        place: cython.int
        for place in range(PILES):
            if not piles >> place & 1:
                others |= now.table & self.own[place]
                now.awaited[place] = 0
            awaited |= now.awaited[place]
        if not awaited:
            return True
        now.table ^= others
        now.spare += self.count_ranks(others)
        return self.can_finish(cython.address(now))

    def count_ranks(self, cards: uint64_t) -> uint64_t:
        counts: uint64_t = 0
        while cards:
            counts += self.as_count[lowest_bit(cards)]
            cards &= cards - 1
        return counts

    def can_finish(self, now: Easiers) -> cython.bint:
        """Once the budget is gone it says no to everything."""
        if not now.table:
            return True
        if self.is_deadlocked(now):
            return False
        key: cython.pointer[uint64_t] = cython.address(now.table)
        if self.solvable.has(key):
            return True
        if self.unsolvable.has(key) or not self.meter.count_position():
            return False
        if self.has_winning_step(now):
            self.solvable.add(key)
            return True
        self.unsolvable.add(key)
        return False

    def has_winning_step(self, now: Easiers) -> cython.bint:
        """A stock card that no wastepile awaits is never better than a table card that is ready.

        So a rank with no table card left, or with only such a one, needs no alternative.
        """
        ready: uint64_t = 0
        awaited: uint64_t = 0
        at: cython.int
        for at in range(self.places):
            cards: uint64_t = now.table & self.own[at]
            if at < PILES and now.awaited[at]:
                awaited |= now.awaited[at]
            else:
                ready |= cards & ~(cards - 1)
        first: cython.int = 0
        end: cython.int = 4
        foundation: cython.int
        for foundation in range(4):
            rank: cython.int = self.ranks[foundation][now.steps[foundation]]
            cards = now.table & self.of_rank[rank]
            is_plain: cython.bint = not (cards & (cards - 1 | ~ready) or awaited >> 4 * rank & 15)
            if rank and (not cards or is_plain):
                first, end = foundation, foundation + 1
        for foundation in range(first, end):
            rank = self.ranks[foundation][now.steps[foundation]]
            child: Easier = now[0]
            child.steps[foundation] -= 1
            cards = ready & self.of_rank[rank]
            tries_stock: cython.bint = not cards or awaited >> 4 * rank & 15 != 0
            while cards:
                child.table = now.table ^ ONE << lowest_bit(cards)
                cards &= cards - 1
                if self.can_finish(cython.address(child)):
                    return True
            if tries_stock and now.spare >> 4 * rank & 15:
                child.table, child.spare = now.table, now.spare - (ONE << 4 * rank)
                for at in range(PILES):
                    if child.awaited[at] >> 4 * rank & 15:
                        child.awaited[at] -= ONE << 4 * rank
                if self.can_finish(cython.address(child)):
                    return True
        return False

    def is_deadlocked(self, now: Easiers) -> cython.bint:
        """Whether a table card stays at home even if one card may serve every foundation."""
        steps = cython.declare(uint8_t[4])
        memcpy(steps, now.steps, 4)
        left: uint64_t = now.table
        reached: uint64_t = 0  # the cards of each rank that a foundation has shown
        passed: uint64_t = 0
        before: uint64_t = 0
        at: cython.int
        while left and left != before:
            before = left
            for at in range(4):
                while steps[at]:
                    rank: cython.int = self.ranks[at][steps[at]]
                    reached |= self.of_rank[rank]
                    if not (now.spare >> 4 * rank & 15 or self.of_rank[rank] & (now.table ^ left)):
                        break
                    steps[at] -= 1
                    passed += ONE << 4 * rank
            for at in range(self.places):
                if at >= PILES or ((passed | TOP_BITS) - now.awaited[at]) & TOP_BITS == TOP_BITS:
                    unreached: uint64_t = left & self.own[at] & ~reached
                    left &= ~(self.own[at] & (unreached - 1) & ~unreached)
        return left != 0
