"""Royal Cotillion: looking ahead in an easier game, to prove a position lost and to price it.

To dig down to a card of the waste, all that was dealt after it must be home or in the right wing.
The easier game asks only that: cards are *released* from the waste and the stock, each goes home
as soon as it can, and the *load* that is left over must fit the wing.

A *kind* of card is one bit: sixteen to a suit, in the order A 3 5 7 9 J K 2 4 6 8 T Q. One addition
then finds how far four foundations can rise.
"""

import cython
from cython.cimports.libc.stdint import uint8_t, uint64_t
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.royal_cotillion.solver_relaxed import (
    CARDS,
    DEPTH,
    FULL,
    GAPS,
    LOCKED,
    ODD_RANKS,
    Outlook,
    State,
    Tally,
)

AState = cython.typedef(cython.pointer[cython.const[State]])
Kinds = cython.typedef(cython.pointer[cython.const[uint64_t]])
View = cython.typedef(cython.pointer[Outlook])

ONE = cython.declare(uint64_t, 1)
EASY_LOAD = cython.declare(cython.int, 12)
ACES = cython.declare(uint64_t, 0x0001_0001_0001_0001)
ODD = cython.declare(uint64_t, 0x007F_007F_007F_007F)
EVEN = cython.declare(uint64_t, 0x1F80_1F80_1F80_1F80)


def count_in(tally: cython.pointer[Tally], kind: uint64_t) -> None:
    tally.both |= tally.one & kind
    tally.one |= kind


def list_waste(state: AState, cards: cython.pointer[uint8_t]) -> cython.int:
    """Write out the waste, bottom first, and say how long it is."""
    count: cython.int = 0
    word: cython.int
    for word in range(2):
        rest: uint64_t = state.talon[word]
        while rest and 64 * word + lowest_bit(rest) < state.dealt:
            cards[count] = 64 * word + lowest_bit(rest)
            count += 1
            rest &= rest - 1
    return count


def crowding(state: AState, kinds: Kinds) -> cython.int:
    """How badly the waste is ordered for digging out at the end; LOCKED if the left wing is."""
    outlook = cython.declare(Outlook)
    waste = cython.declare(uint8_t[CARDS])
    view: View = cython.address(outlook)
    begin(view, state, kinds)
    release_stock(view)
    total: cython.int = 0
    held: cython.int = load(view)
    at: cython.int
    for at in range(list_waste(state, waste) - 1, -1, -1):
        release(view, waste[at])
        if kinds[waste[at]] & wanted(view):
            total += max(0, held - EASY_LOAD) * max(0, held - EASY_LOAD)
            play_out(view)
            held = load(view)
        else:
            held += 1
    if view.columns[0] | view.columns[1] | view.columns[2] | view.columns[3]:
        return LOCKED
    return total


def is_jammed(state: AState, kinds: Kinds, culprits: cython.pointer[uint64_t]) -> cython.bint:
    """Whether the waste cannot be dug out unless one of some `culprits` was lifted from it."""
    outlook = cython.declare(Outlook)
    waste = cython.declare(uint8_t[CARDS])
    view: View = cython.address(outlook)
    begin(view, state, kinds)
    start: Outlook = outlook
    release_stock(view)
    deepest: cython.int = -1
    at: cython.int
    for at in range(list_waste(state, waste) - 1, -1, -1):
        if load(view) > GAPS:
            deepest = at
        release(view, waste[at])
        play_out(view)
    # The deeper a jam, the fewer the gaps that are old enough to mend it.
    return deepest >= 0 and (
        overflows(start, deepest, culprits) or overflows(start, CARDS, culprits)
    )


