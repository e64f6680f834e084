"""Calculation's hints, which come from schemes: see `policy_scheme`.

A hint finds the best few hundred schemes for the cards that are waiting, by a beam search that
assigns them from the bottom up. Each scheme supports the moves that agree with it, in proportion
to its odds, so the move chosen is the one that keeps the most good schemes possible.

A playout keeps to a single scheme, as a person would, and loses when a card has no spot in it.
"""

import cython
from cython.cimports.libc.math import exp
from cython.cimports.libc.stdint import int32_t, int64_t, uint64_t
from cython.cimports.libc.stdlib import qsort
from cython.cimports.libc.string import memset
from cython.cimports.patiently.engine.hints.sampling import WIN, AnyState, SamplingPolicy
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.calculation.policy import SPOTS
from cython.cimports.patiently.games.calculation.policy_scheme import (
    CELL,
    HOME,
    LOG_UNIT,
    PILES,
    RUN,
    Scheme,
    allows,
    init_scheme,
    next_places,
    odds,
    odds_after,
    put,
    send_ready_home,
)

from patiently.core.moves import DEAL, Move
from patiently.core.position import HAND, STOCK
from patiently.engine.hints.plan import Drawback, Plan
from patiently.engine.hints.view import PlayerView
from patiently.games.calculation.reasons import reason_for
from patiently.games.calculation.rules import SEQUENCES, WASTEPILES
from patiently.games.common.building import FOUNDATIONS

SchemePtr = cython.typedef(cython.pointer[Scheme])
ConstSchemePtr = cython.typedef(cython.pointer[cython.const[Scheme]])
SortKeys = cython.typedef(cython.pointer[int64_t])
ConstVoidPtr = cython.typedef(cython.pointer[cython.const[cython.void]])

WIDTHS = (200, 1500)  # of the beam; the second is for when the first finds no scheme
ODDS_POWER = cython.declare(cython.double, 1.5)  # the power of the odds that a scheme weighs
HOME_AGREEMENT = (
    0.9  # a waiting card goes home before the next deal if this share of the support agrees
)
GRADING_NOISE = {0: 600, 3: 2000, 4: 2500}  # by the cells
SPOT_OF = {pile: at for at, pile in enumerate(WASTEPILES)} | dict.fromkeys(FOUNDATIONS, HOME)
# A candidate scheme is sorted by one number: its odds, then its parent, then the new place.
PARENT = cython.declare(int64_t, 64)
ODDS = cython.declare(int64_t, 1 << 32)


