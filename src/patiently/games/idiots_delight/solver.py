"""Idiot's Delight. A position says what lies *under* each card, and what is on top of each pile.

Unless dealing is strict, it can pay to *hold* a beaten card through a deal, to beat another later.
A held card is marked, and may not go until it has beaten a card that nothing else did: otherwise
the same win could be had, with fewer cards dealt on, by discarding it at once. So if there is a
win, the one that deals on the fewest cards obeys the marks.

Most positions differ only in cards that are never uncovered. So the search notes which entries
it has *read*, and a loss stands for every position that agrees on those. The losses form a
decision tree, one for each size of the stock. In Easy Mode a card that lies on a higher one of
its suit is marked ON_HIGHER, so that what is under the others need not be read.

Lone cards can change places freely while a pile is empty, and their places matter only once the
last space is filled or dealt on. So they take a new *order* only then, and there are no loops.
"""

from collections.abc import Iterable, Sequence
from itertools import permutations

import cython
from cython.cimports.libc.stdint import int32_t, uint64_t
from cython.cimports.patiently.engine.search.depth_first import DepthFirstSearch, Outcome
from cython.cimports.patiently.engine.search.machine import highest_bit, lowest_bit
from cython.cimports.patiently.games.idiots_delight.solver import (
    CARD,
    FROM_STOCK,
    HELD,
    NOTHING,
    ON_HIGHER,
    SAME_ORDER,
    TO_OUT,
    TOP,
    Node,
    State,
)

from patiently.core.cards import Card, Suit
from patiently.core.moves import DEAL, Move, carry
from patiently.core.position import OUT, STOCK, Position
from patiently.engine.search.bounds import OutOfBoundsError
from patiently.engine.search.types import Budget
from patiently.games.idiots_delight.rules import PILES, IdiotsDelight, height

States = cython.typedef(cython.pointer[State])
Nodes = cython.typedef(cython.pointer[Node])

ONE = cython.declare(uint64_t, 1)
ALL_TOPS = cython.declare(uint64_t, (15 * ONE) << TOP)
ROOTS = cython.declare(cython.int, 53)
OUT_TO_WIN = cython.declare(cython.int, 48)
ORDERS = tuple(
    sum(pile << (2 * at) for at, pile in enumerate(piles)) for piles in permutations(range(4))
)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def find_child(nodes: Nodes, node: Nodes, answer: cython.int) -> Nodes:
    """The node for an answer, or NULL. It moves to the front, as the next state will be similar."""
    before: Nodes = cython.NULL
    at: uint64_t = node.link
    while at and nodes[at].answer != answer:
        before, at = nodes + at, nodes[at].next
    if not at:
        return cython.NULL
    if before:
        before.next, nodes[at].next, node.link = nodes[at].next, node.link, at
    return nodes + at


