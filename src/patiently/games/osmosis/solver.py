"""Osmosis. A position is one word: the cards left, the size of the waste, the order of the suits.

The search chooses the order of the suits first. From then on each card waits for a fixed set of
others, and a card that can be played stays so. Taking a reserve card therefore never hurts, and
is no move here: all that is left to find is an order in which to take the *talon*, which is the
waste and the stock as one row. Turning the stock is no move either.
"""

from itertools import permutations

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.patiently.engine.search.depth_first import AnyState, DepthFirstSearch, Outcome
from cython.cimports.patiently.engine.search.machine import count_bits, highest_bit, lowest_bit

from patiently.core.cards import Card, Suit
from patiently.core.moves import DEAL, Move, carry
from patiently.core.position import STOCK, WASTE, Position
from patiently.engine.search.types import Budget
from patiently.games.common.building import FOUNDATIONS
from patiently.games.osmosis.rules import RESERVES, Osmosis

# Bits 0 to 34 are the talon, and 35 to 50 the reserves, four to each and top first.
FIRST_RESERVE = cython.declare(cython.int, 35)
WASTE_SIZE = cython.declare(cython.int, 52)
ORDER = cython.declare(cython.int, 58)  # counted from 1, and 0 until it is chosen
ONE = cython.declare(uint64_t, 1)
CARDS = cython.declare(uint64_t, (ONE << WASTE_SIZE) - 1)
TALON = cython.declare(uint64_t, (ONE << FIRST_RESERVE) - 1)
FIRST_LIMIT = cython.declare(cython.int, 1000)  # positions
FRONT_LIMIT = cython.declare(cython.int, 50_000)
SHORTEST_FRONT = cython.declare(cython.int, 6)
LONGEST_FRONT = cython.declare(cython.int, 26)
NOISE = cython.declare(cython.int, 20)
DRAW = cython.declare(cython.int, 3)


