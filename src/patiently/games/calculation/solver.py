"""Calculation. The search chooses the order in which cards go home, and places them in hindsight.

Cards are numbered as they arrive: those already on the table, then the stock. A card that is dealt
and not played just *waits*. Only when it goes home is it given a *place*, the wastepile or cell
where it turns out to have been. No later card that still waits can have been on that wastepile,
nor any that waits in that cell, so each place keeps the set of cards to which it is still `open`.
A card already on the table is one to which only its own place is open.

A beam search of these positions finds most wins. It takes turns with the backward search, which is
complete.
"""

import cython
from cython.cimports.libc.stdint import int32_t, int64_t, uint8_t, uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.patiently.engine.search.beam import BeamSearch
from cython.cimports.patiently.engine.search.depth_first import AnyState, Outcome
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.engine.search.position_set import PositionSet
from cython.cimports.patiently.games.calculation.solver import State
from cython.cimports.patiently.games.calculation.solver_backward import (
    MAX_PLACES,
    PILES,
    BackwardSearch,
)

from patiently.core.moves import Move
from patiently.core.position import HAND, STOCK, Position
from patiently.engine.search.types import Budget
from patiently.games.calculation.rules import SEQUENCES, WASTEPILES, Calculation
from patiently.games.common.building import FOUNDATIONS

States = cython.typedef(cython.pointer[State])

# A move is three bytes: the card, its foundation, and its place or FROM_HAND.
FROM_HAND = cython.declare(cython.int, MAX_PLACES)
ALL_FOUNDATIONS = cython.declare(cython.int, 0b1111)
ONE = cython.declare(uint64_t, 1)
MAX_MOVES = 4 * 4 * MAX_PLACES
FULL = cython.declare(cython.int, 13)
FIRST_WIDTH = cython.declare(cython.int, 8)
MAX_WIDTH = cython.declare(cython.int, 100_000)
BACKWARD_SHARE = cython.declare(cython.int, 4)  # positions for each one of the beam's
BACKWARD_TURN = cython.declare(cython.int, 1000)  # positions, before it starts in a new order
NOISE = cython.declare(cython.int, 20)


