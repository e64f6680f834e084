"""Proves a position of Klondike lost by finding cards that wait for one another."""

import cython
from cython.cimports.patiently.engine.search.machine import lowest_bit
from cython.cimports.patiently.games.klondike.solver_position import (
    ONE_RANK,
    SUITS,
    Cards,
    Deal,
    State,
    held_by,
    spaces,
    uncovered_twins,
)

DealIn = cython.typedef(cython.pointer[cython.const[Deal]])
StateIn = cython.typedef(cython.pointer[cython.const[State]])

KINGS = cython.declare(Cards, 0xF000000000000)


def is_blocked(deal: DealIn, state: StateIn) -> cython.bint:
    """Whether some anchor could never move, even if no move ever stood in the way of another.

    The sets grow to hold every card that any line could show in the columns, or send home. Only
    a card that is built already takes up a place, and it keeps one until it can go home.
    """
    shown: Cards = state.anchors | state.built
    home: Cards = state.home
    waiting: Cards = state.anchors
    spare: Cards = state.talon | state.reserve
    kings: Cards = KINGS if spaces(state) else 0
    while waiting:
        before: Cards = shown
        bare: Cards = uncovered_twins(shown, state.built & ~home)
        fits: Cards = held_by(bare) | kings
        going: Cards = (home << SUITS | ONE_RANK) & ~home & (shown & bare | spare)
        home |= going
        shown |= fits & (spare | state.home)
        leaving: Cards = waiting & (fits | going)
        if not (going or leaving or shown != before):
            return True
        if going & state.built & KINGS:
            kings = KINGS
        waiting ^= leaving
        while leaving:
            beneath: Cards = deal.beneath[lowest_bit(leaving)]
            leaving &= leaving - 1
            shown, waiting = shown | beneath, waiting | beneath
            if not beneath:
                kings = KINGS
    return False