class IdiotsDelightSolver(DepthFirstSearch):
    def __init__(self, rules: IdiotsDelight, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        if len(position[STOCK]) % len(PILES):
            raise OutOfBoundsError("the stock is not a whole number of deals")
        self.start_state(8, 1, 0)
        self.easy, self.strict = rules.options["easy"] == "on", rules.options["strict"] == "on"
        for at, order in enumerate(ORDERS):
            self.orders[at] = order
        cards: list[Card] = [card for pile in PILES for card in position[pile]]
        self.start.dealt, self.start.out = len(cards), len(position[OUT])
        cards += reversed(position[STOCK])
        self.card_count = len(cards)
        beaten_by = cards_beating(cards)
        for at, higher in enumerate(beaten_by):
            self.beaten_by[at] = higher

        card, tops = 0, []
        for at, pile in enumerate(PILES):
            self.start.under[TOP + at] = NOTHING
            for _ in position[pile]:
                self.lay(cython.address(self.start), card, at)
                card += 1
            tops += [card - 1] if position[pile] else []
        rows = [range(first, first + 4) for first in range(card, len(cards), 4)]
        self.idle = idle_cards(cards, beaten_by, [tops, *rows])

    def search(self) -> Outcome:
        # Holding nothing is quicker, finds most wins, and is how a person would play.
        outcome: Outcome = self.attempt(False)
        if outcome == Outcome.LOST and not self.strict:
            outcome = self.attempt(True)
        self.free_buffer(cython.address(self.nodes))
        return self.store_line(self.path) if outcome == Outcome.WON else outcome

    def attempt(self, may_hold: cython.bint) -> Outcome:
        if not self.grow_buffer(cython.address(self.nodes), ROOTS * cython.sizeof(Node)):
            return Outcome.OUT_OF_BUDGET
        at: int32_t
        for at in range(ROOTS):
            cython.cast(Nodes, self.nodes.items)[at] = Node(0, 0, 0, TOP + 3)
        self.node_count, self.may_hold, self.all_lost = ROOTS, may_hold, False
        return self.explore(cython.address(self.start), 0)

    def explore(self, state: States, depth: cython.int) -> Outcome:
        """Search, and add to `read` all that a loss depends on."""
        if state.out == OUT_TO_WIN:
            self.line_length = depth
            return Outcome.WON
        if self.all_lost:
            return Outcome.LOST
        just_dealt: cython.bint = depth and (self.path[depth - 1] >> 3) & 7 == FROM_STOCK
        if not just_dealt and (not self.has_space(state) or self.beaten(state)):
            return self.try_moves(state, depth)  # so few moves are cheaper to make than to look up
        read: uint64_t = self.find_loss(state)
        if read:
            self.read |= read
            return Outcome.LOST
        if not self.meter.count_position():
            return Outcome.OUT_OF_BUDGET
        read, self.read = self.read, ALL_TOPS
        outcome: Outcome = self.try_moves(state, depth)
        if outcome == Outcome.LOST:
            older: uint64_t = self.read & ((ONE << state.dealt) - 1)
            self.store_loss(state, ALL_TOPS | older)
            # Every line passes through this deal. If nothing under it was read, all of them lose;
            # but in Easy Mode other lines may leave its cards on higher ones.
            self.all_lost |= just_dealt and not older and not self.easy
        self.read |= read
        return outcome

    def try_moves(self, state: States, depth: cython.int) -> Outcome:
        """Decide on the beaten cards, then the spaces, and then deal.

        Until the next deal, some higher card of the suit is always there to do a beaten card's
        work. So it is worth keeping only through a deal, and an idle card never is.
        """
        last: cython.bint = state.dealt == self.card_count
        beaten: cython.int = self.beaten(state)
        undecided: cython.int = -1
        pile: cython.int
        while beaten:
            pile, beaten = lowest_bit(beaten), beaten & (beaten - 1)
            card: cython.int = state.under[TOP + pile]
            if card & HELD:
                if last:
                    return Outcome.LOST  # it was held for nothing
            elif last or not self.may_hold or (self.idle >> (card & CARD)) & 1:
                return self.play(state, SAME_ORDER, pile, TO_OUT, depth)
            elif undecided < 0:
                undecided = pile
        if undecided >= 0:
            return self.hold_or_discard(state, undecided, depth)
        if self.has_space(state):
            return self.try_spaces(state, depth)
        if not last:
            return self.play(state, SAME_ORDER, FROM_STOCK, 0, depth)
        aces: uint64_t = 0
        for pile in range(4):
            card = state.under[TOP + pile] & CARD
            if self.beaten_by[card]:
                return Outcome.LOST
            aces |= ONE << card
        self.read |= aces  # four aces on top lose only because of what is under them
        return Outcome.LOST

    def hold_or_discard(self, state: States, pile: cython.int, depth: cython.int) -> Outcome:
        """A card that will go before the next deal may as well go now, so there is no third way."""
        holding: State = state[0]
        holding.under[TOP + pile] |= HELD
        # Holding first, since its losses read less, and so stand for more.
        outcome: Outcome = self.try_moves(cython.address(holding), depth)
        if outcome != Outcome.LOST:
            return outcome
        return self.play(state, SAME_ORDER, pile, TO_OUT, depth)

    def try_spaces(self, state: States, depth: cython.int) -> Outcome:
        """Fill an empty pile, or deal on it, with the lone cards in each of their places."""
        spaces: cython.int = 0
        tall: cython.int = 0  # two bits a pile, as in an order
        pile: cython.int
        for pile in range(4):
            if state.under[TOP + pile] == NOTHING:
                spaces += 1
            elif self.look_under(state, state.under[TOP + pile]) != NOTHING:
                tall |= 3 << (2 * pile)
        may_deal: cython.bint = state.dealt < self.card_count
        outcome: Outcome = Outcome.LOST
        at: cython.int
        for at in range(24 if may_deal else 1):
            order: cython.int = self.orders[at]
            if (order ^ SAME_ORDER) & tall or not self.keeps_spaces_in_order(state, order):
                continue
            if spaces == 1 or order == SAME_ORDER:
                space: cython.int = 0
                while state.under[TOP + ((order >> (2 * space)) & 3)] != NOTHING:
                    space += 1
                for pile in range(4):
                    if outcome == Outcome.LOST and (tall >> (2 * pile)) & 1:
                        outcome = self.play(state, order, pile, space, depth)
            if outcome == Outcome.LOST and may_deal:
                outcome = self.play(state, order, FROM_STOCK, 0, depth)
            if outcome != Outcome.LOST:
                break
        return outcome

    def keeps_spaces_in_order(self, state: States, order: cython.int) -> cython.bint:
        """Of the orders that differ only in which space goes where, this is true of one."""
        latest: cython.int = 0
        pile: cython.int
        for pile in range(4):
            source: cython.int = (order >> (2 * pile)) & 3
            if state.under[TOP + source] == NOTHING:
                if source < latest:
                    return False
                latest = source
        return True

    def play(
        self,
        state: States,
        order: cython.int,
        source: cython.int,
        target: cython.int,
        depth: cython.int,
    ) -> Outcome:
        # A line is at most 48 discards, 12 deals, and a move to each space that those leave.
        self.path[depth] = 64 * order + 8 * source + target
        after: State = state[0]
        pile: cython.int
        if order != SAME_ORDER:
            for pile in range(4):
                after.under[TOP + pile] = state.under[TOP + ((order >> (2 * pile)) & 3)]
        if source == FROM_STOCK:
            for pile in range(4):
                self.lay(cython.address(after), state.dealt + pile, pile)
            after.dealt += 4
        elif target == TO_OUT:
            self.discard(cython.address(after), source)
        else:
            card: cython.int = after.under[TOP + source]
            after.under[TOP + source] = self.look_under(state, card)
            after.under[TOP + target], after.under[card & CARD] = card & ~ON_HIGHER, NOTHING
        return self.explore(cython.address(after), depth + 1)

    def lay(self, state: States, card: cython.int, pile: cython.int) -> None:
        top: cython.int = state.under[TOP + pile]
        on_higher: cython.bint = self.easy and (self.beaten_by[card] >> (top & CARD)) & 1
        state.under[card], state.under[TOP + pile] = top, card | (ON_HIGHER if on_higher else 0)

    def discard(self, state: States, pile: cython.int) -> None:
        """If just one card beats it, that card is no longer held."""
        card: cython.int = state.under[TOP + pile]
        state.under[TOP + pile] = self.look_under(state, card)
        state.out += 1
        beaters: uint64_t = self.shown(state) & self.beaten_by[card & CARD]
        if not card & ON_HIGHER:
            beaters &= ~(ONE << (state.under[TOP + pile] & CARD))
        for pile in range(4):
            if beaters == ONE << (state.under[TOP + pile] & CARD):
                state.under[TOP + pile] &= ~HELD

    def beaten(self, state: States) -> cython.int:
        """A bit for each pile whose top the rules would let go."""
        shown: uint64_t = self.shown(state)
        piles: cython.int = 0
        pile: cython.int
        for pile in range(4):
            card: cython.int = state.under[TOP + pile]
            piles |= ((card & ON_HIGHER) | (shown & self.beaten_by[card & CARD]) != 0) << pile
        return piles

    def has_space(self, state: States) -> cython.bint:
        return (self.shown(state) >> NOTHING) & 1

    def shown(self, state: States) -> uint64_t:
        tops: uint64_t = 0
        pile: cython.int
        for pile in range(4):
            tops |= ONE << (state.under[TOP + pile] & CARD)
        return tops

    def look_under(self, state: States, card: cython.int) -> cython.int:
        self.read |= ONE << (card & CARD)
        return state.under[card & CARD]

    def find_loss(self, state: States) -> uint64_t:
        """What a loss that covers this state depends on, or 0."""
        nodes: Nodes = cython.cast(Nodes, self.nodes.items)
        node: Nodes = nodes + state.dealt
        while node and node.question != NOTHING:
            node = find_child(nodes, node, state.under[node.question])
        return node.link if node else 0

    def store_loss(self, state: States, read: uint64_t) -> None:
        """With no room left nothing is stored, which costs only repeated work."""
        room: cython.longlong = (self.node_count + NOTHING) * cython.sizeof(Node)
        if not self.grow_buffer(cython.address(self.nodes), room):
            return
        nodes: Nodes = cython.cast(Nodes, self.nodes.items)
        node: Nodes = nodes + state.dealt
        unasked: uint64_t = read
        while unasked:
            if node.question == NOTHING:
                return
            if not node.link:
                node.question = highest_bit(unasked)  # so each pile is asked about from the top
            unasked &= ~(ONE << node.question)
            answer: cython.int = state.under[node.question]
            if not find_child(nodes, node, answer):
                nodes[self.node_count] = Node(0, node.link, answer, 0)
                node.link = self.node_count
                self.node_count += 1
            node = nodes + node.link
        node.question, node.link = NOTHING, read

    def moves_for(self, code: int, position: Position) -> Iterable[Move]:
        order, (source, target) = code // 64, divmod(code % 64, 8)
        if order != SAME_ORDER:
            yield from reordering_moves(position, [(order >> (2 * at)) & 3 for at in range(4)])
        if source == FROM_STOCK:
            yield DEAL
        else:
            yield carry(PILES[source], OUT if target == TO_OUT else PILES[target])


def _lowest_first(cards: Sequence[Card]) -> list[int]:
    return sorted(range(len(cards)), key=lambda at: height(cards[at]))


def cards_beating(cards: Sequence[Card]) -> list[int]:
    """For each card, those that beat it, as a bit for each place in `cards`."""
    beaten_by, higher = [0] * len(cards), dict.fromkeys(Suit, 0)
    for at in reversed(_lowest_first(cards)):
        beaten_by[at] = higher[cards[at].suit]
        higher[cards[at].suit] |= 1 << at
    return beaten_by


def idle_cards(
    cards: Sequence[Card], beaten_by: Sequence[int], rows: Iterable[Sequence[int]]
) -> int:
    """The cards that are never needed to beat another. A row is cards that are on top together.

    The lowest of a suit is idle. If its own row beats it, it goes at once with no help from any
    card kept for the purpose, so the next is idle too, and so on up.
    """
    beaten_in_row = {
        at for row in rows for at in row if any(beaten_by[at] >> other & 1 for other in row)
    }
    idle, finished_suits = 0, set()
    for at in _lowest_first(cards):
        if cards[at].suit not in finished_suits:
            idle |= 1 << at
        if at not in beaten_in_row:
            finished_suits.add(cards[at].suit)
    return idle


def reordering_moves(position: Position, sources: Sequence[int]) -> list[Move]:
    """The moves of lone cards that give each pile the card of its source."""
    tops = [position.top(pile) for pile in PILES]
    wanted, moves = [tops[at] for at in sources], []
    while misplaced := [at for at, card in enumerate(tops) if card and card != wanted[at]]:
        ready = [
            (at, wanted.index(tops[at])) for at in misplaced if not tops[wanted.index(tops[at])]
        ]
        source, target = ready[0] if ready else (misplaced[0], tops.index(None))
        tops[source], tops[target] = None, tops[source]
        moves.append(carry(PILES[source], PILES[target]))
    return moves
