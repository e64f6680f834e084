"""Royal Cotillion: looking ahead in an easier game, to prove a position lost and give its cost.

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
    Copies,
    RelaxedState,
    State,
)

StateIn = cython.typedef(cython.pointer[cython.const[State]])
Kinds = cython.typedef(cython.pointer[cython.const[uint64_t]])
Relaxed = cython.typedef(cython.pointer[RelaxedState])

ONE = cython.declare(uint64_t, 1)
EASY_LOAD = cython.declare(cython.int, 12)
ACES = cython.declare(uint64_t, 0x0001_0001_0001_0001)
ODD = cython.declare(uint64_t, 0x007F_007F_007F_007F)
EVEN = cython.declare(uint64_t, 0x1F80_1F80_1F80_1F80)


def add_copy(copies: cython.pointer[Copies], kind: uint64_t) -> None:
    copies.both |= copies.one & kind
    copies.one |= kind


def list_waste(state: StateIn, cards: cython.pointer[uint8_t]) -> cython.int:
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


def waste_cost(state: StateIn, kinds: Kinds) -> cython.int:
    """How badly the waste is ordered for digging out at the end; LOCKED if the left wing is."""
    relaxed = cython.declare(RelaxedState)
    waste = cython.declare(uint8_t[CARDS])
    game: Relaxed = cython.address(relaxed)
    start_relaxed(game, state, kinds)
    release_stock(game)
    total: cython.int = 0
    held: cython.int = load(game)
    at: cython.int
    for at in range(list_waste(state, waste) - 1, -1, -1):
        release(game, waste[at])
        if kinds[waste[at]] & wanted(game):
            total += max(0, held - EASY_LOAD) * max(0, held - EASY_LOAD)
            play_out(game)
            held = load(game)
        else:
            held += 1
    if game.columns[0] | game.columns[1] | game.columns[2] | game.columns[3]:
        return LOCKED
    return total


def is_waste_blocked(
    state: StateIn, kinds: Kinds, blockers: cython.pointer[uint64_t]
) -> cython.bint:
    """Whether the waste cannot be dug out unless one of some `blockers` was lifted from it."""
    relaxed = cython.declare(RelaxedState)
    waste = cython.declare(uint8_t[CARDS])
    game: Relaxed = cython.address(relaxed)
    start_relaxed(game, state, kinds)
    start: RelaxedState = relaxed
    release_stock(game)
    deepest: cython.int = -1
    at: cython.int
    for at in range(list_waste(state, waste) - 1, -1, -1):
        if load(game) > GAPS:
            deepest = at
        release(game, waste[at])
        play_out(game)
    # The deeper the block, the fewer the gaps that are old enough to clear it.
    return deepest >= 0 and (
        overflows(start, deepest, blockers) or overflows(start, CARDS, blockers)
    )


def overflows(
    relaxed: RelaxedState, depth: cython.int, blockers: cython.pointer[uint64_t]
) -> cython.bint:
    """Dig from a depth down, dealing whenever the load is too great, and see if the stock fails.

    The blockers are the cards that were wanted while they were out of reach. Lifting any others
    would send nothing more home, and only add to the load.
    """
    waste = cython.declare(uint8_t[CARDS])
    game: Relaxed = cython.address(relaxed)
    dealt: cython.int = game.state.dealt
    missed: uint64_t = 0
    blocked: cython.bint = False
    at: cython.int
    blockers[0] = blockers[1] = 0
    for at in range(list_waste(game.state, waste) - 1, -1, -1):
        while at <= depth and not blocked:
            play_out(game)
            if load(game) <= GAPS:
                break
            missed |= wanted(game)
            blocked = dealt == CARDS
            if not blocked:
                release(game, dealt)
                dealt += 1
        if game.kinds[waste[at]] & missed:
            blockers[waste[at] >> 6] |= ONE << (waste[at] & 63)
        release(game, waste[at])
    return blocked


def start_relaxed(game: Relaxed, state: StateIn, kinds: Kinds) -> None:
    at: cython.int
    game.state, game.kinds = state, kinds
    game.loose = game.seen = state.loose
    game.ready = state.loose.one & ~state.leading
    game.from_ace = game.from_two = game.out_of_order = 0
    for at in range(4):
        from_ace: cython.int = state.heights[at]
        from_two: cython.int = state.heights[at + 4]
        game.from_ace |= ((ONE << from_ace) - 1) << 16 * at
        game.from_two |= ((ONE << from_two) - 1) << 16 * at
        if not ODD_RANKS - FULL <= from_ace - from_two <= ODD_RANKS:
            game.out_of_order |= ((ONE << FULL) - 1) << 16 * at
    game.begun = game.from_ace | by_kind(game.from_two)
    for at in range(4):
        game.columns[at] = state.columns[at]
        uncover(game, at)


def uncover(game: Relaxed, column: cython.int) -> None:
    game.awaited[column] = Copies(0, 0)
    if not game.columns[column]:
        return
    card: cython.int = DEPTH * column + game.columns[column] - 1
    kind: uint64_t = game.kinds[card]
    add_copy(cython.address(game.seen), kind)
    if game.state.trailing >> card & 1 or game.begun & kind:
        game.awaited[column].both = kind
    else:
        game.awaited[column].one = kind
        game.ready |= kind


def release(game: Relaxed, card: cython.int) -> None:
    kind: uint64_t = game.kinds[card]
    add_copy(cython.address(game.loose), kind)
    add_copy(cython.address(game.seen), kind)
    game.ready |= kind & ~game.state.leading


def release_stock(game: Relaxed) -> None:
    card: cython.int
    for card in range(game.state.dealt, CARDS):
        release(game, card)
    play_out(game)


def play_out(game: Relaxed) -> None:
    """Send home all that can go. Twins whose order is not chosen may both count as the first."""
    at: cython.int
    uncovered: cython.bint = True
    while uncovered:
        early: uint64_t = game.ready
        late: uint64_t = game.seen.both | (early & game.out_of_order)
        places: uint64_t = game.from_ace | (early & ODD) | (late & EVEN)
        game.from_ace = places & ~(places + ACES)
        places = game.from_two | (early & EVEN) >> ODD_RANKS | (late & ODD) << (FULL - ODD_RANKS)
        game.from_two = places & ~(places + ACES)
        others: uint64_t = by_kind(game.from_two)
        game.home = Copies(game.from_ace | others, game.from_ace & others)
        uncovered = False
        for at in range(4):
            if game.awaited[at].one & game.home.one | game.awaited[at].both & game.home.both:
                game.columns[at] -= 1
                uncover(game, at)
                uncovered = True


def load(game: cython.pointer[cython.const[RelaxedState]]) -> cython.int:
    gone: uint64_t = game.home.both | (game.home.one & ~game.state.leading)
    return count_bits(game.loose.one & ~gone) + count_bits(game.loose.both & ~game.home.both)


def wanted(game: cython.pointer[cython.const[RelaxedState]]) -> uint64_t:
    return (game.from_ace + ACES) | by_kind(game.from_two + ACES)


def by_kind(places: uint64_t) -> uint64_t:
    """The kinds that belong in these places of the foundations that start from a two."""
    return (places << ODD_RANKS & EVEN) | (places >> (FULL - ODD_RANKS) & ODD)
