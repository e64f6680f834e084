"""What a practised Klondike player thinks of a move, at a glance.

The liking for a move is a weighted sum of its traits: chiefly, which anchors it brings nearer to
moving, and what it does to the cards within reach in the talon. The order of the talon is taken as
known, since one pass shows it. Of the buried cards only the set and the depths are looked at.
"""

import cython
from cython.cimports.libc.stdint import int16_t, int32_t
from cython.cimports.patiently.engine.hints.sampling import ScoredMove
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.klondike.policy_features import (
    ANCHOR_HOME,
    APPROACHES,
    BLOCKS,
    BUILDS_GAINED,
    BUILT_HOME,
    CARDS_AHEAD,
    CARDS_BEHIND,
    CLEAR_COLUMN,
    COLUMN_TO_COLUMN,
    DELAYS,
    DEPTH,
    FETCH,
    FETCHES,
    FREES,
    FREES_DEPTH,
    HOLDS_ANCHOR,
    HOLDS_BURIED,
    HOLDS_TALON,
    HOMES_GAINED,
    ITSELF,
    KING,
    KING_IN_REACH,
    KING_WAITS,
    LAST_IN_TALON,
    LAST_PLACE,
    LEAD,
    NEARS,
    NEARS_DEPTH,
    NEXT_BURIED,
    NOTHING_LEFT,
    OFF_BEAT,
    OTHERS_FREE,
    RANK,
    SAFE,
    SAFE_IN_REACH,
    SHUTS_IN,
    SPACES,
    TALON_HOME,
    TALON_TO_COLUMN,
    TRAITS,
    TWIN_ANCHORED,
    TWIN_BURIED,
    TWIN_IN_TALON,
    TWIN_UP,
    Habit,
    Outlook,
)
from cython.cimports.patiently.games.klondike.solver_position import (
    FIRST_KING,
    HOME,
    SUITS,
    Cards,
    State,
    fitting,
    held_by,
    holders_of,
    next_home,
    open_twins,
    play,
    safe,
    spaces,
    twins_of,
    within_reach,
)

HabitIn = cython.typedef(cython.pointer[cython.const[Habit]])
StateIn = cython.typedef(cython.pointer[cython.const[State]])
OutlookIn = cython.typedef(cython.pointer[cython.const[Outlook]])

ONE = cython.declare(Cards, 1)
KINGS = cython.declare(Cards, 0xF000000000000)
CLUBS = cython.declare(Cards, 0x1111111111111)
BLACK = cython.declare(Cards, 0x3333333333333)
CHEQUERED = cython.declare(Cards, 0x3C3C3C3C3C3C3)  # the cards of a run from a black king


def survey(habit: HabitIn, state: StateIn) -> Outlook:
    return outlook(state, within_reach(cython.address(habit.deal), state), fitting(state))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def outlook(state: StateIn, reach: Cards, fits: Cards) -> Outlook:
    loose: Cards = (state.anchors | state.built) & open_twins(state)
    goes_home: Cards = next_home(state) & (loose | reach)
    free: Cards = state.anchors & (fits | goes_home)
    held: Cards = held_by(reach & fits)
    follows: Cards = goes_home << SUITS
    near: Cards = state.anchors & (held | follows & loose) & ~free
    far: Cards = 0
    while held | follows:
        held = held_by(held & state.talon) if held & state.talon else 0
        follows = (follows & (state.talon | state.built)) << SUITS
        far |= held | follows
    return Outlook(reach, fits, goes_home, free, near, far & state.anchors & ~(free | near))


def worth_building(habit: HabitIn, state: StateIn, now: OutlookIn) -> Cards:
    """The cards that fit, but for those that are better home or would make a space too many."""
    unneeded: Cards = safe(state)
    cards: Cards = (state.anchors | now.reach) & now.fits & ~(now.goes_home & unneeded)
    rest: Cards = cards & state.anchors
    if rest and count_bits(KINGS & ~state.built & ~(state.home & unneeded)) <= spaces(state):
        while rest:
            if not habit.depth[lowest_bit(rest)]:
                cards ^= rest & -rest
            rest &= rest - 1
    return cards


def list_moves(
    habit: HabitIn, state: StateIn, now: OutlookIn, moves: cython.pointer[ScoredMove]
) -> cython.int:
    """Return how many. A card leaves its foundation only to hold an anchor, so play must end."""
    count: cython.int = 0
    cards: Cards = now.goes_home
    while cards:
        moves[count].move = lowest_bit(cards) + HOME
        count += 1
        cards &= cards - 1
    cards = worth_building(habit, state, now)
    while cards:
        moves[count].move = lowest_bit(cards)
        count += 1
        cards &= cards - 1
    cards = next_home(state) >> SUITS & now.fits
    while cards:
        held: Cards = held_by(cards & -cards) & state.anchors & ~now.free
        while held:
            moves[count].move = lowest_bit(held) + FETCH * (lowest_bit(cards) + 1)
            count += 1
            held &= held - 1
        cards &= cards - 1
    return count