class CalculationPolicy(SamplingPolicy):
    def __init__(self, view: PlayerView) -> None:
        super().__init__(view)
        position, cells = self.position, self.rules.cells
        filled = 0
        for at, pile in enumerate(FOUNDATIONS):
            filled |= (1 << len(position[pile]) - 1) - 1 << RUN * at
            for place, rank in enumerate(SEQUENCES[pile][1:], RUN * at):
                self.places_of[rank] |= 1 << place
        for at, card in enumerate(position[STOCK] + position[HAND]):
            self.coming[at] = card.rank
        init_scheme(cython.address(self.empty_scheme), filled, len(cells))
        # The piles are taken to have grown at an even pace.
        piled = sorted(
            ((depth + 0.5) / len(position[pile]), spot, card.rank)
            for spot, pile in enumerate(WASTEPILES)
            for depth, card in enumerate(position[pile])
        )
        self.waiting = [(rank, spot) for _, spot, rank in piled]
        self.waiting += [(card.rank, CELL) for cell in cells for card in position[cell]]
        first = cython.cast(
            SchemePtr, self.init_state(cython.sizeof(Scheme), 0, 0, GRADING_NOISE[len(cells)])
        )
        first[0] = self.empty_scheme

    def win_rate(self, games: cython.int) -> float:
        if not self.find_schemes():
            return 0.0
        first = cython.cast(SchemePtr, self.start)
        first[0] = self.schemes[0]
        send_ready_home(first)
        return SamplingPolicy.win_rate(self, games)

    # Playouts. A move is a place and a spot.

    def offer_moves(self, state: AnyState) -> None:
        scheme: SchemePtr = cython.cast(SchemePtr, state)
        spot: cython.int
        if not scheme.unclaimed:
            return
        rank: cython.int = self.coming[count_bits(scheme.unclaimed) - 1]
        places: uint64_t = scheme.unclaimed & self.places_of[rank]
        while places:
            place: cython.int = lowest_bit(places)
            places &= places - 1
            for spot in range(SPOTS):
                if is_sensible(scheme, place, spot):
                    self.offer(place * SPOTS + spot, odds_after(scheme, place, spot))

    def make_move(self, state: AnyState, move: int32_t) -> None:
        put(cython.cast(SchemePtr, state), move // SPOTS, move % SPOTS)
        send_ready_home(cython.cast(SchemePtr, state))

    def final_value(self, state: AnyState) -> cython.int:
        return 0 if cython.cast(SchemePtr, state).unclaimed else WIN

    # Hints.

    def plans(self) -> list[Plan]:
        moves = self.rules.legal(self.position)
        if not set(moves) - {DEAL}:
            return [Plan((move,)) for move in moves]
        card = self.position.top(HAND)
        rank: cython.int = card.rank if card else 0
        total: cython.double = 0
        at: cython.int
        self.find_schemes()
        memset(self.support, 0, cython.sizeof(self.support))
        memset(self.leaving, 0, cython.sizeof(self.leaving))
        with cython.nogil:
            for at in range(self.scheme_count):
                total += self.add_support(self.schemes + at, rank)
        supports = {move: self.support_for(move) for move in moves if move != DEAL}

        def sort_key(move: Move) -> tuple[float, bool, int]:
            support = HOME_AGREEMENT * total if move == DEAL else sum(supports[move])
            height = len(self.position[move.target or STOCK])
            return support, self.rules.goes_home(move), -height

        ranked = sorted(moves, key=sort_key, reverse=True)
        most = sort_key(ranked[0])[0]
        return [
            Plan(
                (move,),
                reason_for(self.view, move, supports.get(move, ())),
                Drawback.LOWER_ESTIMATE if sort_key(move)[0] < most else None,
            )
            for move in ranked
        ]

    def support_for(self, move: Move) -> list[float]:
        """The support for a move, by the foundation that its card is meant for."""
        rank = self.position.top(move.source).rank
        found = []
        for at, (foundation, ranks) in enumerate(SEQUENCES.items()):
            place = RUN * at + ranks.index(rank) - 1
            if rank == ranks[0] or (self.rules.goes_home(move) and move.target != foundation):
                found.append(0.0)
            elif move.source == HAND:
                found.append(self.support[place][SPOT_OF.get(move.target, CELL)])
            else:
                found.append(self.leaving[place][SPOT_OF.get(move.source, CELL)])
        return found

    def find_schemes(self) -> int:
        """Fill `schemes`, best first, and say how many there are."""
        width: cython.int
        rank: cython.int
        spot: cython.int
        for width in WIDTHS:
            # Two generations, and sort keys for up to four children of each scheme.
            each = 2 * cython.sizeof(Scheme) + 4 * cython.sizeof(int64_t)
            self.memory = bytearray(width * each)
            self.schemes = cython.cast(SchemePtr, cython.cast(cython.p_char, self.memory))
            spare: SchemePtr = self.schemes + width
            sort_keys: SortKeys = cython.cast(SortKeys, spare + width)
            self.schemes[0], self.scheme_count = self.empty_scheme, 1
            for rank, spot in self.waiting:
                before: SchemePtr = self.schemes
                with cython.nogil:
                    self.add_waiting_card(rank, spot, spare, sort_keys, width)
                spare = before
            if self.scheme_count:
                break
        return self.scheme_count

    def add_waiting_card(
        self,
        rank: cython.int,
        spot: cython.int,
        spare: SchemePtr,
        sort_keys: SortKeys,
        width: cython.int,
    ) -> None:
        """Add a waiting card to the schemes in every way, and keep the best in the spare room."""
        count: cython.int = 0
        at: cython.int
        for at in range(self.scheme_count):
            scheme: SchemePtr = self.schemes + at
            places: uint64_t = scheme.unclaimed & self.places_of[rank]
            while places:
                place: cython.int = lowest_bit(places)
                places &= places - 1
                if allows(scheme, place, spot):
                    sort_keys[count] = odds_after(scheme, place, spot) * ODDS + at * PARENT + place
                    count += 1
        qsort(sort_keys, count, cython.sizeof(int64_t), descending)
        self.scheme_count = min(count, width)
        for at in range(self.scheme_count):
            origin: int64_t = sort_keys[at] & (ODDS - 1)
            spare[at] = self.schemes[origin // PARENT]
            put(spare + at, origin % PARENT, spot)
        self.schemes = spare

    def add_support(self, scheme: ConstSchemePtr, rank: cython.int) -> cython.double:
        """Add a scheme's support to the moves that agree with it, and return its whole weight.

        The rank is that of the card in hand, or 0.
        """
        settled: Scheme = scheme[0]
        after: SchemePtr = cython.address(settled)
        spot: cython.int
        place: cython.int
        send_ready_home(after)
        total: cython.double = 0 if rank else weight_of(odds(after))
        places: uint64_t = after.unclaimed & self.places_of[rank]
        while places:
            place = lowest_bit(places)
            places &= places - 1
            best: cython.double = 0
            for spot in range(SPOTS):
                if is_sensible(after, place, spot):
                    weight: cython.double = weight_of(odds_after(after, place, spot))
                    best = max(best, weight)
                    undisturbed: cython.bint = (
                        spot >= PILES or scheme.tops[spot] == after.tops[spot]
                    )
                    # Otherwise some waiting card has to go home first.
                    if undisturbed and allows(scheme, place, spot):
                        self.support[place][spot] += weight
            total += best
        ready: uint64_t = next_places(scheme)
        for spot in range(PILES):
            if ready >> scheme.tops[spot] & 1:
                self.leaving[scheme.tops[spot]][spot] += total
        ready &= scheme.in_cells
        while ready:
            self.leaving[lowest_bit(ready)][CELL] += total
            ready &= ready - 1
        return total


def is_sensible(scheme: ConstSchemePtr, place: cython.int, spot: cython.int) -> cython.bint:
    """A card whose place is ready has no reason to wait."""
    return spot == HOME if allows(scheme, place, HOME) else allows(scheme, place, spot)


def weight_of(odds: cython.int) -> cython.double:
    return exp(ODDS_POWER * odds / LOG_UNIT)


def descending(one: ConstVoidPtr, other: ConstVoidPtr) -> cython.int:
    first: int64_t = cython.cast(SortKeys, one)[0]
    second: int64_t = cython.cast(SortKeys, other)[0]
    return (first < second) - (first > second)
