"""A Klondike position as sets of cards, and the moves between such positions.

A set is a word with four bits a rank, the black suits first. *Twins* are the two cards of a rank
and colour. A run can always cross from one twin to the other, so which card lies on which is not
kept. A face-up card in the columns is an *anchor* if it lies where it was dealt, and *built* if it
lies on a card that can hold it or is a king at the foot of a column. Twins are *open* if more of
them are face up in the columns than there are cards built on them.

The waste and the stock are one row, the *talon*. Turning it is never a move: a *step* takes any
card within reach, and builds it or sends it home. A card that is uncovered turns up at once.
Where passes are limited, a step takes its card the first time that it shows, as later is no better.

A search may move the end of the talon to the *reserve*, where every card is always within reach.
That changes nothing in draw 1 with no limit of passes, and makes any other game easier.
"""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.klondike.solver_position import (
    COLUMN_COUNT,
    DECK,
    HOME,
    ONE_RANK,
    SUITS,
    Cards,
    Deal,
    State,
)

from patiently.core.position import STOCK, WASTE, Position
from patiently.games.common.building import FOUNDATIONS
from patiently.games.klondike.rules import COLUMNS, Klondike
from patiently.games.klondike.solver_moves import NUMBERS

DealIn = cython.typedef(cython.pointer[cython.const[Deal]])
StateIn = cython.typedef(cython.pointer[cython.const[State]])

ONE = cython.declare(Cards, 1)
CLUBS = cython.declare(Cards, 0x1111111111111)
BLACK = cython.declare(Cards, 0x3333333333333)
FIRST_TWINS = cython.declare(Cards, 0x5555555555555)
KINGS = cython.declare(Cards, 0xF000000000000)
ALL = cython.declare(uint64_t, 0xFFFFFFFFFFFFFFFF)
EVERY_THIRD = cython.declare(uint64_t, 0x1249249249249249)


def read_position(
    rules: Klondike, position: Position, deal: cython.pointer[Deal], state: cython.pointer[State]
) -> None:
    memset(deal, 0, cython.sizeof(Deal))
    memset(state, 0, cython.sizeof(State))
    card: cython.int
    deal.draw, state.waste = rules.draw, len(position[WASTE])
    deal.limits_passes = rules.redeals is not None
    state.redeals = 1 if rules.redeals is None else rules.redeals - position.redeals
    for each in (*position[WASTE], *reversed(position[STOCK])):
        card = NUMBERS[each]
        deal.row[deal.row_length], deal.before[card] = card, state.talon
        deal.row_length += 1
        state.talon |= ONE << card
    for pile in FOUNDATIONS:
        for each in position[pile]:
            card = NUMBERS[each]
            state.home |= ONE << card
    for pile in COLUMNS:
        cards, down = position.pile(pile)
        top: Cards = 0
        for each in cards[: down + 1]:
            card = NUMBERS[each]
            deal.beneath[card], top = top, ONE << card
            state.buried |= top
        turn_up(deal, state, top)
        for each in cards[down + 1 :]:
            card = NUMBERS[each]
            state.built |= ONE << card


# Sets of cards.


def twins_of(cards: Cards) -> Cards:
    return (cards & FIRST_TWINS) << 1 | (cards >> 1) & FIRST_TWINS


def holders_of(cards: Cards) -> Cards:
    """The cards that any of these can be built on."""
    return other_colour((cards | twins_of(cards)) << SUITS)


def held_by(cards: Cards) -> Cards:
    """The cards that can be built on any of these."""
    return other_colour((cards | twins_of(cards)) >> SUITS)


def uncovered_twins(shown: Cards, built: Cards) -> Cards:
    """Both cards of each pair that shows more cards than it must to hold those built."""
    bare: uint64_t = count_twins(shown) - count_twins(other_colour(built << SUITS))
    return bare | twins_of(bare)


def suit_below(card: cython.int) -> Cards:
    return (CLUBS << card % SUITS) & ((ONE << card) - 1)


def other_colour(cards: Cards) -> Cards:
    return (cards & BLACK) << 2 | (cards >> 2) & BLACK


def count_twins(cards: Cards) -> uint64_t:
    """How many of each pair of twins there are, in that pair's two bits."""
    return cards - ((cards >> 1) & FIRST_TWINS)


# What can move.


def spaces(state: StateIn) -> cython.int:
    return COLUMN_COUNT - count_bits(state.anchors | state.built & KINGS)


def open_twins(state: StateIn) -> Cards:
    """Both cards of each open pair, wherever they are."""
    return uncovered_twins(state.anchors | state.built, state.built)


def fitting(state: StateIn) -> Cards:
    """The cards for which the columns have a place."""
    return other_colour(open_twins(state) >> SUITS) | (KINGS if spaces(state) else 0)


