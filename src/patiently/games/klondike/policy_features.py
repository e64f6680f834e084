"""The score of a Klondike move, as a quick rule of thumb.

It is a weighted sum of the move's features: chiefly, which anchors it brings nearer to moving,
and what it does to the cards within reach in the talon. The order of the talon is taken as known,
since one pass shows it. Of the buried cards only the set and the depths are looked at.
"""

import cython
from cython.cimports.libc.stdint import int16_t, int32_t
from cython.cimports.patiently.engine.hints.sampling import ScoredMove
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.klondike.policy_features import (
    ANCHOR_HOME,
    BUILT_HOME,
    CLEAR_COLUMN,
    COLUMN_TO_COLUMN,
    FEATURES,
    TAKE_BACK,
    TALON_HOME,
    TALON_TO_COLUMN,
    Context,
    Features,
    Mobility,
)
from cython.cimports.patiently.games.klondike.solver_position import (
    FIRST_KING,
    HOME,
    SUITS,
    Cards,
    State,
    deals_to_reach,
    fitting,
    held_by,
    holders_of,
    needs_redeal,
    next_home,
    open_twins,
    play,
    safe,
    spaces,
    twins_of,
    within_reach,
)

ConstContextPtr = cython.typedef(cython.pointer[cython.const[Context]])
ConstStatePtr = cython.typedef(cython.pointer[cython.const[State]])
ConstMobilityPtr = cython.typedef(cython.pointer[cython.const[Mobility]])

ONE = cython.declare(Cards, 1)
KINGS = cython.declare(Cards, 0xF000000000000)
CLUBS = cython.declare(Cards, 0x1111111111111)
BLACK = cython.declare(Cards, 0x3333333333333)
CHEQUERED = cython.declare(Cards, 0x3C3C3C3C3C3C3)  # the cards of a run from a black king

assert cython.sizeof(Features) == FEATURES * cython.sizeof(int16_t)  # `score` reads it as an array


def mobility_of(context: ConstContextPtr, state: ConstStatePtr) -> Mobility:
    return mobility(state, within_reach(cython.address(context.deal), state), fitting(state))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def mobility(state: ConstStatePtr, reach: Cards, fits: Cards) -> Mobility:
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
    return Mobility(reach, fits, goes_home, free, near, far & state.anchors & ~(free | near))


def worth_building(context: ConstContextPtr, state: ConstStatePtr, now: ConstMobilityPtr) -> Cards:
    """The cards that fit, but for those that are better home or would make a space too many."""
    unneeded: Cards = safe(state)
    cards: Cards = (state.anchors | now.reach) & now.fits & ~(now.goes_home & unneeded)
    rest: Cards = cards & state.anchors
    if rest and count_bits(KINGS & ~state.built & ~(state.home & unneeded)) <= spaces(state):
        while rest:
            if not context.depth[lowest_bit(rest)]:
                cards ^= rest & -rest
            rest &= rest - 1
    return cards


def list_moves(
    context: ConstContextPtr,
    state: ConstStatePtr,
    now: ConstMobilityPtr,
    moves: cython.pointer[ScoredMove],
) -> cython.int:
    """Return how many. A card leaves its foundation only to hold an anchor, so play must end."""
    count: cython.int = 0
    cards: Cards = now.goes_home
    while cards:
        moves[count].move = lowest_bit(cards) + HOME
        count += 1
        cards &= cards - 1
    cards = worth_building(context, state, now)
    while cards:
        moves[count].move = lowest_bit(cards)
        count += 1
        cards &= cards - 1
    cards = next_home(state) >> SUITS & now.fits
    while cards:
        held: Cards = held_by(cards & -cards) & state.anchors & ~now.free
        while held:
            moves[count].move = lowest_bit(held) + TAKE_BACK * (lowest_bit(cards) + 1)
            count += 1
            held &= held - 1
        cards &= cards - 1
    return count


