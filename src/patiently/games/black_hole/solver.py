"""Black Hole, as a walk round the ring of thirteen ranks.

A *gap* lies between two neighbouring ranks, and has the number of the lower. A win enters and
leaves a rank once for each of its cards, but does not leave the *end*, the rank of its last card.
The ring's length is odd, so that fixes how often each gap is crossed, once the end is chosen; and
the choice changes no count by more than one. An end is ruled out when a count would be negative,
when the gaps still to cross are not all joined to the rank last played, or when no card of its rank
is at the bottom of a fan. With no end left, the position is lost.

A card that is alone in its fan is played only if no other of its rank is free: the two could swap
turns, and the other uncovers something. Which lone card of a rank is played makes no difference.
"""

import cython
from cython.cimports.libc.stdint import int64_t, uint64_t
from cython.cimports.patiently.engine.search.depth_first import AnyState, DepthFirstSearch, Outcome
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.black_hole.solver import (
    RANK_COUNT,
    Fans,
    State,
    bottom_cards,
    is_one_block,
    top_cards,
)

from patiently.core.cards import ACE
from patiently.core.moves import Move, carry
from patiently.core.position import Position
from patiently.engine.search.bounds import OutOfBoundsError
from patiently.engine.search.types import Budget
from patiently.games.black_hole.rules import FANS, BlackHole
from patiently.games.families.golf.rules import FOUNDATION

StateIn = cython.typedef(cython.pointer[cython.const[State]])

ONE = cython.declare(uint64_t, 1)
LAST_PLAYED = cython.declare(cython.int, 52)  # its place in a key
FIRST_LIMIT = cython.declare(int64_t, 50_000)  # positions before the order is shaken up
NOISE = cython.declare(cython.int, 20)

# What a move costs: lower costs are tried first.
EACH_CARD_BENEATH = cython.declare(cython.int, -10)
EACH_CROSSING_LEFT = cython.declare(cython.int, -10)
EACH_FREE_ALREADY = cython.declare(cython.int, 3)  # of the rank that it uncovers

MOVES = tuple(carry(fan, FOUNDATION) for fan in FANS for _ in range(3))  # by card


class BlackHoleSolver(DepthFirstSearch):
    def __init__(self, rules: BlackHole, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        read_fans(position, cython.address(self.fans))
        start = cython.cast(cython.pointer[State], self.start_state(cython.sizeof(State), 1, 8))
        start.key = start.left = self.fans.cards
        start.rank = self.fans.first_rank
        rank: cython.int
        gap: cython.int
        for rank in range(RANK_COUNT):
            if self.fans.of_rank[rank] & bottom_cards():
                start.ends |= 1 << rank
        for gap in range(RANK_COUNT):
            # Each rank's visits are the crossings on its two sides, so an alternating sum of the
            # visits, once round the ring, leaves twice one gap's crossings.
            twice: cython.int = 0
            step: cython.int
            for step in range(RANK_COUNT):
                rank = (gap + 1 + step) % RANK_COUNT
                visits: cython.int = 2 * count_bits(self.fans.of_rank[rank]) + (rank == start.rank)
                twice += -visits if step & 1 else visits
                self.extra_gaps[rank] |= (step & 1) << gap
                self.extra_ends[gap] |= (step & 1) << rank
            count: cython.int = (twice + 1) >> 1
            start.crossings |= cython.cast(uint64_t, min(max(count, 0), 15)) << 4 * gap
            start.scarce |= (count <= 1) << gap
            if count <= 0:
                start.spent |= 1 << gap
                start.ends &= 0 if count else self.extra_ends[gap]

    def decode_line(self, codes: list[int]) -> list[Move]:
        return [MOVES[code] for code in codes]

    def search(self) -> Outcome:
        outcome: Outcome = self.depth_first(FIRST_LIMIT, 0)
        return self.with_restarts(0, NOISE) if outcome == Outcome.PAUSED else outcome

    def is_won(self, state: AnyState) -> cython.bint:
        return not cython.cast(StateIn, state).left

    def expand(self, node: AnyState) -> None:
        state: StateIn = cython.cast(StateIn, node)
        below: cython.int = state.rank - 1 if state.rank else RANK_COUNT - 1
        self.cross(state, state.rank, (state.rank + 1) % RANK_COUNT)
        self.cross(state, below, below)

    def cross(self, state: StateIn, gap: cython.int, rank: cython.int) -> None:
        """Offer the cards of a neighbouring rank."""
        cards: uint64_t = top_cards(state.left) & self.fans.of_rank[rank]
        if not cards or state.spent >> gap & 1:
            return
        after: State = state[0]
        after.rank = rank
        after.key = state.key & (ONE << LAST_PLAYED) - 1 | (ONE + rank) << LAST_PLAYED
        after.crossings -= ONE << 4 * gap
        count: cython.int = after.crossings >> 4 * gap & 15
        after.scarce |= (count <= 1) << gap
        if not count:
            after.spent |= 1 << gap
            after.ends &= self.extra_ends[gap]
        lone: cython.bint = not cards & ~bottom_cards()
        cards = cards & -cards if lone else cards & ~bottom_cards()
        bottoms: uint64_t = after.key & self.fans.of_rank[rank] & bottom_cards()
        if lone and not bottoms & bottoms - 1 and cards != state.left:
            after.ends &= ~(1 << rank)
        after.ends = self.joined_ends(cython.address(after))
        while cards and after.ends:
            card: cython.int = lowest_bit(cards)
            cards &= cards - 1
            cost: cython.int = EACH_CARD_BENEATH * (card % 3) + EACH_CROSSING_LEFT * count
            if not lone:
                alike: uint64_t = self.fans.of_rank[self.fans.ranks[card - 1]]
                cost += EACH_FREE_ALREADY * count_bits(top_cards(state.left) & alike)
            child = cython.cast(
                cython.pointer[State], self.add_child(cython.address(after), card, cost)
            )
            child.left ^= ONE << card
            child.key ^= bottoms & -bottoms if lone else ONE << card

    def joined_ends(self, state: StateIn) -> cython.int:
        """The ends whose gaps can all be reached from the rank last played."""
        joined: cython.int = 0
        ends: cython.int = state.ends
        if not state.scarce:
            return ends
        while ends:
            end: cython.int = lowest_bit(ends)
            ends &= ends - 1
            unused: cython.int = state.spent | state.scarce & ~self.extra_gaps[end]
            joined |= is_one_block(unused, state.rank) << end
        return joined


def read_fans(position: Position, fans: cython.pointer[Fans]) -> None:
    """Into a struct that is all zeros."""
    number: cython.int
    for at, fan in enumerate(FANS):
        if position.pile(fan).down:
            raise OutOfBoundsError("a card lies face down")
        for number, card in enumerate(position[fan], 3 * at):
            fans.ranks[number] = card.rank - ACE
            fans.of_rank[fans.ranks[number]] |= ONE << number
            fans.cards |= ONE << number
    *_, top = position[FOUNDATION]
    fans.first_rank = top.rank - ACE