def notice(
    habit: HabitIn, state: StateIn, now: OutlookIn, move: int32_t, traits: cython.pointer[int16_t]
) -> cython.int:
    """Fill in a move's traits, and return its kind."""
    number: cython.int = move % HOME
    card: Cards = ONE << number
    homeward: cython.bint = move & HOME != 0
    depth: cython.int = habit.depth[number] if card & state.anchors else 0

    # The position afterwards, but with the card that it uncovers still face down.
    after: State = state[0]
    after.anchors &= ~card
    make_move(habit, cython.address(after), move)
    room: cython.int = spaces(cython.address(after)) - (depth > 0)
    reach: Cards = now.reach
    if card & state.talon:
        reach = within_reach(cython.address(habit.deal), cython.address(after))
    fits: Cards = fitting(cython.address(after)) & ~(0 if room else KINGS)
    then: Outlook = outlook(cython.address(after), reach, fits)

    freed: Cards = then.free & ~now.free
    neared: Cards = then.near & ~(now.free | now.near)
    hopeful: Cards = then.free | then.near | then.far
    traits[ITSELF] = 1
    traits[DEPTH] = depth
    traits[FETCHES] = move >= FETCH
    traits[FREES] = freed != 0
    traits[FREES_DEPTH] = deepest(habit, freed)
    traits[NEARS] = neared != 0
    traits[NEARS_DEPTH] = deepest(habit, neared)
    hopeless: Cards = ~(now.free | now.near | now.far)
    traits[APPROACHES] = then.far & (hopeless | successors(card, homeward)) != 0
    traits[BLOCKS] = deepest(habit, now.free & ~then.free & ~card)
    traits[DELAYS] = deepest(habit, (now.near | now.far) & ~hopeful & ~card)
    traits[OTHERS_FREE] = now.free & then.free != 0
    traits[SPACES] = room
    traits[KING_WAITS] = room > 0 and after.anchors & KINGS != 0
    traits[KING_IN_REACH] = room > 0 and reach & KINGS != 0

    unneeded: Cards = safe(state)
    twin: Cards = twins_of(card)
    held: Cards = held_by(card) & ~(fits if homeward else now.fits)
    other_colour: Cards = state.home & (~BLACK if card & BLACK else BLACK)
    traits[RANK] = number // SUITS
    traits[KING] = number >= FIRST_KING
    traits[LEAD] = 2 * (number // SUITS) - count_bits(other_colour)
    traits[SAFE] = card & unneeded != 0
    last_place: cython.bint = not homeward and not twin & fits
    rivals: Cards = (KINGS ^ card if card & KINGS else twin) if homeward or last_place else 0
    traits[LAST_PLACE] = last_place
    traits[TWIN_ANCHORED] = rivals & state.anchors != 0
    traits[TWIN_BURIED] = count_bits(rivals & state.buried)
    traits[TWIN_IN_TALON] = rivals & state.talon != 0
    traits[TWIN_UP] = twin & (state.anchors | state.built) != 0
    traits[HOLDS_ANCHOR] = held & state.anchors != 0
    traits[HOLDS_BURIED] = count_bits(held & state.buried)
    traits[HOLDS_TALON] = held & state.talon != 0
    traits[NEXT_BURIED] = card << SUITS & state.buried != 0
    traits[SHUTS_IN] = last_place and holders_of(card) & now.goes_home & ~state.talon != 0

    builds: Cards = reach & fits
    traits[BUILDS_GAINED] = count_bits(builds) - count_bits(now.reach & now.fits)
    traits[HOMES_GAINED] = count_bits(then.goes_home) - count_bits(now.goes_home)
    traits[SAFE_IN_REACH] = then.goes_home & ~now.goes_home & unneeded != 0
    traits[NOTHING_LEFT] = not (builds | then.goes_home | then.free)
    if card & state.talon:
        behind: cython.int = count_bits(after.talon) - after.waste
        traits[CARDS_AHEAD], traits[CARDS_BEHIND] = after.waste, behind
        traits[OFF_BEAT] = behind > 0 and (after.waste + 1) % habit.deal.draw != 0
        traits[LAST_IN_TALON] = not behind
        return TALON_HOME if homeward else TALON_TO_COLUMN
    traits[CARDS_AHEAD] = traits[CARDS_BEHIND] = traits[OFF_BEAT] = traits[LAST_IN_TALON] = 0
    if card & state.built:
        return BUILT_HOME
    return ANCHOR_HOME if homeward else COLUMN_TO_COLUMN if depth else CLEAR_COLUMN


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def successors(card: Cards, homeward: cython.bint) -> Cards:
    """Cards that could come after this one: higher in its suit, or further down its run."""
    if homeward:
        return CLUBS * card & ~card
    return (CHEQUERED if card & CHEQUERED else ~CHEQUERED) & (card - 1)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def deepest(habit: HabitIn, anchors: Cards) -> cython.int:
    """The length, down to the table, of the longest column under these anchors."""
    most: cython.int = 0
    while anchors:
        most = max(most, habit.depth[lowest_bit(anchors)] + 1)
        anchors &= anchors - 1
    return most


def score(habit: HabitIn, state: StateIn, now: OutlookIn, move: int32_t) -> int32_t:
    traits = cython.declare(int16_t[TRAITS])
    kind: cython.int = notice(habit, state, now, move, traits)
    total: int32_t = 0
    at: cython.int
    for at in range(TRAITS):
        total += habit.weights[kind][at] * traits[at]
    return total


def make_move(habit: HabitIn, state: cython.pointer[State], move: int32_t) -> None:
    if move >= FETCH:
        play(cython.address(habit.deal), state, move // FETCH - 1)
    play(cython.address(habit.deal), state, move % FETCH)


def play_safe_cards(habit: HabitIn, state: cython.pointer[State]) -> None:
    while True:
        reserve: Cards = state.talon if habit.deal.draw == 1 else 0
        cards: Cards = next_home(state) & (state.anchors | state.built | reserve)
        if cards:
            cards &= safe(state) & (open_twins(state) | reserve)
        if not cards:
            return
        play(cython.address(habit.deal), state, lowest_bit(cards) + HOME)
