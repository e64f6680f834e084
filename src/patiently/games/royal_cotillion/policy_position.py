"""Royal Cotillion's cards and moves, in the form that playouts need.

A *kind* of card is 16 times its suit, plus its place in the order A 3 5 7 9 J K 2 4 6 8 T Q.
"""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.patiently.games.royal_cotillion.policy_position import (
    FULL,
    NO_CARD,
    ODD_RANKS,
    Source,
    State,
)

from patiently.core.cards import Card
from patiently.core.position import HAND, STOCK, WASTE, Position
from patiently.games.royal_cotillion.rules import FOUNDATIONS, LEFT_WING, RIGHT_WING, SEQUENCES

StatePtr = cython.typedef(cython.pointer[State])
ConstStatePtr = cython.typedef(cython.pointer[cython.const[State]])

ONE = cython.declare(uint64_t, 1)


def kind_of(card: Card) -> int:
    return 16 * card.suit + SEQUENCES[FOUNDATIONS[0]].index(card.rank)


def read_position(position: Position, start: StatePtr) -> None:
    """Fill in a state that is all zeros."""
    kind: cython.int
    for column, pile in enumerate(LEFT_WING):
        start.columns[column], start.left[column][0] = len(position[pile]), NO_CARD
        for at, kind in enumerate(map(kind_of, position[pile]), 1):
            start.left[column][at] = kind
            start.in_left[kind] += 1
    for kind in [kind_of(card) for pile in RIGHT_WING for card in position[pile]]:
        start.in_wing[kind] += 1
        start.wing |= ONE << kind
    for at, kind in enumerate(map(kind_of, position[WASTE]), 1):
        start.waste[at] = kind
        start.in_waste[kind] += 1
    for at, kind in enumerate(map(kind_of, position[STOCK])):
        start.stock[at] = kind
    start.waste[0] = NO_CARD
    start.waste_size, start.stock_size = len(position[WASTE]), len(position[STOCK])
    start.hand = kind_of(position[HAND][0]) if position[HAND] else NO_CARD
    start.heights = [len(position[pile]) for pile in FOUNDATIONS]
    for suit in range(4):
        update_wanted(start, suit)


def play(now: StatePtr, source: cython.int, kind: cython.int) -> None:
    if source == Source.TURN:
        if now.hand == NO_CARD:
            now.stock_size -= 1
            now.hand = now.stock[now.stock_size]
        else:
            now.waste_size += 1
            now.in_waste[now.hand] += 1
            now.waste[now.waste_size], now.hand = now.hand, NO_CARD
        return
    now.heights[foundation_for(now, kind)] += 1
    update_wanted(now, kind // 16)
    if source == Source.FROM_HAND:
        now.hand = NO_CARD
    elif source == Source.FROM_WASTE:
        now.waste_size -= 1
        now.in_waste[kind] -= 1
    elif source == Source.FROM_WING:
        now.in_wing[kind] -= 1
        if not now.in_wing[kind]:
            now.wing ^= ONE << kind
        fill_gap(now)
    else:
        now.columns[source] -= 1
        now.in_left[kind] -= 1


def next_kind(kind: cython.int) -> cython.int:
    return kind + 1 if kind & 15 < FULL - 1 else kind & ~15


def previous_kind(kind: cython.int) -> cython.int:
    return kind - 1 if kind & 15 else kind + FULL - 1


def steps_to(now: ConstStatePtr, kind: cython.int, foundation: cython.int) -> cython.int:
    """How many cards a foundation takes before this one; negative if it has it already."""
    place: cython.int = kind & 15
    if foundation >= 4:
        place += FULL - ODD_RANKS if place < ODD_RANKS else -ODD_RANKS
    return place - now.heights[foundation]


def wait_for(now: ConstStatePtr, kind: cython.int) -> cython.int:
    """How many cards go home before this one can. A twin in the right wing goes first."""
    one: cython.int = steps_to(now, kind, kind >> 4)
    other: cython.int = steps_to(now, kind, (kind >> 4) + 4)
    return max(one, other) if min(one, other) < 0 or now.in_wing[kind] else min(one, other)


def twin_is_home(now: ConstStatePtr, kind: cython.int) -> cython.bint:
    """Whether this card's twin is home."""
    return steps_to(now, kind, kind >> 4) < 0 or steps_to(now, kind, (kind >> 4) + 4) < 0


def foundation_for(now: ConstStatePtr, kind: cython.int) -> cython.int:
    """If both of a suit's foundations want a card, it goes to the one with further to go."""
    suit: cython.int = kind >> 4
    early: cython.int = suit if kind & 15 < ODD_RANKS else suit + 4
    return early if steps_to(now, kind, early) == 0 else early ^ 4


def update_wanted(now: StatePtr, suit: cython.int) -> None:
    places: uint64_t = 0
    if now.heights[suit] < FULL:
        places |= ONE << now.heights[suit]
    if now.heights[suit + 4] < FULL:
        places |= ONE << (now.heights[suit + 4] + ODD_RANKS) % FULL
    now.wanted = now.wanted & ~(((ONE << FULL) - 1) << 16 * suit) | places << 16 * suit


def fill_gap(now: StatePtr) -> None:
    kind: cython.int
    if now.waste_size:
        kind = now.waste[now.waste_size]
        now.waste_size -= 1
        now.in_waste[kind] -= 1
    elif now.hand != NO_CARD:
        kind, now.hand = now.hand, NO_CARD
    elif now.stock_size:
        now.stock_size -= 1
        kind = now.stock[now.stock_size]
    else:
        return
    now.in_wing[kind] += 1
    now.wing |= ONE << kind
