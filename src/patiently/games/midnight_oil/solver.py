"""Midnight Oil. A position is what each card lies on, and a few sets of cards as bits.

A card's number is four times its rank, from 0, plus its suit, so the next higher card of a suit is
four bits up. Nothing but the foundations' heights and the draw outlasts a shuffle, so all the ways
of reaching the same heights lead to one position of the next deal, which is searched once.
"""

from collections.abc import Iterable

import cython
from cython.cimports.libc.stdint import INT64_MAX, uint64_t
from cython.cimports.patiently.engine.search.depth_first import AnyState, DepthFirstSearch, Outcome
from cython.cimports.patiently.engine.search.machine import count_bits, highest_bit, lowest_bit
from cython.cimports.patiently.games.midnight_oil.solver import (
    CARDS,
    FAN,
    TABLE,
    Fans,
    RelaxedState,
)

from patiently.core.cards import Card, pack
from patiently.core.moves import SHUFFLE, Move, carry
from patiently.core.position import Position
from patiently.core.shuffle import shuffled
from patiently.engine.search.types import Budget
from patiently.games.common.building import FOUNDATIONS
from patiently.games.midnight_oil.rules import DRAWS, SHUFFLES, MidnightOil

State = cython.typedef(cython.pointer[Fans])
StateIn = cython.typedef(cython.pointer[cython.const[Fans]])

BY_NUMBER = sorted(pack())
RANK = cython.declare(cython.int, 4)  # from a card to the next of its suit
ONE = cython.declare(uint64_t, 1)
CLUBS = cython.declare(uint64_t, 0x1111111111111)
KINGS = cython.declare(uint64_t, 0xF000000000000)

# A move is a card's number, plus HOME if that is where it goes; or it is RESHUFFLE.
HOME = cython.declare(cython.int, 64)
RESHUFFLE = cython.declare(cython.int, -1)

HOME_COST = cython.declare(cython.int, 0)
BUILD_COST = cython.declare(cython.int, 1)
DRAW_COST = cython.declare(cython.int, 2)
SHUFFLE_COST = cython.declare(cython.int, 3)


def number(card: Card) -> int:
    return RANK * (card.rank - 1) + card.suit