def overflows(
    outlook: Outlook, depth: cython.int, culprits: cython.pointer[uint64_t]
) -> cython.bint:
    """Dig from a depth down, dealing whenever the load is too great, and see if the stock fails.

    The culprits are the cards that were wanted while they were out of reach. Lifting any others
    would send nothing more home, and only add to the load.
    """
    waste = cython.declare(uint8_t[CARDS])
    view: View = cython.address(outlook)
    dealt: cython.int = view.state.dealt
    missed: uint64_t = 0
    jammed: cython.bint = False
    at: cython.int
    culprits[0] = culprits[1] = 0
    for at in range(list_waste(view.state, waste) - 1, -1, -1):
        while at <= depth and not jammed:
            play_out(view)
            if load(view) <= GAPS:
                break
            missed |= wanted(view)
            jammed = dealt == CARDS
            if not jammed:
                release(view, dealt)
                dealt += 1
        if view.kinds[waste[at]] & missed:
            culprits[waste[at] >> 6] |= ONE << (waste[at] & 63)
        release(view, waste[at])
    return jammed


def begin(view: View, state: AState, kinds: Kinds) -> None:
    at: cython.int
    view.state, view.kinds = state, kinds
    view.loose = view.seen = state.loose
    view.ready = state.loose.one & ~state.leading
    view.from_ace = view.from_two = view.disorderly = 0
    for at in range(4):
        from_ace: cython.int = state.heights[at]
        from_two: cython.int = state.heights[at + 4]
        view.from_ace |= ((ONE << from_ace) - 1) << 16 * at
        view.from_two |= ((ONE << from_two) - 1) << 16 * at
        if not ODD_RANKS - FULL <= from_ace - from_two <= ODD_RANKS:
            view.disorderly |= ((ONE << FULL) - 1) << 16 * at
    view.begun = view.from_ace | by_kind(view.from_two)
    for at in range(4):
        view.columns[at] = state.columns[at]
        uncover(view, at)


def uncover(view: View, column: cython.int) -> None:
    view.awaited[column] = Tally(0, 0)
    if not view.columns[column]:
        return
    card: cython.int = DEPTH * column + view.columns[column] - 1
    kind: uint64_t = view.kinds[card]
    count_in(cython.address(view.seen), kind)
    if view.state.trailing >> card & 1 or view.begun & kind:
        view.awaited[column].both = kind
    else:
        view.awaited[column].one = kind
        view.ready |= kind


def release(view: View, card: cython.int) -> None:
    kind: uint64_t = view.kinds[card]
    count_in(cython.address(view.loose), kind)
    count_in(cython.address(view.seen), kind)
    view.ready |= kind & ~view.state.leading


def release_stock(view: View) -> None:
    card: cython.int
    for card in range(view.state.dealt, CARDS):
        release(view, card)
    play_out(view)


def play_out(view: View) -> None:
    """Send home all that can go. Twins whose order is not settled may both count as the first."""
    at: cython.int
    uncovered: cython.bint = True
    while uncovered:
        early: uint64_t = view.ready
        late: uint64_t = view.seen.both | (early & view.disorderly)
        places: uint64_t = view.from_ace | (early & ODD) | (late & EVEN)
        view.from_ace = places & ~(places + ACES)
        places = view.from_two | (early & EVEN) >> ODD_RANKS | (late & ODD) << (FULL - ODD_RANKS)
        view.from_two = places & ~(places + ACES)
        others: uint64_t = by_kind(view.from_two)
        view.home = Tally(view.from_ace | others, view.from_ace & others)
        uncovered = False
        for at in range(4):
            if view.awaited[at].one & view.home.one | view.awaited[at].both & view.home.both:
                view.columns[at] -= 1
                uncover(view, at)
                uncovered = True


def load(view: cython.pointer[cython.const[Outlook]]) -> cython.int:
    gone: uint64_t = view.home.both | (view.home.one & ~view.state.leading)
    return count_bits(view.loose.one & ~gone) + count_bits(view.loose.both & ~view.home.both)


def wanted(view: cython.pointer[cython.const[Outlook]]) -> uint64_t:
    return (view.from_ace + ACES) | by_kind(view.from_two + ACES)


def by_kind(places: uint64_t) -> uint64_t:
    """The kinds that belong in these places of the foundations that start from a two."""
    return (places << ODD_RANKS & EVEN) | (places >> (FULL - ODD_RANKS) & ODD)
