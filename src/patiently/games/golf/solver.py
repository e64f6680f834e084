"""Golf, swept a round at a time. A *round* is the run played on one card from the stock.

Suits do not matter, so the columns are known by their seven heights, which are *numbered* as the
digits of one small integer. A *lie* holds a byte for each column (its height, and the rank of its
top card) and an eighth for the rank last played. A *rest* is a lie from which the next card may
be turned. Unless dealing is strict, a card played from the same heights in an earlier round was
no worse, since the stock can always be turned; so no play is made twice in the whole sweep.
A *tally* counts the cards of each rank, in four bits.
"""

import cython
from cython.cimports.libc.stdint import int32_t, uint8_t, uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.patiently.engine.search.depth_first import DepthFirstSearch, Outcome
from cython.cimports.patiently.engine.search.machine import lowest_bit
from cython.cimports.patiently.games.golf.solver import Lie

from patiently.core.cards import ACE, KING, RANKS
from patiently.core.moves import DEAL, Move, carry
from patiently.core.position import STOCK, Position
from patiently.engine.search.types import Budget
from patiently.games.golf.rules import COLUMNS, FOUNDATION, Golf

Bytes = cython.typedef(cython.pointer[uint8_t])
Numbers = cython.typedef(cython.pointer[int32_t])

EACH = cython.declare(uint64_t, 0x01010101010101)  # a 1 in every column's byte
GATHER = cython.declare(uint64_t, 0x0102040810204080)  # moves those 1s into the top byte
ONE = cython.declare(uint64_t, 1)
BYTE = cython.declare(uint64_t, 255)
LAST_PLAYED = cython.declare(cython.int, 56)
KINGS = cython.declare(cython.int, 13)
NO_RANK = 15
TURN = cython.declare(cython.int, 7)  # as a move; the others are columns
RESTED = cython.declare(cython.int, 128)  # as a mark; the others are the columns played from
CLOSE = cython.declare(cython.int, 3)  # cards behind the best rest
ANY = cython.declare(cython.int, 35)

MOVES = (*(carry(column, FOUNDATION) for column in COLUMNS), DEAL)