def next_home(state: StateIn) -> Cards:
    """The card that each foundation wants; for a full one, a bit above its king."""
    return (state.home << SUITS | ONE_RANK) & ~state.home


def safe(state: StateIn) -> Cards:
    """The cards that no win needs in the columns.

    The other colour is home to two ranks below, and the twin's suit to three below. So whatever
    might be built on such a card, or on that in turn, can go home instead.
    """
    twins: Cards = twins_of(state.home)
    by_other_colour: Cards = other_colour(state.home & twins) << 2 * SUITS | 0xFF
    return by_other_colour & (twins << 3 * SUITS | 0xFFF)


def within_reach(deal: DealIn, state: StateIn) -> Cards:
    """The cards that turning the talon brings to the top of the waste."""
    shown: uint64_t = (EVERY_THIRD << state.waste) >> 1
    if state.redeals:
        if deal.draw == 1:
            return state.talon
        shown |= EVERY_THIRD << 2
    elif deal.draw == 1:
        shown = (ALL << state.waste) >> 1
    reached: Cards = 0
    card: Cards = 0
    left: Cards = state.talon
    at: cython.int = 0
    while left:
        card = left & ONE << deal.row[at]
        reached |= card * (shown & 1)
        shown >>= card != 0
        left, at = left ^ card, at + 1
    return reached | card  # the last card shows however many are turned with it


def needs_redeal(deal: DealIn, state: StateIn, place: cython.int) -> cython.bint:
    """For a card within reach, at this place in the talon, from 1."""
    ahead: cython.int = place - state.waste
    return ahead < 0 or (ahead % deal.draw != 0 and place != count_bits(state.talon))


def deals_to_reach(deal: DealIn, state: StateIn, card: cython.int) -> cython.int:
    """How many clicks on the stock bring up a card that is within reach."""
    length: cython.int = count_bits(state.talon)
    place: cython.int = count_bits(state.talon & deal.before[card]) + 1
    if not needs_redeal(deal, state, place):
        return (place - state.waste + deal.draw - 1) // deal.draw
    to_the_end: cython.int = (length - state.waste + deal.draw - 1) // deal.draw
    return to_the_end + 1 + (place + deal.draw - 1) // deal.draw


def buildable(deal: DealIn, state: StateIn, among: Cards) -> Cards:
    """Those of these cards that a step can build."""
    among &= fitting(state)
    free: Cards = state.anchors | state.reserve | next_home(state) >> SUITS
    return among & (free | within_reach(deal, state) if among & state.talon else free)


def playable_home(deal: DealIn, state: StateIn, among: Cards) -> Cards:
    """Those of these cards that a step can send home."""
    among &= next_home(state)
    free: Cards = (state.anchors | state.built) & open_twins(state) | state.reserve
    return among & (free | within_reach(deal, state) if among & state.talon else free)


# Moving.


def play(deal: DealIn, state: cython.pointer[State], step: cython.int) -> None:
    number: cython.int = step % HOME
    card: Cards = ONE << number
    if card & state.talon:
        waste: cython.int = count_bits(state.talon & deal.before[number])
        if deal.limits_passes:
            state.redeals -= needs_redeal(deal, state, waste + 1)
        state.talon, state.waste = state.talon ^ card, waste
    elif card & state.anchors:
        state.anchors ^= card
        turn_up(deal, state, deal.beneath[number])
    state.reserve &= ~card
    if step >= HOME:
        state.built, state.home = state.built & ~card, state.home | card
    else:
        state.built, state.home = state.built | card, state.home & ~card


def turn_up(deal: DealIn, state: cython.pointer[State], card: Cards) -> None:
    state.buried ^= card
    if card & KINGS and not deal.beneath[lowest_bit(card)]:
        state.built |= card
    else:
        state.anchors |= card


def fill_reserve(deal: DealIn, state: cython.pointer[State], kept: cython.int) -> None:
    """Move all but the first so many cards of the row to the reserve."""
    if kept < deal.row_length:
        state.reserve |= state.talon & ~deal.before[deal.row[kept]]
        state.talon &= ~state.reserve
        state.waste = min(state.waste, count_bits(state.talon))


def key_for(deal: DealIn, state: StateIn) -> uint64_t:
    """One word that tells a position from the others of its deal.

    In each suit the lowest bit marks the foundation's height, and those above it the cards that
    have never moved. With no limit of passes, the size of the waste counts only if it brings
    more cards within reach.
    """
    key: uint64_t = (state.buried | state.anchors | state.talon | state.reserve) << SUITS
    key |= next_home(state)
    if deal.limits_passes:
        key |= cython.cast(uint64_t, state.waste + 32 * state.redeals) << (DECK + SUITS)
    elif state.waste % deal.draw and state.waste < count_bits(state.talon):
        key |= cython.cast(uint64_t, state.waste) << (DECK + SUITS)
    return key
