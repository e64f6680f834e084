"""A quick proof of a loss, where a card moves with all that lies on it, as in Yukon.

In an easier game a card that is lifted lands nowhere, so a card once bared takes all that fit on
it, and a space every king. No move there spoils another. Whatever a real game bares or sends home,
the same moves do there; so if some card cannot be lifted there, the real game is lost.
"""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.patiently.engine.search.machine import lowest_bit
from cython.cimports.patiently.games.families.builder.solver_position import (
    CARD,
    RANK,
    SPACE,
    Setup,
    Table,
    bit,
)

StateIn = cython.typedef(cython.pointer[cython.const[Table]])
GameIn = cython.typedef(cython.pointer[cython.const[Setup]])


def is_hopeless(setup: GameIn, now: StateIn) -> cython.bint:
    """For one deck, all of it in the columns or home."""
    unmoved: uint64_t = 0
    bare: uint64_t = 0
    taken: uint64_t = 0
    wanted: uint64_t = now.wanted
    card: cython.int
    column: cython.int
    for column in range(setup.columns):
        card = now.tops[column]
        bare |= bit(card)
        taken |= setup.fits[card]
        while card != SPACE:
            unmoved |= bit(card)
            card = now.under[card] & CARD
    while unmoved:
        home: uint64_t = wanted & bare & ~bit(SPACE)
        cards: uint64_t = (home | taken & (bare | ~now.face_down)) & unmoved
        before: uint64_t = unmoved
        wanted ^= home | home << RANK
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            if home >> card & 1 or has_holder(setup, now, card, bare, unmoved):
                unmoved ^= bit(card)
                bare |= bit(now.under[card] & CARD)
                taken |= setup.fits[now.under[card] & CARD]
        if not home and unmoved == before:
            return True
    return False


def has_holder(
    setup: GameIn, now: StateIn, card: cython.int, bare: uint64_t, unmoved: uint64_t
) -> cython.bint:
    """Whether a card fits a space, or a bare card that it would not itself be carrying."""
    holder: cython.int
    if bare >> SPACE and setup.fits[SPACE] >> card & 1:
        return True
    for holder in range((card | 3) + 1, (card | 3) + 1 + RANK):
        if bare >> holder & setup.fits[holder] >> card & 1:
            at: cython.int = holder
            while at != card and unmoved >> at & 1:
                at = now.under[at] & CARD
            if at != card:
                return True
    return False