class CalculationSolver(BeamSearch):
    def __init__(self, rules: Calculation, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        places = WASTEPILES + rules.cells
        row = [card for place in places for card in position[place]]
        row += [*position[HAND], *reversed(position[STOCK])]
        self.places = len(places)
        self.clearable, self.blocked = PositionSet(self.meter, 1), PositionSet(self.meter, 1)
        self.backward = BackwardSearch(rules, position, budget, self.meter)
        words = 2 + len(places)
        first = cython.cast(States, self.start_state(cython.sizeof(State), words, MAX_MOVES))
        first.left, first.dealt = (ONE << len(row)) - 1, position.count(places)
        self.placed = (ONE << first.dealt) - 1
        of_rank = dict.fromkeys(SEQUENCES["f1"], 0)
        for at, card in enumerate(row):
            of_rank[card.rank] |= 1 << at
        for at, pile in enumerate(FOUNDATIONS):
            first.heights[at] = len(position[pile])
            for height, rank in enumerate(SEQUENCES[pile]):
                self.fits[at][height] = of_rank[rank]
        bottom = 0
        for at, place in enumerate(places):
            end = bottom + len(position[place])
            first.open[at] = (first.left & ~self.placed) | ((1 << end) - (1 << bottom))
            for number in range(bottom, end):
                self.covers[number] = (1 << end) - (2 << number)
            bottom = end

    def search(self) -> Outcome:
        width: cython.int = FIRST_WIDTH
        outcome: Outcome = Outcome.PAUSED
        while outcome == Outcome.PAUSED:
            before: int64_t = self.meter.positions
            outcome = self.beam_search(width)
            if outcome == Outcome.PAUSED:
                outcome = self.search_backward(BACKWARD_SHARE * (self.meter.positions - before))
            width = min(3 * width, MAX_WIDTH)
        # Once the budget is gone, `can_clear` says no to everything.
        return (
            Outcome.OUT_OF_BUDGET if outcome == Outcome.LOST and self.meter.exhausted else outcome
        )

    def search_backward(self, positions: int64_t) -> Outcome:
        end: int64_t = self.meter.positions + positions
        outcome: Outcome = Outcome.PAUSED
        while outcome == Outcome.PAUSED and self.meter.positions < end:
            outcome = self.backward.depth_first(BACKWARD_TURN, NOISE)
        if outcome != Outcome.WON:
            return outcome
        line: cython.pointer[int32_t] = self.allocate_line(self.backward.line_length)
        if not line:
            return Outcome.OUT_OF_BUDGET
        codes = cython.cast(cython.pointer[int32_t], self.backward.line.items)
        at: int64_t
        for at in range(self.line_length):
            line[at] = codes[self.line_length - 1 - at]
        return Outcome.WON

    def is_won(self, state: AnyState) -> cython.bint:
        return not cython.cast(States, state).left

    def key_of(self, state: AnyState, key: cython.pointer[uint64_t]) -> None:
        """The wastepiles in sorted order, and likewise the cells: their names do not matter."""
        memcpy(key, state, 8 * self.key_words)
        places: cython.pointer[uint64_t] = cython.cast(States, key).open
        vacated: uint64_t = cython.cast(States, key).vacated
        cython.cast(States, key).vacated = 0
        place: cython.int
        for place in range(self.places):
            places[place] |= (vacated >> place) << 63
            at: cython.int = place
            while at and at != PILES and places[at - 1] > places[at]:
                places[at - 1], places[at] = places[at], places[at - 1]
                at -= 1

    def expand(self, state: AnyState) -> None:
        now: States = cython.cast(States, state)
        foundation: cython.int
        place: cython.int
        if self.play_safely(now):
            return
        for foundation in range(4):
            cards: uint64_t = now.left & self.fits[foundation][now.heights[foundation]]
            while cards:
                card: cython.int = lowest_bit(cards)
                cards &= cards - 1
                # Dealing uncovers nothing, so it can wait until a card is wanted from the stock.
                if card >= now.dealt:
                    self.offer(now, foundation, card, FROM_HAND)
                    continue
                for place in range(self.places):
                    # A card need never lie free through a deal while its foundation wants it.
                    if now.unchanged >> foundation & 1 and not now.vacated >> place & 1:
                        continue
                    if now.open[place] >> card & 1 and not self.is_dominated(now, card, place):
                        self.offer(now, foundation, card, place)

    def play_safely(self, now: States) -> cython.bint:
        """The last card of a rank has one place to go, and goes at once if it excludes no other."""
        foundation: cython.int
        place: cython.int
        for foundation in range(4):
            cards: uint64_t = now.left & self.fits[foundation][now.heights[foundation]]
            if not cards or cards & (cards - 1) or cards >> now.dealt:
                continue
            card: cython.int = lowest_bit(cards)
            for place in range(self.places):
                if now.open[place] & (cards | self.excluded(now, card, place)) == cards:
                    self.offer(now, foundation, card, place)
                    return True
        return False

    def excluded(self, now: States, card: cython.int, place: cython.int) -> uint64_t:
        """The cards that cannot have been in a place if this one now leaves it."""
        waiting: uint64_t = (ONE << now.dealt) - 1
        return waiting >> card << card if place < PILES else waiting

    def is_dominated(self, now: States, card: cython.int, place: cython.int) -> cython.bint:
        """Whether another place of its kind would end the same, and had less to lose."""
        kept: uint64_t = ~self.excluded(now, card, place)
        this_open: uint64_t = now.open[place]
        other: cython.int
        for other in range(self.places):
            other_open: uint64_t = now.open[other]
            if (
                (other < PILES) == (place < PILES)
                and other_open >> card & 1
                and other_open & kept == this_open & kept
                and not other_open & ~this_open
                and (other_open != this_open or other < place)
            ):
                return True
        return False

    def offer(
        self, now: States, foundation: cython.int, card: cython.int, place: cython.int
    ) -> None:
        child: States = cython.cast(
            States, self.add_child(now, card | foundation << 8 | place << 16, 0)
        )
        child.left ^= ONE << card
        child.heights[foundation] += 1
        if place == FROM_HAND:
            child.dealt, child.unchanged, child.vacated = card + 1, ALL_FOUNDATIONS, 0
        else:
            child.vacated |= 1 << place
            child.open[place] &= ~self.excluded(now, card, place)
        child.unchanged &= ~(1 << foundation)
        if not child.unchanged:
            child.vacated = 0
        placeable: uint64_t = 0
        at: cython.int
        for at in range(self.places):
            child.open[at] &= child.left
            placeable |= child.open[at]
        if placeable == child.left and self.can_clear(child.left & self.placed, child.heights):
            self.set_child_cost(self.estimate_cost(child))
        else:
            self.remove_child()

    def estimate_cost(self, state: States) -> int32_t:
        """Higher with fewer places for the waiting cards, more cards dealt, uneven foundations."""
        one: uint64_t = 0  # the cards to which at least so many places are open
        two: uint64_t = 0
        three: uint64_t = 0
        four: uint64_t = 0
        at: cython.int
        for at in range(self.places):
            four |= three & state.open[at]
            three |= two & state.open[at]
            two |= one & state.open[at]
            one |= state.open[at]
        unevenness: cython.int = 0
        for at in range(4):
            unevenness += state.heights[at] * state.heights[at]
        # The weights were found by trial. Kings are the last to go, so they need choices longest.
        return (
            8 * count_bits(one ^ two)
            + 4 * count_bits(one ^ three)
            + 3 * count_bits(one ^ four)
            + 6 * count_bits((one ^ two) & self.fits[0][FULL - 1])
            + 4 * count_bits(state.left & self.placed)
            + 10 * state.dealt
            + unevenness // 2
        )

    def can_clear(self, cards: uint64_t, heights: cython.pointer[uint8_t]) -> cython.bint:
        """Whether these cards on the table could go home if all the rest were always at hand."""
        if not cards:
            return True
        key: uint64_t = cards
        foundation: cython.int
        for foundation in range(4):
            key = key << 4 | heights[foundation]
        if self.clearable.has(cython.address(key)):
            return True
        if self.blocked.has(cython.address(key)) or not self.meter.count_position():
            return False
        found: cython.bint = False
        for foundation in range(4):
            fits: uint64_t = self.fits[foundation][heights[foundation]]
            if not fits:
                continue
            spare: cython.bint = self.still_needed(fits, heights) > count_bits(fits & cards)
            heights[foundation] += 1
            rest: uint64_t = fits & cards
            while rest and not found:
                card: cython.int = lowest_bit(rest)
                rest &= rest - 1
                if not cards & self.covers[card]:
                    found = self.can_clear(cards ^ (ONE << card), heights)
            if spare and not found:
                found = self.can_clear(cards, heights)
            heights[foundation] -= 1
            # With none of this rank on the table, the step cost nothing: no other can do better.
            if found or not fits & cards:
                break
        if found:
            self.clearable.add(cython.address(key))
        else:
            self.blocked.add(cython.address(key))
        return found

    def still_needed(self, rank: uint64_t, heights: cython.pointer[uint8_t]) -> cython.int:
        """How many foundations have yet to take a rank, given as the set of its cards."""
        count: cython.int = 0
        foundation: cython.int
        height: cython.int
        for foundation in range(4):
            for height in range(heights[foundation], FULL):
                count += self.fits[foundation][height] == rank
        return count

    def decode_line(self, codes: list[int]) -> list[Move]:
        return self.backward.decode_line(codes[::-1])
