"""Golf, searched a round at a time. A *round* is the run played on one card from the stock.

Suits do not matter, so the columns are known by their seven heights, which are *numbered* as the
digits of one small integer. A *node* holds a byte for each column (its height, and the rank of its
top card) and an eighth for the rank last played. A *run end* is a node from which the next card
may be turned. Unless dealing is strict, a card played from the same heights in an earlier round
was no worse, since the stock can always be turned; so no play is made twice in the whole search.
Cards are counted by rank in one word, with four bits for each rank.
"""

import cython
from cython.cimports.libc.stdint import int32_t, uint8_t, uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.patiently.engine.search.depth_first import DepthFirstSearch, Outcome
from cython.cimports.patiently.engine.search.machine import lowest_bit
from cython.cimports.patiently.games.golf.solver import Node

from patiently.core.cards import ACE, KING, RANKS
from patiently.core.moves import DEAL, Move, carry
from patiently.core.position import STOCK, Position
from patiently.engine.search.types import Budget
from patiently.games.golf.rules import COLUMNS, FOUNDATION, Golf

Bytes = cython.typedef(cython.pointer[uint8_t])
Numbers = cython.typedef(cython.pointer[int32_t])

ONES = cython.declare(uint64_t, 0x01010101010101)  # a 1 in every column's byte
GATHER = cython.declare(uint64_t, 0x0102040810204080)  # moves those 1s into the top byte
ONE = cython.declare(uint64_t, 1)
BYTE = cython.declare(uint64_t, 255)
LAST_PLAYED = cython.declare(cython.int, 56)
KINGS = cython.declare(cython.int, 13)
NO_RANK = 15
TURN = cython.declare(cython.int, 7)  # as a move; the others are columns
RUN_ENDED = cython.declare(cython.int, 128)  # as a mark; the others are the columns played from
SMALL_SLACK = cython.declare(cython.int, 3)  # cards behind the best run end
ALL_CARDS = cython.declare(cython.int, 35)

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
                self.column_bytes[at][height] = (16 * height + card.rank) << (8 * at)
                self.rank_counts[at][height] = self.rank_counts[at][height - 1] + (
                    ONE << (4 * card.rank)
                )
            self.strides[at] = stride
            self.start.columns |= self.column_bytes[at][len(position[column])]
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
            self.higher[rank], self.lower[rank] = higher * ONES, lower * ONES

    def decode_line(self, codes: list[int]) -> list[Move]:
        return [MOVES[code] for code in codes]

    def search(self) -> Outcome:
        outcome: Outcome = Outcome.OUT_OF_BUDGET
        if self.grow_buffer(cython.address(self.marks), self.start.number + 1):
            outcome = self.search_rounds(SMALL_SLACK)  # finds most wins, and proves nothing
            if outcome == Outcome.LOST:
                outcome = self.search_rounds(ALL_CARDS)
        self.free_buffer(cython.address(self.nodes))
        self.free_buffer(cython.address(self.run_ends))
        self.free_buffer(cython.address(self.marks))
        return outcome

    def search_rounds(self, slack: cython.int) -> Outcome:
        """Play every round, from the run ends with at most `slack` more cards than the best."""
        if not (
            self.grow_buffer(cython.address(self.nodes), cython.sizeof(Node))
            and self.grow_buffer(cython.address(self.run_ends), 4)
        ):
            return Outcome.OUT_OF_BUDGET
        memset(self.marks.items, 0, self.start.number + 1)
        self.node(0)[0] = self.start
        cython.cast(Numbers, self.run_ends.items)[0] = 0
        self.node_count = self.run_end_count = 1
        fewest: cython.int = ALL_CARDS
        round: cython.int
        at: int32_t
        for round in range(self.rounds):
            first: int32_t = self.node_count
            self.round_starts[round] = first
            if not (self.meter.check_limits() and self.play_round(round, fewest + slack)):
                return Outcome.OUT_OF_BUDGET
            for at in range(first, self.node_count):
                fewest = min(fewest, cards_in(self.node(at).columns))
                if not fewest:
                    return self.store_nodes(at, round)
            if self.strict:
                self.clear_marks(first)
        return Outcome.LOST

    def play_round(self, round: cython.int, max_cards: cython.int) -> cython.bint:
        """Turn a card onto each run end of at most `max_cards`. False if the budget is gone."""
        marks: Bytes = cython.cast(Bytes, self.marks.items)
        run_ends: Numbers = cython.cast(Numbers, self.run_ends.items)
        at: int32_t = self.node_count
        rank: cython.int = self.turned[round]
        kept: int32_t = 0
        each: int32_t
        node: Node
        for each in range(self.run_end_count):
            node = self.node(run_ends[each])[0]
            if cards_in(node.columns) > max_cards or not self.has_targets(node.columns, round):
                continue
            if not self.play_from(run_ends[each], rank):
                return False
            if not (self.strict and self.playable(node.columns, rank)):
                marks[node.number] |= RUN_ENDED
                run_ends[kept], kept = run_ends[each], kept + 1

        while at < self.node_count:
            node = self.node(at)[0]
            rank = node.columns >> LAST_PLAYED
            if not (self.meter.count_position() and self.play_from(at, rank)):
                return False
            must_play: cython.bint = self.strict and self.playable(node.columns, rank)
            if not (must_play or marks[node.number] & RUN_ENDED):
                if not self.grow_buffer(cython.address(self.run_ends), 4 * (kept + 1)):
                    return False
                marks[node.number] |= RUN_ENDED
                cython.cast(Numbers, self.run_ends.items)[kept] = at
                kept += 1
            at += 1
        self.run_end_count = kept
        return True

    def has_targets(self, columns: uint64_t, round: cython.int) -> cython.bint:
        """Whether each card left can have a card of its own to go on, in whatever order."""
        left: uint64_t = 0
        at: cython.int
        for at in range(7):
            left += self.rank_counts[at][(columns >> (8 * at + 4)) & 7]
        targets: uint64_t = left + self.to_come[round]
        if self.dead_kings:
            targets &= (ONE << (4 * KINGS)) - 1
        elif self.wraps:  # kings and aces count at both ends, which can only overestimate
            targets |= (targets >> (4 * KINGS)) | ((targets & 0xF0) << (4 * KINGS))
        # Going up, each rank uses the targets below it first, since no later rank can.
        below: cython.int = targets & 15
        level: cython.int = (targets >> 4) & 15
        for _ in range(KINGS):
            left, targets = left >> 4, targets >> 4
            wanting: cython.int = left & 15
            above: cython.int = (targets >> 4) & 15
            above -= max(0, wanting - below)
            if above < 0:
                return False
            below, level = level, above
        return True

    def play_from(self, at: int32_t, rank: cython.int) -> cython.bint:
        """Add a node for each play on this rank that is new. False if there is no room."""
        node: Node = self.node(at)[0]
        mark: Bytes = cython.cast(Bytes, self.marks.items) + node.number
        plays: cython.int = self.playable(node.columns, rank) & ~mark[0]
        if not plays:
            return True
        room: cython.longlong = (self.node_count + 7) * cython.sizeof(Node)
        if room > self.nodes.size and not self.grow_buffer(cython.address(self.nodes), room):
            return False
        mark[0] |= plays
        while plays:
            column: cython.int = lowest_bit(plays)
            plays &= plays - 1
            top: uint64_t = (node.columns >> (8 * column)) & BYTE
            columns: uint64_t = (node.columns & (BYTE * ONES)) ^ (top << (8 * column))
            columns |= self.column_bytes[column][(top >> 4) - 1] | ((top & 15) << LAST_PLAYED)
            self.node(self.node_count)[0] = Node(columns, node.number - self.strides[column], at)
            self.node_count += 1
        return True

    def playable(self, columns: uint64_t, rank: cython.int) -> cython.int:
        """A bit for each column whose top goes on this rank."""
        fifteens: uint64_t = 15 * ONES
        # Adding 15 carries out of every rank but the one that the exclusive or has made 0.
        not_higher: uint64_t = ((columns ^ self.higher[rank]) & fifteens) + fifteens
        not_lower: uint64_t = ((columns ^ self.lower[rank]) & fifteens) + fifteens
        return ((~(not_higher & not_lower) >> 4) & ONES) * GATHER >> 56

    def node(self, at: int32_t) -> cython.pointer[Node]:
        return cython.cast(cython.pointer[Node], self.nodes.items) + at

    def clear_marks(self, first: int32_t) -> None:
        """Forget the round whose nodes begin here."""
        marks: Bytes = cython.cast(Bytes, self.marks.items)
        at: int32_t
        for at in range(first, self.node_count):
            marks[self.node(at).number] = marks[self.node(self.node(at).parent).number] = 0
        for at in range(self.run_end_count):
            marks[self.node(cython.cast(Numbers, self.run_ends.items)[at]).number] = 0

    def store_nodes(self, last: int32_t, round: cython.int) -> Outcome:
        length: cython.int = cards_in(self.start.columns) + round
        codes: Numbers = self.allocate_line(length)
        if not codes:
            return Outcome.OUT_OF_BUDGET
        while length:
            length -= 1
            if last < self.round_starts[round]:
                codes[length], round = TURN, round - 1
            else:
                parent: int32_t = self.node(last).parent
                codes[length] = lowest_bit(self.node(last).columns ^ self.node(parent).columns) // 8
                last = parent
        return Outcome.WON


def cards_in(columns: uint64_t) -> cython.int:
    return (((columns >> 4) & (7 * ONES)) * ONES >> 48) & BYTE