class GolfSolver(DepthFirstSearch):
    def __init__(self, rules: Golf, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        self.start_state(8, 1, 0)
        self.strict = rules.options["strict"] == "on"
        self.rounds = 1 + len(position[STOCK])
        *_, top = position[FOUNDATION]
        for at, card in enumerate([top, *reversed(position[STOCK])]):
            self.turned[at] = card.rank
        for at in reversed(range(self.rounds)):
            self.to_come[at] = self.to_come[at + 1] + (ONE << (4 * self.turned[at]))
        stride = 1
        for at, column in enumerate(COLUMNS):
            for height, card in enumerate(position[column], 1):
                self.shown[at][height] = (16 * height + card.rank) << (8 * at)
                self.tallies[at][height] = self.tallies[at][height - 1] + (ONE << (4 * card.rank))
            self.strides[at] = stride
            self.start.columns |= self.shown[at][len(position[column])]
            stride *= len(position[column]) + 1
        self.start.number = stride - 1

        kings = rules.options["kings"]
        self.wraps, self.dead_kings = kings == "wrap", kings == "dead"
        for rank in RANKS:
            higher, lower = rank + 1, rank - 1 or NO_RANK
            if self.wraps:
                higher, lower = rank % KING + ACE, rank - 1 or KING
            elif self.dead_kings and rank == KING:
                lower = NO_RANK
            self.higher[rank], self.lower[rank] = higher * EACH, lower * EACH

    def decode_line(self, codes: list[int]) -> list[Move]:
        return [MOVES[code] for code in codes]

    def search(self) -> Outcome:
        outcome: Outcome = Outcome.OUT_OF_BUDGET
        if self.grow_buffer(cython.address(self.marks), self.start.number + 1):
            outcome = self.sweep(CLOSE)  # finds most wins, and proves nothing
            if outcome == Outcome.LOST:
                outcome = self.sweep(ANY)
        self.free_buffer(cython.address(self.lies))
        self.free_buffer(cython.address(self.rests))
        self.free_buffer(cython.address(self.marks))
        return outcome

    def sweep(self, slack: cython.int) -> Outcome:
        """Play every round, from the rests that have at most `slack` more cards than the best."""
        if not (
            self.grow_buffer(cython.address(self.lies), cython.sizeof(Lie))
            and self.grow_buffer(cython.address(self.rests), 4)
        ):
            return Outcome.OUT_OF_BUDGET
        memset(self.marks.items, 0, self.start.number + 1)
        self.lie(0)[0] = self.start
        cython.cast(Numbers, self.rests.items)[0] = 0
        self.lie_count = self.rest_count = 1
        fewest: cython.int = ANY
        round: cython.int
        at: int32_t
        for round in range(self.rounds):
            first: int32_t = self.lie_count
            self.round_starts[round] = first
            if not (self.meter.check_limits() and self.play_round(round, fewest + slack)):
                return Outcome.OUT_OF_BUDGET
            for at in range(first, self.lie_count):
                fewest = min(fewest, cards_in(self.lie(at).columns))
                if not fewest:
                    return self.keep_lies(at, round)
            if self.strict:
                self.clear_marks(first)
        return Outcome.LOST

    def play_round(self, round: cython.int, most: cython.int) -> cython.bint:
        """Turn a card onto each rest of at most so many cards. False if the budget is gone."""
        marks: Bytes = cython.cast(Bytes, self.marks.items)
        rests: Numbers = cython.cast(Numbers, self.rests.items)
        at: int32_t = self.lie_count
        rank: cython.int = self.turned[round]
        kept: int32_t = 0
        each: int32_t
        lie: Lie
        for each in range(self.rest_count):
            lie = self.lie(rests[each])[0]
            if cards_in(lie.columns) > most or not self.has_homes(lie.columns, round):
                continue
            if not self.play_from(rests[each], rank):
                return False
            if not (self.strict and self.playable(lie.columns, rank)):
                marks[lie.number] |= RESTED
                rests[kept], kept = rests[each], kept + 1

        while at < self.lie_count:
            lie = self.lie(at)[0]
            rank = lie.columns >> LAST_PLAYED
            if not (self.meter.count_position() and self.play_from(at, rank)):
                return False
            must_play: cython.bint = self.strict and self.playable(lie.columns, rank)
            if not (must_play or marks[lie.number] & RESTED):
                if not self.grow_buffer(cython.address(self.rests), 4 * (kept + 1)):
                    return False
                marks[lie.number] |= RESTED
                cython.cast(Numbers, self.rests.items)[kept] = at
                kept += 1
            at += 1
        self.rest_count = kept
        return True

    def has_homes(self, columns: uint64_t, round: cython.int) -> cython.bint:
        """Whether each card left can have a card of its own to go on, in whatever order."""
        left: uint64_t = 0
        at: cython.int
        for at in range(7):
            left += self.tallies[at][(columns >> (8 * at + 4)) & 7]
        homes: uint64_t = left + self.to_come[round]
        if self.dead_kings:
            homes &= (ONE << (4 * KINGS)) - 1
        elif self.wraps:  # kings and aces count at both ends, which errs on the side of hope
            homes |= (homes >> (4 * KINGS)) | ((homes & 0xF0) << (4 * KINGS))
        # Going up, each rank uses the homes below it first, since no later rank can.
        below: cython.int = homes & 15
        level: cython.int = (homes >> 4) & 15
        for _ in range(KINGS):
            left, homes = left >> 4, homes >> 4
            wanting: cython.int = left & 15
            above: cython.int = (homes >> 4) & 15
            above -= max(0, wanting - below)
            if above < 0:
                return False
            below, level = level, above
        return True

    def play_from(self, at: int32_t, rank: cython.int) -> cython.bint:
        """Add a lie for each play on this rank that is new. False if there is no room."""
        lie: Lie = self.lie(at)[0]
        mark: Bytes = cython.cast(Bytes, self.marks.items) + lie.number
        plays: cython.int = self.playable(lie.columns, rank) & ~mark[0]
        if not plays:
            return True
        room: cython.longlong = (self.lie_count + 7) * cython.sizeof(Lie)
        if room > self.lies.size and not self.grow_buffer(cython.address(self.lies), room):
            return False
        mark[0] |= plays
        while plays:
            column: cython.int = lowest_bit(plays)
            plays &= plays - 1
            top: uint64_t = (lie.columns >> (8 * column)) & BYTE
            columns: uint64_t = (lie.columns & (BYTE * EACH)) ^ (top << (8 * column))
            columns |= self.shown[column][(top >> 4) - 1] | ((top & 15) << LAST_PLAYED)
            self.lie(self.lie_count)[0] = Lie(columns, lie.number - self.strides[column], at)
            self.lie_count += 1
        return True

    def playable(self, columns: uint64_t, rank: cython.int) -> cython.int:
        """A bit for each column whose top goes on this rank."""
        fifteens: uint64_t = 15 * EACH
        # Adding 15 carries out of every rank but the one that the exclusive or has made 0.
        not_higher: uint64_t = ((columns ^ self.higher[rank]) & fifteens) + fifteens
        not_lower: uint64_t = ((columns ^ self.lower[rank]) & fifteens) + fifteens
        return ((~(not_higher & not_lower) >> 4) & EACH) * GATHER >> 56

    def lie(self, at: int32_t) -> cython.pointer[Lie]:
        return cython.cast(cython.pointer[Lie], self.lies.items) + at

    def clear_marks(self, first: int32_t) -> None:
        """Forget the round whose lies begin here."""
        marks: Bytes = cython.cast(Bytes, self.marks.items)
        at: int32_t
        for at in range(first, self.lie_count):
            marks[self.lie(at).number] = marks[self.lie(self.lie(at).parent).number] = 0
        for at in range(self.rest_count):
            marks[self.lie(cython.cast(Numbers, self.rests.items)[at]).number] = 0

    def keep_lies(self, last: int32_t, round: cython.int) -> Outcome:
        length: cython.int = cards_in(self.start.columns) + round
        codes: Numbers = self.allocate_line(length)
        if not codes:
            return Outcome.OUT_OF_BUDGET
        while length:
            length -= 1
            if last < self.round_starts[round]:
                codes[length], round = TURN, round - 1
            else:
                parent: int32_t = self.lie(last).parent
                codes[length] = lowest_bit(self.lie(last).columns ^ self.lie(parent).columns) // 8
                last = parent
        return Outcome.WON


def cards_in(columns: uint64_t) -> cython.int:
    return (((columns >> 4) & (7 * EACH)) * EACH >> 48) & BYTE
