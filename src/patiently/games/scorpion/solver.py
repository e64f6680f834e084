"""Scorpion. A position is what each card lies on, and a few sets of cards as bits.

A card's number is four times its rank, from 0, plus its suit. A card is *built* if it lies on a
face-up card that it fits, or is a king in a space; any other is *loose*, and still lies where it
was dealt. *Twins* are the two cards of a rank and colour. Every move is for good except a
*swap*, which takes a built card from one twin to the other, or a king from space to space.

An uncovered card is always turned at once, even with `flip=manual`: that only adds to the moves.
"""

from collections.abc import Iterable

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.patiently.engine.search.depth_first import AnyState, DepthFirstSearch, Outcome
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.scorpion.solver import (
    CARDS,
    DEALT,
    NOTHING,
    SPACE,
    WIDTH,
    RelaxedState,
    Tableau,
)

from patiently.core.cards import Card, pack
from patiently.core.moves import DEAL, Move, carry, turn
from patiently.core.position import STOCK, Position
from patiently.engine.search.bounds import OutOfBoundsError
from patiently.engine.search.types import Budget
from patiently.games.common.building import FOUNDATIONS
from patiently.games.scorpion.rules import COLUMNS, Scorpion

State = cython.typedef(cython.pointer[Tableau])
StateIn = cython.typedef(cython.pointer[cython.const[Tableau]])

BY_NUMBER = sorted(pack())
TARGETS = COLUMNS + FOUNDATIONS
RANK = cython.declare(cython.int, 4)  # from a card to the next of its suit
ONE = cython.declare(uint64_t, 1)
PACK = cython.declare(uint64_t, 0xFFFFFFFFFFFFF)
CLUBS = cython.declare(uint64_t, 0x1111111111111)
KINGS = cython.declare(uint64_t, 0xF000000000000)

# A move is CARDS times the index of its target, plus the card; or it is DEALING.
DEALING = cython.declare(cython.int, -1)
MAX_MOVES = cython.declare(cython.int, 33)  # four kings to each column, four home, the deal

# What a move costs, and what is taken off for the card or space that it uncovers.
HOME_COST = cython.declare(cython.int, 10)
DEAL_COST = cython.declare(cython.int, 20)
SWAP_COST = cython.declare(cython.int, 60)
TURNS_UP = cython.declare(cython.int, 20)
EACH_FACE_DOWN = cython.declare(cython.int, 3)
TAKES_A_CARD = cython.declare(cython.int, 15)
GOES_HOME = cython.declare(cython.int, 10)
IS_A_SPACE = cython.declare(cython.int, 10)

FIRST_LIMIT = cython.declare(cython.int, 200)  # positions
MIN_NOISE = cython.declare(cython.int, 40)
MAX_NOISE = cython.declare(cython.int, 320)


def number(card: Card) -> int:
    return RANK * (card.rank - 1) + card.suit


