"""Calculation: a *scheme* assigns each waiting card to one place on one foundation.

A place must be filled before those above it on its foundation, and a card must leave before those
under it in its pile. While these orders form no cycle, the scheme can be carried out.

Its odds come from a small game that is solved exactly, after an idea of Tetsuro Tanaka's. There is
one foundation, its missing cards come in random order, and each pile has *room* for only so many of
the earliest of them. The four foundations' chances in that game are multiplied together,
and corrected for what the small game leaves out: they share the piles and hold each other up.
"""

from itertools import combinations_with_replacement

import cython
from cython.cimports.libc.math import log
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.calculation.policy_scheme import (
    CELL,
    ENTRIES,
    HOME,
    LOG_UNIT,
    NOWHERE,
    PILES,
    PLACES,
    RUN,
    Scheme,
)

SchemePtr = cython.typedef(cython.pointer[Scheme])
ConstSchemePtr = cython.typedef(cython.pointer[cython.const[Scheme]])
Room = cython.typedef(cython.pointer[cython.const[cython.int]])

ONE = cython.declare(uint64_t, 1)
WHOLE_RUN = cython.declare(uint64_t, 0xFFF)
FIRSTS = cython.declare(uint64_t, 0x001_001_001_001)

# In nats, learnt for the most wins: see scripts/learn_weights.py.
WEIGHTS = {
    "spared": 0.02,  # the chance, in the small game, of needing no pile
    "free_cell": 0.7,
    "filled": 0.4,
    "roomy": 0.11,  # by the square of a pile's room for all four
    "empty_pile": 0.5,  # by the share of the cards still to come
    "ordered": -0.008,  # each two missing cards whose order is fixed
    "awaited": 0.025,  # each waiting card and missing card that it awaits
}
SPARED = cython.declare(cython.double)
FREE_CELL = cython.declare(cython.double)
FILLED = cython.declare(cython.double)
ROOMY = cython.declare(cython.double)
EMPTY_PILE = cython.declare(cython.double)
ORDERED = cython.declare(cython.double)
AWAITED = cython.declare(cython.double)

# The small game, by the cards missing and the piles' room.
CHANCES = cython.declare(cython.double[ENTRIES])
ODDS = cython.declare(cython.double[ENTRIES])


def init_scheme(scheme: SchemePtr, filled: uint64_t, cells: cython.int) -> None:
    at: cython.int
    for at in range(PLACES):
        scheme.later[at] = WHOLE_RUN >> at % RUN << at
    for at in range(PILES):
        scheme.tops[at] = NOWHERE
    scheme.later[NOWHERE] = scheme.in_cells = 0
    scheme.filled, scheme.unclaimed = filled, (ONE << PLACES) - 1 - filled
    scheme.free_cells = cells


def next_places(scheme: ConstSchemePtr) -> uint64_t:
    """The next place of each foundation."""
    return (scheme.filled << 1 | FIRSTS) & ~scheme.filled & ((ONE << PLACES) - 1)


def allows(scheme: ConstSchemePtr, place: cython.int, spot: cython.int) -> cython.bint:
    """Whether a card meant for this place may be put on this pile, or HOME, or in a CELL."""
    if spot == HOME:
        return next_places(scheme) >> place & 1
    if spot == CELL:
        return scheme.free_cells > 0
    return not scheme.later[scheme.tops[spot]] >> place & 1


def put(scheme: SchemePtr, place: cython.int, spot: cython.int) -> None:
    at: cython.int
    scheme.unclaimed ^= ONE << place
    if spot == HOME:
        scheme.filled |= ONE << place
    elif spot == CELL:
        scheme.in_cells |= ONE << place
        scheme.free_cells -= 1
    else:
        covered: uint64_t = scheme.later[scheme.tops[spot]]
        for at in range(PLACES):
            scheme.later[at] |= covered * (scheme.later[at] >> place & 1)
        scheme.under[place], scheme.tops[spot] = scheme.tops[spot], place


def send_ready_home(scheme: SchemePtr) -> None:
    """Send home every card whose place is ready."""
    pile: cython.int
    while True:
        ready: uint64_t = next_places(scheme)
        going: uint64_t = ready & scheme.in_cells
        scheme.in_cells ^= going
        scheme.free_cells += count_bits(going)
        for pile in range(PILES):
            if ready >> scheme.tops[pile] & 1:
                going |= ONE << scheme.tops[pile]
                scheme.tops[pile] = scheme.under[scheme.tops[pile]]
        if not going:
            return
        scheme.filled |= going


