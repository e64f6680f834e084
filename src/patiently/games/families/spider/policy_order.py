"""Turns a card up as early in a plan as it can be.

A move that could as well be made afterwards is better left until then. Nothing is lost by waiting,
and the new card may have a better use for the place that the move would take.
"""

import cython
from cython.cimports.libc.string import memcmp
from cython.cimports.patiently.games.families.spider.policy_order import MAX_ROUTE, Placing, Route
from cython.cimports.patiently.games.families.spider.solver_position import (
    FLOOR,
    HOME,
    MAX_CARDS,
    SUIT_SIZE,
    Setup,
    Tableau,
    make_move,
)

StateIn = cython.typedef(cython.pointer[cython.const[Tableau]])
SetupIn = cython.typedef(cython.pointer[cython.const[Setup]])


def put_off_moves(setup: SetupIn, start: StateIn, route: cython.pointer[Route]) -> None:
    """The route's last move turns a card up. Drop those that can follow it to the same end."""
    placings = cython.declare(Placing[MAX_ROUTE])
    moves = cython.declare(cython.int[MAX_ROUTE])
    count: cython.int = route.length
    end: Tableau = start[0]
    at: cython.int
    late: cython.int
    _: cython.int
    for at in range(count):
        card: cython.int = end.top[route.moves[at] >> 4 & 15]
        for _ in range(1, route.moves[at] >> 8):
            card = end.under[card]
        target: cython.int = route.moves[at] & 15
        placings[at] = Placing(card, FLOOR if target == HOME else end.top[target], target)
        make_move(setup, cython.address(end), route.moves[at])
    for late in range(count - 2, -1, -1):
        if placings[late].target == HOME:  # no player leaves a whole suit lying
            continue
        last: cython.int = route.length - 1
        shift(placings, late, last)
        now: Tableau = start[0]
        at = 0
        while at < count:
            moves[at] = move_for(setup, cython.address(now), placings[at])
            if not moves[at]:
                break
            make_move(setup, cython.address(now), moves[at])
            at += 1
        if at == count and not memcmp(now.under, end.under, MAX_CARDS):
            route.length = last
            for at in range(last):
                route.moves[at] = moves[at]
        else:
            shift(placings, last, late)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def shift(placings: cython.pointer[Placing], source: cython.int, target: cython.int) -> cython.void:
    """Move one to another place in the order."""
    step: cython.int = 1 if source < target else -1
    moved: Placing = placings[source]
    while source != target:
        placings[source], source = placings[source + step], source + step
    placings[target] = moved


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def move_for(setup: SetupIn, now: StateIn, placing: Placing) -> cython.int:
    """The move that does this here; 0 if there is none."""
    target: cython.int = placing.target
    column: cython.int
    if placing.onto != FLOOR:
        for target in range(setup.width):
            if now.top[target] == placing.onto:
                break
    if target != HOME and now.top[target] != placing.onto:
        return 0
    for column in range(setup.width):
        card: cython.int = now.top[column]
        depth: cython.int = 1
        while card not in (placing.card, FLOOR):
            under: cython.int = now.under[card]
            if under == now.hidden[column] or setup.suit[under] != setup.suit[card]:
                break
            if setup.rank[under] != setup.rank[card] + 1:
                break
            card, depth = under, depth + 1
        if card == placing.card and (target != HOME or depth == SUIT_SIZE):
            return depth << 8 | column << 4 | target
    return 0
