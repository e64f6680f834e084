"""Makes a winning line of Klondike into one that a person might have played.

The search sends cards home only to fetch them back, and takes from the talon at the last moment,
wherever the card lies. Each change to its line is kept only if the line still wins.
"""

import cython
from cython.cimports.libc.stdint import int32_t, int64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.klondike.solver_position import (
    DECK,
    HOME,
    Cards,
    Deal,
    State,
    buildable,
    deals_to_reach,
    play,
    playable_home,
)

DealIn = cython.typedef(cython.pointer[cython.const[Deal]])
Steps = cython.typedef(cython.pointer[int32_t])
StepsIn = cython.typedef(cython.pointer[cython.const[int32_t]])

ONE = cython.declare(Cards, 1)
DROPPED = cython.declare(int32_t, -1)


def shorten_steps(deal: DealIn, state: State, line: Steps, count: int64_t) -> int64_t:
    """Improve a line in place, and return its length. It needs room for 2 * (count + DECK)."""
    count = without_detours(deal, state, line, count)
    draft: Steps = line + count + DECK  # each card is built early at most once
    least: int64_t = count_clicks(deal, state, line, count)
    while True:
        length: int64_t = reordered(deal, state, line, count, draft)
        length = without_detours(deal, state, draft, length)
        needed: int64_t = count_clicks(deal, state, draft, length)
        if needed >= least:
            return count
        memcpy(line, draft, length * cython.sizeof(int32_t))
        count, least = length, needed


def count_clicks(deal: DealIn, state: State, steps: StepsIn, count: int64_t) -> int64_t:
    """The steps, and the deals between them."""
    total: int64_t = 0
    at: int64_t
    for at in range(count):
        if is_redundant(state, steps[at], 0):
            continue
        total += 1
        if state.talon >> steps[at] % HOME & 1:
            total += deals_to_reach(deal, cython.address(state), steps[at] % HOME)
        play(deal, cython.address(state), steps[at])
    return total


def without_detours(deal: DealIn, state: State, steps: Steps, count: int64_t) -> int64_t:
    """Keep down the cards that would come back, and build none for nothing. Returns the count."""
    went_home = cython.declare(int64_t[DECK])
    at: int64_t
    for at in range(DECK):
        went_home[at] = -1
    for at in range(count):
        card: cython.int = steps[at] % HOME
        if steps[at] >= HOME:
            went_home[card] = at
        elif went_home[card] >= 0:
            try_instead(deal, state, steps, count, went_home[card], card)
    count = without_redundant(deal, state, steps, count)
    most: int64_t = count_clicks(deal, state, steps, count)
    for at in range(count - 1, -1, -1):
        step: int32_t = steps[at]
        if step < HOME:
            try_instead(deal, state, steps, count, at, DROPPED)
        if steps[at] == DROPPED:  # a card that waits in the talon may cost more than its step
            needed: int64_t = count_clicks(deal, state, steps, count)
            steps[at], most = (DROPPED if needed < most else step), min(needed, most)
    return without_redundant(deal, state, steps, count)


def reordered(deal: DealIn, state: State, steps: StepsIn, count: int64_t, line: Steps) -> int64_t:
    """Write a line that plays each card as soon as it may be."""
    settled: Cards = 0  # sent home early, and for good
    length: int64_t = 0
    while count:
        if is_redundant(state, steps[0], settled):
            steps, count = steps + 1, count - 1
            continue
        step: cython.int = -1
        if state.talon >> steps[0] % HOME & 1:
            step = nearest_step(deal, state, steps, count, settled)
        if step < 0:
            step = steps[0]
        elif step >= HOME:
            settled |= ONE << step % HOME
        play(deal, cython.address(state), step)
        line[length] = step
        length += 1
    return length


def nearest_step(
    deal: DealIn, state: State, steps: StepsIn, count: int64_t, settled: Cards
) -> cython.int:
    """A step that keeps the line winning and needs fewer deals than its next one; or -1."""
    now: cython.pointer[State] = cython.address(state)
    cards: Cards = playable_home(deal, now, ~state.home) | buildable(deal, now, ~state.home)
    best: cython.int = -1
    fewest: cython.int = deals_to_reach(deal, now, steps[0] % HOME)
    while cards:
        card: cython.int = lowest_bit(cards)
        cards &= cards - 1
        in_talon: cython.bint = state.talon >> card & 1
        deals: cython.int = deals_to_reach(deal, now, card) if in_talon else 0
        if deals >= fewest:
            continue
        if wins_after(deal, state, card + HOME, steps, count, settled | ONE << card):
            best, fewest = card + HOME, deals
        elif (in_talon or contains(card, steps, count)) and wins_after(
            deal, state, card, steps, count, settled
        ):
            best, fewest = card, deals
    return best


def contains(step: cython.int, steps: StepsIn, count: int64_t) -> cython.bint:
    while count and steps[count - 1] != step:
        count -= 1
    return count > 0


def try_instead(
    deal: DealIn, state: State, steps: Steps, count: int64_t, at: int64_t, step: int32_t
) -> None:
    old: int32_t = steps[at]
    steps[at] = step
    if not wins(deal, state, steps, count, 0):
        steps[at] = old


def without_redundant(deal: DealIn, state: State, steps: Steps, count: int64_t) -> int64_t:
    kept: int64_t = 0
    at: int64_t
    for at in range(count):
        if not is_redundant(state, steps[at], 0):
            play(deal, cython.address(state), steps[at])
            steps[kept] = steps[at]
            kept += 1
    return kept


def wins_after(
    deal: DealIn, state: State, first: cython.int, steps: StepsIn, count: int64_t, settled: Cards
) -> cython.bint:
    if not is_legal(deal, cython.address(state), first):
        return False
    play(deal, cython.address(state), first)
    return wins(deal, state, steps, count, settled)


def wins(deal: DealIn, state: State, steps: StepsIn, count: int64_t, settled: Cards) -> cython.bint:
    at: int64_t
    for at in range(count):
        if not is_redundant(state, steps[at], settled):
            if not is_legal(deal, cython.address(state), steps[at]):
                return False
            play(deal, cython.address(state), steps[at])
    return count_bits(state.home) == DECK


def is_redundant(state: State, step: int32_t, settled: Cards) -> cython.bint:
    """Whether a step has nothing left to do."""
    there: Cards = settled | (state.home if step >= HOME else state.built)
    return step == DROPPED or there >> step % HOME & 1


def is_legal(deal: DealIn, state: cython.pointer[State], step: cython.int) -> cython.bint:
    if step >= HOME:
        return playable_home(deal, state, ONE << step - HOME) != 0
    return buildable(deal, state, ONE << step) != 0