class ScorpionSolver(DepthFirstSearch):
    def __init__(self, rules: Scorpion, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        if len(position[STOCK]) not in (0, DEALT):
            raise OutOfBoundsError("the stock is partly dealt")
        self.in_suit = rules.options["build"] == "suit"
        now: State = cython.cast(State, self.start_state(cython.sizeof(Tableau), 2, MAX_MOVES))
        now.swapped, now.may_deal = NOTHING, bool(position[STOCK])
        for column, name in enumerate(COLUMNS):
            cards, down = position.pile(name)
            now.tops[column] = SPACE + column
            for at, card in enumerate(map(number, cards)):
                self.lay(now, card, column)
                now.columns[column] |= ONE << card
                if at >= min(down, len(cards) - 1):
                    now.up |= ONE << card
                now.tops[column] = card
            now.left |= now.columns[column]
        for at, card in enumerate(map(number, reversed(position[STOCK]))):
            self.stock[at], now.under[card] = card, NOTHING
            self.stock_cards |= ONE << card
        now.left |= self.stock_cards

    def search(self) -> Outcome:
        """First a quick search, which may miss a win; if it does run out, a complete one."""
        self.quick = True
        outcome: Outcome = self.with_varied_restarts()
        if outcome != Outcome.LOST:
            return outcome
        self.quick = False
        self.seen.clear()
        return self.with_varied_restarts()

    def with_varied_restarts(self) -> Outcome:
        """A few deals are won only by an opening that looks bad, and that takes a lot of noise."""
        noise: cython.int = MIN_NOISE
        outcome: Outcome = self.depth_first(FIRST_LIMIT, 0)
        while outcome == Outcome.PAUSED:
            outcome = self.depth_first(FIRST_LIMIT + self.meter.positions // 256, noise)
            noise = 2 * noise if noise < MAX_NOISE else MIN_NOISE
        return outcome

    def is_won(self, state: AnyState) -> cython.bint:
        return not cython.cast(StateIn, state).left

    def key_of(self, state: AnyState, key: cython.pointer[uint64_t]) -> None:
        """Two bits a card, and where the stock fell or would fall. No other column's place matters.

        The quick search never swaps twice in a row, and forgets all swaps but the last.
        """
        now: StateIn = cython.cast(StateIn, state)
        landing: uint64_t = now.may_deal
        at: cython.int
        for at in range(DEALT):
            landing <<= 6
            if now.may_deal:
                landing |= now.tops[at]
            elif (now.loose & self.stock_cards) >> self.stock[at] & 1:
                landing |= now.under[self.stock[at]]
        second: uint64_t = now.on_second
        if self.quick:
            second = ONE << now.swapped & PACK
        key[0] = now.left & ~now.loose | landing >> 12 << CARDS
        key[1] = now.loose | second | landing << CARDS

    def expand(self, state: AnyState) -> None:
        now: StateIn = cython.cast(StateIn, state)
        ready: uint64_t = next_home(now.left) & top_cards(now)
        # Nothing can come to lie on an unneeded card, so it is only in the way. But until the deal
        # it may yet catch a card of the stock, and be the one means of carrying that elsewhere.
        if ready & self.unneeded(now) and (self.quick or not now.may_deal):
            self.offer_home(now, lowest_bit(ready & self.unneeded(now)), 0)
            return
        if self.is_hopeless(now):
            return
        while ready:
            card: cython.int = lowest_bit(ready)
            ready &= ready - 1
            self.offer_home(now, card, HOME_COST + self.cost_of_lifting(now, card))
        space_tried: cython.bint = False
        target: cython.int
        for target in range(WIDTH):
            # Spaces are all alike, but for those that the stock has yet to fall on.
            if not now.columns[target] and not (now.may_deal and target < DEALT):
                if space_tried:
                    continue
                space_tried = True
            self.offer_builds(now, target)
        if now.may_deal:
            self.offer_deal(now)

    def offer_home(self, now: StateIn, card: cython.int, cost: cython.int) -> None:
        move: cython.int = CARDS * (WIDTH + card % RANK) + card
        after: State = cython.cast(State, self.add_child(now, move, cost))
        after.left ^= lift(after, card, column_of(now, card))

    def offer_builds(self, now: StateIn, target: cython.int) -> None:
        cards: uint64_t = self.fitting(ONE << now.tops[target]) & now.left & now.up
        cards &= ~now.columns[target]
        if not now.columns[target] and not now.may_deal:
            cards &= now.loose  # after the deal, a king that changes spaces changes nothing
        if self.quick and now.swapped != NOTHING:
            cards &= now.loose
        while cards:
            card: cython.int = lowest_bit(cards)
            cards &= cards - 1
            source: cython.int = column_of(now, card)
            is_swap: cython.bint = not now.loose >> card & 1
            cost: cython.int = self.cost_of_lifting(now, card)
            if is_swap:
                frees: uint64_t = next_home(now.left) & self.unneeded(now)
                cost = 0 if frees >> now.under[card] & 1 else SWAP_COST
            after: State = cython.cast(State, self.add_child(now, CARDS * target + card, cost))
            after.columns[target] |= lift(after, card, source)
            self.lay(after, card, target)
            after.tops[target] = now.tops[source]
            if is_swap:
                after.swapped = card

    def offer_deal(self, now: StateIn) -> None:
        after: State = cython.cast(State, self.add_child(now, DEALING, DEAL_COST))
        column: cython.int
        for column in range(DEALT):
            self.lay(after, self.stock[column], column)
            after.columns[column] |= ONE << self.stock[column]
            after.tops[column] = self.stock[column]
        after.up |= self.stock_cards
        after.swapped, after.may_deal = NOTHING, False

    def cost_of_lifting(self, now: StateIn, card: cython.int) -> cython.int:
        """Best is to turn a card up, and to uncover one that leads to another move."""
        uncovered: uint64_t = ONE << now.under[card]
        cost: cython.int = 0
        if uncovered & PACK & ~now.up:
            hidden: uint64_t = now.columns[column_of(now, card)] & ~now.up
            cost -= TURNS_UP + EACH_FACE_DOWN * count_bits(hidden)
        if self.fitting(uncovered) & now.loose & now.up:
            cost -= TAKES_A_CARD
        if uncovered & next_home(now.left):
            cost -= GOES_HOME
        if not uncovered & PACK:
            cost -= IS_A_SPACE
        return cost

    def fitting(self, tops: uint64_t) -> uint64_t:
        """The cards that fit on any of these cards or spaces."""
        return self.in_matching_suits(tops & PACK) >> RANK | (KINGS if tops >> SPACE else 0)

    def in_matching_suits(self, cards: uint64_t) -> uint64_t:
        """The cards of the same ranks, in the suits that are built together with these."""
        if self.in_suit:
            return cards
        black: uint64_t = (cards | cards >> 3) & CLUBS
        red: uint64_t = (cards >> 1 | cards >> 2) & CLUBS
        return black * 0b0110 | red * 0b1001

    def unneeded(self, now: StateIn) -> uint64_t:
        """The cards that no card left could be built on."""
        return ~(self.in_matching_suits(now.left) << RANK)

    def lay(self, now: State, card: cython.int, column: cython.int) -> None:
        """Note that a card lies on the top of a column."""
        onto: cython.int = now.tops[column]
        now.under[card] = onto
        if not self.fitting(ONE << onto & (now.up | ~PACK)) >> card & 1:
            now.loose |= ONE << card
        elif onto < SPACE and onto & 2:
            now.on_second |= ONE << card

    def is_hopeless(self, now: StateIn) -> cython.bint:
        """Whether even an easier game is lost, in which the stock is at hand and covers nothing.

        There a card that is lifted lands nowhere, so an uncovered card takes all that fit on it.
        Whatever a real game uncovers or sends home, the same moves do there.
        """
        stock: uint64_t = self.stock_cards if now.may_deal else 0
        return not self.relaxed_wins(
            now, RelaxedState(now.left, now.left ^ stock, top_cards(now) | stock, 0)
        )

    def relaxed_wins(self, now: StateIn, relaxed: RelaxedState) -> cython.bint:
        """In the easier game no move spoils another, except for kings that want the same space."""
        while relaxed.unmoved:
            home: uint64_t = next_home(relaxed.left) & relaxed.uncovered
            free: uint64_t = relaxed.unmoved & (now.up | relaxed.uncovered)
            builds: uint64_t = self.fitting(relaxed.uncovered & PACK) & free
            before: uint64_t = relaxed.unmoved
            relaxed.left ^= home
            while builds | home & relaxed.unmoved:
                card: cython.int = lowest_bit(builds | home & relaxed.unmoved)
                builds &= ~(ONE << card)
                if home >> card & 1 or self.has_target(now, cython.address(relaxed), card):
                    relaxed.unmoved ^= ONE << card
                    relaxed.uncovered |= ONE << now.under[card]
            if not home and relaxed.unmoved == before:
                return self.relaxed_wins_by_king(now, relaxed, free & now.loose & KINGS)
        return True

    def relaxed_wins_by_king(
        self, now: StateIn, relaxed: RelaxedState, kings: uint64_t
    ) -> cython.bint:
        """Try each king in a space, if one is free. A king that goes home gives its space back."""
        if count_bits(relaxed.uncovered >> SPACE) > count_bits(relaxed.in_spaces & relaxed.left):
            while kings:
                king: uint64_t = kings & -kings
                kings ^= king
                uncovered: uint64_t = relaxed.uncovered | ONE << now.under[lowest_bit(king)]
                moved: RelaxedState = RelaxedState(
                    relaxed.left, relaxed.unmoved ^ king, uncovered, relaxed.in_spaces | king
                )
                if self.relaxed_wins(now, moved):
                    return True
        return False

    def has_target(
        self, now: StateIn, relaxed: cython.pointer[RelaxedState], card: cython.int
    ) -> cython.bint:
        """Whether a card fits on an uncovered one that it would not itself be carrying."""
        holders: uint64_t = self.in_matching_suits(ONE << card) << RANK & relaxed.uncovered
        while holders:
            at: cython.int = lowest_bit(holders)
            holders &= holders - 1
            while at != card and relaxed.unmoved >> at & 1:
                at = now.under[at]
            if at != card:
                return True
        return False

    def moves_for(self, code: int, position: Position) -> Iterable[Move]:
        moves = [turn(name) for name in COLUMNS if position.top_is_down(name)]
        if code == DEALING:
            return [*moves, DEAL]
        source, depth = position.locate(BY_NUMBER[code % CARDS])
        return [*moves, carry(source, TARGETS[code // CARDS], depth)]


def next_home(left: uint64_t) -> uint64_t:
    return left & ~(left << RANK)


def top_cards(now: StateIn) -> uint64_t:
    """With the spaces."""
    tops: uint64_t = 0
    column: cython.int
    for column in range(WIDTH):
        tops |= ONE << now.tops[column]
    return tops


def column_of(now: StateIn, card: cython.int) -> cython.int:
    column: cython.int = 0
    while not now.columns[column] >> card & 1:
        column += 1
    return column


def lift(now: State, card: cython.int, column: cython.int) -> uint64_t:
    """Take a card from its column, with all that lies on it. Returns those cards."""
    at: cython.int = now.tops[column]
    lifted: uint64_t = ONE << at
    while at != card:
        at = now.under[at]
        lifted |= ONE << at
    now.columns[column] ^= lifted
    now.tops[column] = now.under[card]
    now.up |= ONE << now.under[card]
    now.loose &= ~(ONE << card)
    now.on_second &= ~(ONE << card)
    now.swapped = NOTHING
    return lifted
