"""Idiot's Delight's hints: each way to fill a space is tried in sampled deals.

Beaten cards go at once, in any order, since whatever beats a card can do its work. The only choice
is what to put in a space. A playout follows every chain of such moves up to the next deal, and
takes the one whose piles cost least. A card is 16 times its suit plus its rank, with aces high.
"""

import cython
from cython.cimports.libc.stdint import int32_t, uint64_t
from cython.cimports.patiently.engine.hints.sampling import WIN, AnyState, SamplingPolicy
from cython.cimports.patiently.games.idiots_delight.policy import Piles, State

from patiently.core.cards import ACE, Card
from patiently.core.moves import DEAL, Move, carry
from patiently.core.position import OUT, STOCK, Position
from patiently.core.translation import tr
from patiently.engine.hints.plan import Drawback, Plan
from patiently.engine.hints.reasons import explained_plan
from patiently.engine.hints.view import PlayerView
from patiently.engine.search.bounds import OutOfBoundsError
from patiently.games.idiots_delight.rules import PILES, beats, height

StatePtr = cython.typedef(cython.pointer[State])
PilesPtr = cython.typedef(cython.pointer[Piles])

PLAYOUTS, GRADING_NOISE = 3000, 800
TALLEST = 13  # a card from every deal
GRADING_FACTOR = 6  # wins are rare, so a grade takes this many times the games
# Found by a random search for the most wins in playouts.
WEIGHTS = {
    "card": 56,
    "rank": 5,
    "king": 6,
    "depth": 5,  # for each card beneath it
    "stranded": 13,  # with no higher card of its suit to come
    "over_higher": -22,  # with a higher card of its suit somewhere beneath
    "on_higher": -141,  # in Easy Mode, with one just beneath
    "top": -2,  # for each rank of a top card
    "loose_ace": 175,  # not at the bottom of its pile
    "under_ace": 25,
    "shortest": 18,  # for each card of the shortest pile without an ace
    "space": 39,
}