def odds(scheme: ConstSchemePtr) -> cython.int:
    """How likely the scheme is to find a spot for every missing card, as a rough logarithm."""
    room = cython.declare(cython.int[PILES])
    foundation: cython.int
    pile: cython.int
    total: cython.double = FREE_CELL * scheme.free_cells + FILLED * count_bits(scheme.filled)
    for foundation in range(4):
        missing: uint64_t = scheme.unclaimed & WHOLE_RUN << RUN * foundation
        for pile in range(PILES):
            room[pile] = count_bits(missing & ~scheme.later[scheme.tops[pile]])
        total += ODDS[index_of(count_bits(missing), room)]
    return cython.cast(cython.int, LOG_UNIT * (total + room_bonus(scheme) + order_penalty(scheme)))


def room_bonus(scheme: ConstSchemePtr) -> cython.double:
    """One pile that takes nearly anything is worth more than several that take a little."""
    pile: cython.int
    missing: cython.int = count_bits(scheme.unclaimed)
    total: cython.double = 0
    for pile in range(PILES):
        room: cython.int = count_bits(scheme.unclaimed & ~scheme.later[scheme.tops[pile]])
        total += ROOMY * room * room / (missing + 1)
        if scheme.tops[pile] == NOWHERE:
            total += EMPTY_PILE * missing / PLACES
    return total


def order_penalty(scheme: ConstSchemePtr) -> cython.double:
    """A correction for the orders that the piles force on the cards."""
    ordered: cython.int = 0
    awaited: cython.int = 0
    rest: uint64_t = scheme.unclaimed
    while rest:
        later: uint64_t = scheme.later[lowest_bit(rest)]
        rest &= rest - 1
        ordered += count_bits(later & scheme.unclaimed)
        awaited += count_bits(later & ~scheme.unclaimed)
    return ORDERED * ordered + AWAITED * awaited


def odds_after(scheme: ConstSchemePtr, place: cython.int, spot: cython.int) -> cython.int:
    after: Scheme = scheme[0]
    put(cython.address(after), place, spot)
    if spot == HOME:
        send_ready_home(cython.address(after))
    return odds(cython.address(after))


# The small game.


def index_of(count: cython.int, room: Room) -> cython.int:
    """Number a position, whichever pile has which room, by the combinatorial number system."""
    a: cython.int = min(room[0], room[1])
    b: cython.int = max(room[0], room[1])
    c: cython.int = min(room[2], room[3])
    d: cython.int = max(room[2], room[3])
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    b, c = min(b, c), max(b, c)
    return (
        a
        + b * (b + 1) // 2
        + c * (c + 1) * (c + 2) // 6
        + d * (d + 1) * (d + 2) * (d + 3) // 24
        + count * (count + 1) * (count + 2) * (count + 3) * (count + 4) // 120
    )


def chance_with(count: cython.int, room: Room, card: cython.int, pile: cython.int) -> cython.double:
    """The chance once the nth earliest missing card has been put on a pile, or HOME."""
    left = cython.declare(cython.int[PILES])
    at: cython.int
    for at in range(PILES):
        left[at] = card if at == pile else room[at] - (room[at] > card)
    return CHANCES[index_of(count - 1, left)]


def solve_small_game(count: cython.int, room: Room) -> None:
    card: cython.int
    pile: cython.int
    chance: cython.double = 0 if count else 1
    for card in range(count):
        piled: cython.double = 0
        for pile in range(PILES):
            if card < room[pile]:
                piled = max(piled, chance_with(count, room, card, pile))
        chance += (SPARED * chance_with(count, room, card, HOME) + (1 - SPARED) * piled) / count
    CHANCES[index_of(count, room)] = chance
    ODDS[index_of(count, room)] = log(chance)


def load_weights() -> None:
    """Copy `WEIGHTS` to where compiled code reads them, and solve the small game."""
    global SPARED, FREE_CELL, FILLED, ROOMY, EMPTY_PILE, ORDERED, AWAITED
    SPARED, FREE_CELL, FILLED, ROOMY, EMPTY_PILE, ORDERED, AWAITED = WEIGHTS.values()
    room = cython.declare(cython.int[PILES])
    for count in range(RUN + 1):
        for each in combinations_with_replacement(range(count + 1), PILES):
            room = each
            solve_small_game(count, room)


load_weights()