class OsmosisSolver(DepthFirstSearch):
    def __init__(self, rules: Osmosis, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        self.cards = [*position[WASTE], *reversed(position[STOCK])]
        places = {card: at for at, card in enumerate(self.cards)}
        for at, reserve in enumerate(RESERVES):
            for depth, card in enumerate(reversed(position[reserve])):
                places[card] = FIRST_RESERVE + 4 * at + depth
        bits = {card[:2]: 1 << at for card, at in places.items()}
        left = sum(bits.values())

        base = position[FOUNDATIONS[0]][0].rank
        orders: list[tuple[Suit, ...]] = []
        for suits in _orders(position):
            above = dict(zip(suits, (suits[0], *suits), strict=False))  # the top row is its own
            order: cython.int = len(orders) + 1
            for (rank, suit, _), at in places.items():
                needs = bits.get((rank, above[suit]), 0) | bits.get((base, suit), 0)
                if at >= FIRST_RESERVE and (at - FIRST_RESERVE) % 4:
                    needs |= 1 << (at - 1)
                self.needs[order][at] = needs & ~(1 << at)
            # An order is lost if it cannot be finished even with the whole talon free.
            if not self.left_after(left, CARDS, order):
                orders.append(suits)
        self.orders = orders
        self.possible, self.talon = (2 << len(orders)) - 2, TALON
        first = cython.cast(cython.pointer[uint64_t], self.start_state(8, 1, FIRST_RESERVE))
        first[0] = left | (len(position[WASTE]) << WASTE_SIZE)

    def search(self) -> Outcome:
        outcome: Outcome = self.depth_first(FIRST_LIMIT, 0)
        if outcome != Outcome.PAUSED:
            return outcome
        possible: cython.int = self.possible
        order: cython.int
        for order in range(1, highest_bit(possible) + 1):
            outcome = self.search_fronts(order)
            if outcome == Outcome.OUT_OF_BUDGET:
                return outcome
            possible ^= (outcome == Outcome.LOST) << order
        self.seen.clear()
        self.possible, self.talon = possible, TALON
        return self.with_restarts(FIRST_LIMIT, NOISE)

    def search_fronts(self, order: cython.int) -> Outcome:
        """Look for a loss in easier games, where all but the front of the talon is free.

        The cards behind shift none of those in front. Taking one can show only the front's last
        card, and in the easier game the last card always shows.
        """
        size: cython.int
        self.possible = 1 << order
        for size in range(SHORTEST_FRONT, LONGEST_FRONT + 1, 4):
            self.seen.clear()
            self.talon = (ONE << size) - 1
            outcome: Outcome = self.depth_first(FRONT_LIMIT, 0)
            if outcome != Outcome.WON:
                return outcome
        return Outcome.PAUSED

    def is_won(self, state: AnyState) -> cython.bint:
        return not cython.cast(cython.pointer[uint64_t], state)[0] & CARDS

    def expand(self, state: AnyState) -> None:
        word: uint64_t = cython.cast(cython.pointer[uint64_t], state)[0]
        left: uint64_t = word & CARDS
        waste: cython.int = (word >> WASTE_SIZE) & 63
        order: uint64_t = word >> ORDER
        if not order:
            orders: cython.int = self.possible
            while orders:
                order = lowest_bit(orders)
                orders &= orders - 1
                ordered: uint64_t = word ^ left ^ self.left_after(left, ~self.talon, order)
                ordered |= order << ORDER
                self.add_child(cython.address(ordered), order, 0)
            return

        rest: uint64_t = left & self.talon
        size: cython.int = count_bits(rest)
        # With the waste in step, the last card is safe: no card lies behind it to be shifted,
        # and the one before it, which taking it would show, becomes the last and is always shown.
        if rest and not waste and not left & self.needs[order][highest_bit(rest)]:
            self.offer(left, highest_bit(rest), order, 0)
            return
        place: cython.int = 0
        while rest:
            card: cython.int = lowest_bit(rest)
            rest &= rest - 1
            place += 1
            if left & self.needs[order][card]:
                continue
            if place == size or (place >= waste and (place - waste) % DRAW == 0):
                self.offer(left, card, order, place - waste)
            elif place % DRAW == 0:
                self.offer(left, card, order, size - waste + place)

    def offer(self, left: uint64_t, card: cython.int, order: uint64_t, cost: cython.int) -> None:
        left = self.left_after(left ^ (ONE << card), ~self.talon, order)
        waste: uint64_t = count_bits(left & ((ONE << card) - 1))
        # A waste in step shows just what the next pass will, so it is as good as none.
        if waste % DRAW == 0 or not (left & self.talon) >> card:
            waste = 0
        word: uint64_t = left | (waste << WASTE_SIZE) | (order << ORDER)
        self.add_child(cython.address(word), card, cost)

    def left_after(self, left: uint64_t, free: uint64_t, order: cython.int) -> uint64_t:
        """The cards that remain once all of the free ones that can be played have been."""
        before: uint64_t = 0
        while left != before:
            before = left
            rest: uint64_t = left & free
            while rest:
                card: cython.int = lowest_bit(rest)
                rest &= rest - 1
                if not left & self.needs[order][card]:
                    left ^= ONE << card
        return left

    def decode_line(self, codes: list[int]) -> list[Move]:
        order, *taken = codes
        return real_moves(self.position, self.orders[order - 1], [self.cards[at] for at in taken])


def _orders(position: Position) -> list[tuple[Suit, ...]]:
    """Each order that the rows may yet have."""
    begun = [position[pile][0].suit for pile in FOUNDATIONS if position[pile]]
    return [(*begun, *rest) for rest in permutations(suit for suit in Suit if suit not in begun)]


@cython.wraparound(True)  # kernels are otherwise compiled without negative indexes
def real_moves(position: Position, suits: tuple[Suit, ...], taken: list[Card]) -> list[Move]:
    """The moves that take these talon cards in turn, and each reserve card as soon as it fits."""
    base = position[FOUNDATIONS[0]][0].rank
    rows = [{card.rank for card in position[pile]} for pile in FOUNDATIONS]
    reserves = {pile: list(position[pile]) for pile in RESERVES}
    talon, waste = [*position[WASTE], *reversed(position[STOCK])], len(position[WASTE])
    line = []

    def fits(card: Card) -> bool:
        row = suits.index(card.suit)
        return row == 0 or (card.rank in rows[row - 1] and (card.rank == base or bool(rows[row])))

    def play(pile: str, card: Card) -> None:
        rows[suits.index(card.suit)].add(card.rank)
        line.append(carry(pile, FOUNDATIONS[suits.index(card.suit)]))

    def play_reserves() -> None:
        while ready := [pile for pile, cards in reserves.items() if cards and fits(cards[-1])]:
            for pile in ready:
                play(pile, reserves[pile].pop())

    play_reserves()
    for card in taken:
        place = talon.index(card) + 1
        while waste != place:
            waste = min(waste + DRAW, len(talon)) if waste < len(talon) else 0
            line.append(DEAL)
        waste -= 1
        play(WASTE, talon.pop(waste))
        play_reserves()
    return line