ONE = cython.declare(uint64_t, 1)
HIGH_KING = cython.declare(cython.int, 13)
HIGH_ACE = cython.declare(cython.int, 14)
DEALING = cython.declare(cython.int, 4)  # as a move; the others are piles to fill a space from
NEAR_MISS = cython.declare(cython.int, WIN // 8)
LEFT_OVER_COST = cython.declare(
    cython.int, 1000
)  # the cost of a card, more than noise can outweigh


class IdiotsDelightPolicy(SamplingPolicy):
    def __init__(self, view: PlayerView) -> None:
        super().__init__(view)
        deals, spare = divmod(len(self.position[STOCK]), len(PILES))
        if spare or max(len(self.position[name]) for name in PILES) + deals > TALLEST:
            raise OutOfBoundsError("a pile is too tall, or the stock is partly dealt")
        start = cython.cast(
            StatePtr, self.init_state(cython.sizeof(State), PLAYOUTS, 0, GRADING_NOISE)
        )
        self.easy = self.rules.options["easy"] == "on"
        self.weights = WEIGHTS
        for pile, name in enumerate(PILES):
            start.table.heights[pile] = len(self.position[name])
            for at, card in enumerate(self.position[name], 1):
                start.table.piles[pile][at] = 16 * card.suit + height(card)
        for card in self.position[STOCK]:
            start.stock[start.in_stock] = 16 * card.suit + height(card)
            start.to_come |= ONE << start.stock[start.in_stock]
            start.in_stock += 1
        self.discard_all(cython.address(start.table))

    def plans(self) -> list[Plan]:
        rules, position = self.rules, self.position
        legal = rules.legal(position)
        if all(move.target != OUT for move in legal):
            return SamplingPolicy.plans(self)
        useful = [move for move in legal if move == DEAL or rules.is_useful(position, move)]
        useful.sort(key=lambda move: (move.target != OUT, move == DEAL))
        by_source: dict[str, Move] = {}
        for move in useful:
            by_source.setdefault(move.source, move)
        return [
            plan_for_move(self.view, move).with_drawback(
                None if move.target == OUT else Drawback.FIRST_IS_SAFE
            )
            for move in by_source.values()
        ]

    def win_rate(self, games: cython.int) -> float:
        return SamplingPolicy.win_rate(self, GRADING_FACTOR * games)

    def plan_for(self, move: int) -> Plan:
        if move == DEALING:
            return plan_for_move(self.view, DEAL)
        space = next(pile for pile in PILES if not self.position[pile])
        return plan_for_move(self.view, carry(PILES[move], space))

    def shuffle_unseen(self, state: AnyState) -> None:
        game = cython.cast(StatePtr, state)
        self.shuffle(game.stock, game.in_stock)

    def offer_moves(self, state: AnyState) -> None:
        game = cython.cast(StatePtr, state)
        table: PilesPtr = cython.address(game.table)
        pile: cython.int
        if space_in(table) >= 0:
            for pile in range(4):
                if table.heights[pile] > 1:
                    self.offer(pile, -self.cost_of_filling(game, game.table, pile))
        if game.in_stock:
            self.offer(DEALING, -self.cost(game, table) if self.offered_count else 0)

    def make_move(self, state: AnyState, move: int32_t) -> None:
        game = cython.cast(StatePtr, state)
        table: PilesPtr = cython.address(game.table)
        if move != DEALING:
            self.fill(table, move)
            return
        pile: cython.int
        for pile in range(4):
            game.in_stock -= 1
            game.to_come ^= ONE << game.stock[game.in_stock]
            table.heights[pile] += 1
            table.piles[pile][table.heights[pile]] = game.stock[game.in_stock]
        self.discard_all(table)

    def final_value(self, state: AnyState) -> cython.int:
        left: cython.int = cards_on(cython.address(cython.cast(StatePtr, state).table)) - 4
        return NEAR_MISS // left if left else WIN

    def discard_all(self, table: PilesPtr) -> None:
        pile: cython.int = 0
        other: cython.int
        while pile < 4:
            at: cython.int = table.heights[pile]
            card: cython.int = table.piles[pile][at]
            beaten: cython.bint = self.easy and at > 1 and outranks(table.piles[pile][at - 1], card)
            for other in range(4):
                beaten |= outranks(table.piles[other][table.heights[other]], card)
            if beaten and at:
                table.heights[pile] -= 1
                pile = 0
            else:
                pile += 1

    def fill(self, table: PilesPtr, source: cython.int) -> None:
        space: cython.int = space_in(table)
        table.piles[space][1] = table.piles[source][table.heights[source]]
        table.heights[space] = 1
        table.heights[source] -= 1
        self.discard_all(table)

    def cost_of_filling(self, state: StatePtr, table: Piles, source: cython.int) -> cython.int:
        """The least cost of any chain of moves that begins with this one."""
        self.fill(cython.address(table), source)
        least: cython.int = self.cost(state, cython.address(table))
        if space_in(cython.address(table)) >= 0:
            for source in range(4):
                if table.heights[source] > 1:
                    cost: cython.int = self.cost_of_filling(state, table, source)
                    least = min(least, cost)
        return least

    def cost(self, state: StatePtr, table: PilesPtr) -> cython.int:
        if not state.in_stock:
            return LEFT_OVER_COST * cards_on(table)
        cost: cython.int = 0
        shortest: cython.int = 6
        pile: cython.int
        at: cython.int
        for pile in range(4):
            beneath: uint64_t = 0
            has_ace: cython.bint = False
            rank: cython.int = 0
            for at in range(table.heights[pile]):
                card: cython.int = table.piles[pile][at + 1]
                rank = card & 15
                higher: uint64_t = (ONE << (card | 15)) - (ONE << (card + 1))
                if rank == HIGH_ACE:
                    has_ace = True
                    cost += self.weights.loose_ace * (at > 0) + self.weights.under_ace * at
                else:
                    cost += self.weights.card + self.weights.rank * rank + self.weights.depth * at
                    cost += self.weights.king * (rank == HIGH_KING)
                    cost += self.weights.stranded * (state.to_come & higher == 0)
                    if self.easy and outranks(table.piles[pile][at], card):
                        cost += self.weights.on_higher
                    elif beneath & higher:
                        cost += self.weights.over_higher
                beneath |= ONE << card
            cost += self.weights.top * rank if rank else self.weights.space
            if not has_ace:
                shortest = min(shortest, table.heights[pile])
        return cost + self.weights.shortest * shortest


def outranks(card: cython.int, other: cython.int) -> cython.bint:
    return (card > other) & ((card ^ other) < 16)


def space_in(table: PilesPtr) -> cython.int:
    """The first empty pile, or -1."""
    pile: cython.int
    for pile in range(4):
        if not table.heights[pile]:
            return pile
    return -1


def cards_on(table: PilesPtr) -> cython.int:
    return table.heights[0] + table.heights[1] + table.heights[2] + table.heights[3]


def plan_for_move(view: PlayerView, move: Move) -> Plan:
    if move == DEAL:
        return Plan((move,))
    *_, card = view.position[move.source]
    if move.target != OUT:
        reason = reason_for_filling(view, move)
        why = tr("Move {card} to the empty pile: {reason}.", card=card.label, reason=reason)
        return Plan((move,), why)
    if higher := top_that_beats(view.position, card):
        return explained_plan(view, move, tr("{card} beats it", card=higher.label))
    *_, under, _ = view.position[move.source]
    return explained_plan(view, move, tr("it lies on {card}, which beats it", card=under.label))


def top_that_beats(position: Position, card: Card) -> Card | None:
    tops = filter(None, map(position.top, PILES))
    return next((top for top in tops if beats(top, card)), None)


def reason_for_filling(view: PlayerView, move: Move) -> str:
    *_, freed, card = view.position[move.source]
    after = view.rules.after(view.position, move)
    if top := top_that_beats(after, freed):
        return tr("that uncovers {card}, which {other} beats", card=freed.label, other=top.label)
    for top in filter(None, map(after.top, PILES)):
        if top_that_beats(after, top) == freed:
            return tr(
                "that uncovers {card}, which beats {other}", card=freed.label, other=top.label
            )
    if card.rank == ACE:
        return tr("an ace never goes out, so it belongs at the bottom")
    return tr("that uncovers {card}", card=freed.label)