class MidnightOilSolver(DepthFirstSearch):
    def __init__(self, rules: MidnightOil, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        self.easy = rules.options["easy"] == "on"
        fans: State = cython.cast(State, self.start_state(cython.sizeof(Fans), 2, 2 * CARDS))
        fans.shuffles, fans.draws = SHUFFLES - position.redeals, DRAWS - position.draws
        fans.dropped, fans.may_shuffle = TABLE, True
        for name, pile in position.items():
            if name not in FOUNDATIONS:
                onto: cython.int = TABLE
                for card in map(number, pile.cards):
                    lay(fans, card, onto)
                    onto = card
        for later in range(fans.shuffles):
            order = shuffled(BY_NUMBER, position.deal, SHUFFLES - later)
            for at, card in enumerate(map(number, order)):
                self.orders[later][at] = card

    def search(self) -> Outcome:
        """The draw is worth most in the last deal, and most wins keep it until then."""
        fans: StateIn = cython.cast(StateIn, self.entry(0) + 1)
        self.saves_draw = fans.shuffles and fans.draws
        outcome: Outcome = self.depth_first(INT64_MAX, 0)
        if outcome == Outcome.LOST and self.saves_draw:
            self.saves_draw = False
            self.seen.clear()
            return self.depth_first(INT64_MAX, 0)
        return outcome

    def is_won(self, state: AnyState) -> cython.bint:
        return not cython.cast(StateIn, state).left

    def key_of(self, state: AnyState, key: cython.pointer[uint64_t]) -> None:
        """A card that is neither built nor `dropped` lies where it was dealt."""
        fans: StateIn = cython.cast(StateIn, state)
        drop: uint64_t = 0 if fans.dropped == TABLE else fans.under[fans.dropped]
        allowances: uint64_t = fans.shuffles << 1 | fans.draws
        key[0] = fans.built | (drop << 6 | fans.dropped) << CARDS
        key[1] = allowances << 32 | fans.dealt_heights << 16 | heights(fans.left)

    def expand(self, state: AnyState) -> None:
        fans: StateIn = cython.cast(StateIn, state)
        ready: uint64_t = next_home(fans.left)
        if not fans.shuffles:
            # All that could be built on such a card is home, and no shuffle depends on it.
            if ready & fans.tops:
                self.offer(fans, ONE << lowest_bit(ready & fans.tops), True, HOME_COST)
                return
            if is_hopeless(fans):
                return
        elif fans.may_shuffle:
            # A shuffle undoes any building, so it need only follow a move to a foundation.
            self.reshuffle(cython.cast(State, self.add_child(fans, RESHUFFLE, SHUFFLE_COST)))

        fits: uint64_t = fitting(fans.tops)
        # A card alone in its fan uncovers nothing by moving, and is as free where it is.
        builds: uint64_t = fits & fans.tops & ~fans.bottoms
        if builds & safe_builds(fans):
            self.offer(fans, ONE << highest_bit(builds & safe_builds(fans)), False, BUILD_COST)
            return
        self.offer(fans, ready & fans.tops, True, HOME_COST)
        self.offer(fans, builds, False, BUILD_COST)
        if fans.draws and not (self.saves_draw and fans.shuffles):
            buried: uint64_t = fans.left & ~fans.tops
            self.offer(fans, ready & buried, True, DRAW_COST)
            self.offer(fans, fits & buried, False, DRAW_COST)

    def offer(self, fans: StateIn, cards: uint64_t, home: cython.bint, cost: cython.int) -> None:
        """Move each of these cards; the highest first, as a lower one may want to follow it."""
        while cards:
            card: cython.int = highest_bit(cards)
            cards ^= ONE << card
            after: State = cython.cast(State, self.add_child(fans, card + HOME * home, cost))
            lift(after, card)
            after.may_shuffle = home
            if not home:
                lay(after, card, card + RANK)

    def reshuffle(self, fans: State) -> None:
        row = cython.declare(cython.int[CARDS])
        count: cython.int = 0
        at: cython.int
        other: cython.int
        fans.shuffles -= 1
        for at in range(CARDS):
            row[count] = self.orders[fans.shuffles][at]
            count += fans.left >> row[count] & 1
        fans.tops = fans.built = fans.bottoms = 0
        fans.dropped, fans.dealt_heights = TABLE, heights(fans.left)
        for at in range(count):
            if self.easy:
                for other in range(at + 1, min(count, at - at % FAN + FAN)):
                    if row[other] > row[at] and row[other] % RANK == row[at] % RANK:
                        row[at], row[other] = row[other], row[at]
            lay(fans, row[at], row[at - 1] if at % FAN else TABLE)

    def moves_for(self, code: int, position: Position) -> Iterable[Move]:
        if code == RESHUFFLE:
            return [SHUFFLE]
        card = BY_NUMBER[code % HOME]
        source, depth = position.locate(card)
        if code >= HOME:
            target = FOUNDATIONS[card.suit]
        else:
            target, _ = position.locate(BY_NUMBER[code + RANK])
        return [carry(source, target, depth)]


def next_home(left: uint64_t) -> uint64_t:
    return left & ~(left << RANK)


def fitting(tops: uint64_t) -> uint64_t:
    return tops >> RANK


def heights(left: uint64_t) -> cython.uint:
    """Four bits for each suit, which count its cards."""
    packed: cython.uint = 0
    suit: cython.int
    for suit in range(RANK):
        packed = packed << 4 | count_bits(left >> suit & CLUBS)
    return packed


def lay(fans: State, card: cython.int, onto: cython.int) -> cython.void:
    bit: uint64_t = ONE << card
    fans.under[card] = onto
    fans.left |= bit
    fans.tops = (fans.tops | bit) & ~(ONE << onto)
    if onto == TABLE:
        fans.bottoms |= bit
    elif onto == card + RANK:
        fans.built |= bit


def lift(fans: State, card: cython.int) -> cython.void:
    """Take a card from its fan, which spends the draw if it is buried."""
    bit: uint64_t = ONE << card
    beneath: cython.int = fans.under[card]
    fans.left ^= bit
    fans.built &= ~bit
    fans.bottoms &= ~bit
    if fans.dropped == card:
        fans.dropped = TABLE
    if fans.tops & bit:
        fans.tops = (fans.tops ^ bit | ONE << beneath) & fans.left
        return
    above: cython.int = 0
    while fans.under[above] != card or not fans.left >> above & 1:
        above += 1
    tops: uint64_t = fans.tops
    fans.built &= ~(ONE << above)
    lay(fans, above, beneath)
    fans.tops, fans.dropped, fans.draws = tops, above, 0


def safe_builds(fans: StateIn) -> uint64_t:
    """The cards that lose nothing by being built at once.

    A card has only one place to be built, and goes home before the card that it covers there. So
    building only stops that card from being built in turn: no loss if it is a king, is at the
    bottom of its fan or is built already. But the draw can take the card from under a built one,
    and so set it free again, unless that card also has nowhere worth going.
    """
    fixed: uint64_t = KINGS | fans.bottoms | fans.built
    if fans.draws:
        fixed = KINGS | fans.bottoms | (fans.built & fitting(fixed))
    return fitting(fixed)


def is_hopeless(fans: StateIn) -> cython.bint:
    """Whether a last deal is lost even in an easier game, in which building covers nothing.

    There no move spoils another, so the draw may wait until nothing else can be done.
    """
    stuck: RelaxedState = play_relaxed(fans, RelaxedState(fans.left, fans.tops, 0), -1)
    if not stuck.left:
        return False
    draws: uint64_t = (
        (next_home(stuck.left) | fitting(stuck.uncovered)) & stuck.left & ~stuck.uncovered
    )
    while fans.draws and draws:
        bit: uint64_t = draws & -draws
        draws ^= bit
        drawn: RelaxedState = RelaxedState(stuck.left, stuck.uncovered | bit, stuck.lifted | bit)
        if not play_relaxed(fans, drawn, lowest_bit(bit)).left:
            return False
    return True


def play_relaxed(fans: StateIn, relaxed: RelaxedState, drawn: cython.int) -> RelaxedState:
    """Make every move of the easier game, passing over the place of the card drawn."""
    while True:
        home: uint64_t = next_home(relaxed.left) & relaxed.uncovered
        moving: uint64_t = (home | fitting(relaxed.uncovered)) & relaxed.uncovered & ~relaxed.lifted
        if not home | moving:
            return relaxed
        relaxed.left ^= home
        relaxed.lifted |= moving
        while moving:
            beneath: cython.int = fans.under[lowest_bit(moving)]
            moving &= moving - 1
            if beneath == drawn:
                beneath = fans.under[drawn]
            relaxed.uncovered |= ONE << beneath & fans.left