def fill_features(
    context: ConstContextPtr,
    state: ConstStatePtr,
    now: ConstMobilityPtr,
    move: int32_t,
    features: cython.pointer[Features],
) -> cython.int:
    """Fill in a move's features, and return its kind."""
    number: cython.int = move % HOME
    card: Cards = ONE << number
    homeward: cython.bint = move & HOME != 0
    depth: cython.int = context.depth[number] if card & state.anchors else 0

    # The position afterwards, but with the card that it uncovers still face down.
    after: State = state[0]
    after.anchors &= ~card
    make_move(context, cython.address(after), move)
    room: cython.int = spaces(cython.address(after)) - (depth > 0)
    reach: Cards = now.reach
    if card & state.talon:
        reach = within_reach(cython.address(context.deal), cython.address(after))
    fits: Cards = fitting(cython.address(after)) & ~(0 if room else KINGS)
    then: Mobility = mobility(cython.address(after), reach, fits)

    freed: Cards = then.free & ~now.free
    neared: Cards = then.near & ~(now.free | now.near)
    has_route: Cards = then.free | then.near | then.far
    features.bias = 1
    features.depth = depth
    features.takes_back = move >= TAKE_BACK
    features.frees = freed != 0
    features.frees_depth = deepest(context, freed)
    features.nears = neared != 0
    features.nears_depth = deepest(context, neared)
    had_no_route: Cards = ~(now.free | now.near | now.far)
    features.approaches = then.far & (had_no_route | successors(card, homeward)) != 0
    features.blocks = deepest(context, now.free & ~then.free & ~card)
    features.delays = deepest(context, (now.near | now.far) & ~has_route & ~card)
    features.others_free = now.free & then.free != 0
    features.spaces = room
    features.king_waits = room > 0 and after.anchors & KINGS != 0
    features.king_in_reach = room > 0 and reach & KINGS != 0

    unneeded: Cards = safe(state)
    twin: Cards = twins_of(card)
    held: Cards = held_by(card) & ~(fits if homeward else now.fits)
    other_colour: Cards = state.home & (~BLACK if card & BLACK else BLACK)
    features.rank = number // SUITS
    features.king = number >= FIRST_KING
    features.lead = 2 * (number // SUITS) - count_bits(other_colour)
    features.safe = card & unneeded != 0
    last_place: cython.bint = not homeward and not twin & fits
    rivals: Cards = (KINGS ^ card if card & KINGS else twin) if homeward or last_place else 0
    features.last_place = last_place
    features.twin_anchored = rivals & state.anchors != 0
    features.twin_buried = count_bits(rivals & state.buried)
    features.twin_in_talon = rivals & state.talon != 0
    features.twin_up = twin & (state.anchors | state.built) != 0
    features.holds_anchor = held & state.anchors != 0
    features.holds_buried = count_bits(held & state.buried)
    features.holds_talon = held & state.talon != 0
    features.next_buried = card << SUITS & state.buried != 0
    features.shuts_in = last_place and holders_of(card) & now.goes_home & ~state.talon != 0

    builds: Cards = reach & fits
    features.builds_gained = count_bits(builds) - count_bits(now.reach & now.fits)
    features.homes_gained = count_bits(then.goes_home) - count_bits(now.goes_home)
    features.safe_in_reach = then.goes_home & ~now.goes_home & unneeded != 0
    features.nothing_left = not (builds | then.goes_home | then.free)
    if card & state.talon:
        behind: cython.int = count_bits(after.talon) - after.waste
        features.cards_ahead, features.cards_behind = after.waste, behind
        features.out_of_step = behind > 0 and (after.waste + 1) % context.deal.draw != 0
        features.last_in_talon = not behind
        return TALON_HOME if homeward else TALON_TO_COLUMN
    features.cards_ahead = features.cards_behind = features.out_of_step = features.last_in_talon = 0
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
def deepest(context: ConstContextPtr, anchors: Cards) -> cython.int:
    """The length, down to the table, of the longest column under these anchors."""
    most: cython.int = 0
    while anchors:
        most = max(most, context.depth[lowest_bit(anchors)] + 1)
        anchors &= anchors - 1
    return most


def score(
    context: ConstContextPtr, state: ConstStatePtr, now: ConstMobilityPtr, move: int32_t
) -> int32_t:
    features = cython.declare(Features)
    kind: cython.int = fill_features(context, state, now, move, cython.address(features))
    values = cython.cast(cython.pointer[int16_t], cython.address(features))
    total: int32_t = 0
    at: cython.int
    for at in range(FEATURES):
        total += context.weights[kind][at] * values[at]
    if context.deal.limits_passes and state.talon >> move % HOME & 1:
        total -= cost_of_dealing(context, state, move % HOME)
    return total


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def cost_of_dealing(context: ConstContextPtr, state: ConstStatePtr, card: cython.int) -> cython.int:
    deals: cython.int = deals_to_reach(cython.address(context.deal), state, card)
    if not state.redeals:
        return context.deal_costs.talon + context.deal_costs.last_pass_deal * deals
    place: cython.int = count_bits(state.talon & context.deal.before[card]) + 1
    redeals: cython.int = needs_redeal(cython.address(context.deal), state, place)
    return (
        context.deal_costs.talon
        + context.deal_costs.deal * deals
        + context.deal_costs.redeal * redeals
    )


def make_move(context: ConstContextPtr, state: cython.pointer[State], move: int32_t) -> None:
    if move >= TAKE_BACK:
        play(cython.address(context.deal), state, move // TAKE_BACK - 1)
    play(cython.address(context.deal), state, move % TAKE_BACK)


def play_safe_cards(context: ConstContextPtr, state: cython.pointer[State]) -> None:
    all_in_reach: cython.bint = context.deal.draw == 1 and not context.deal.limits_passes
    while True:
        reserve: Cards = state.talon if all_in_reach else 0
        cards: Cards = next_home(state) & (state.anchors | state.built | reserve)
        if cards:
            cards &= safe(state) & (open_twins(state) | reserve)
        if not cards:
            return
        play(cython.address(context.deal), state, lowest_bit(cards) + HOME)
