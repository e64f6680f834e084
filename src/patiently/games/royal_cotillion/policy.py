"""Royal Cotillion's hints: each move is tried in sampled deals.

The skill is in the right wing. Playing a card from there makes a gap, which *lifts* the top of the
waste into the wing. So the policy holds such a card back until the top of the waste is one wanted
soon, or covers one, or until the foundation is needed for a card from elsewhere.
"""

import cython
from cython.cimports.libc.stdint import int32_t, uint64_t
from cython.cimports.patiently.engine.hints.sampling import WIN, AnyState, SamplingPolicy
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.royal_cotillion.policy import Weights
from cython.cimports.patiently.games.royal_cotillion.policy_position import (
    FULL,
    KINDS,
    NO_CARD,
    Source,
    State,
    foundation_for,
    next_kind,
    play,
    previous_kind,
    read_position,
    twin_is_home,
    wait_for,
)

from patiently.core.moves import DEAL, carry
from patiently.core.position import HAND, WASTE
from patiently.engine.hints.plan import Drawback, Plan
from patiently.engine.hints.view import PlayerView
from patiently.games.royal_cotillion.policy_position import kind_of
from patiently.games.royal_cotillion.reasons import reason_for
from patiently.games.royal_cotillion.rules import FOUNDATIONS, LEFT_WING, PUT_DOWN, RIGHT_WING

StatePtr = cython.typedef(cython.pointer[State])
ConstStatePtr = cython.typedef(cython.pointer[cython.const[State]])
WeightsPtr = cython.typedef(cython.pointer[Weights])

PLAYOUTS, TRIAL_NOISE, GRADING_NOISE = 160, 0, 1500
CLOSE = cython.declare(cython.int, 400)  # only moves within this of the best score are tried
SAFE = cython.declare(cython.int, 5000)  # the score of a card that no other could stand in for
EACH_CARD_HOME = cython.declare(cython.int, 40)  # its value in a lost game
EARLY_UNIT = cython.declare(cython.int, 32)
# A move's score, where dealing is 0. An "early" weight counts once for each EARLY_UNIT of cards in
# the stock. Tuned by an evolution strategy on the final values of playouts.
WEIGHTS = {
    # A card from the left wing.
    "left": 737,
    "left_depth": 899,  # for each card of its column
    # A card from the hand or the waste.
    "talon": 386,
    "from_waste": 144,
    "twin_in_left": 125,
    "twin_in_left_early": 61,
    # A card from the right wing, whichever it is.
    "wing": 107,
    "holding": -1077,  # there is a card in hand
    "early": -9,
    "choice": 220,  # for each card of the right wing that could go
    "no_stock": -53,
    "lifts_stock": -1556,  # the gap is filled from the stock
    "lifts_hand": -472,  # or from the hand
    "hand_wait": -37,  # for each card that must go home before that one
    # The top of the waste, which fills the gap.
    "wait": -73,  # for each card that must go home before it
    "wait_early": -176,
    "wait_on_left": -41,  # for each of those that is in the left wing
    "wait_on_stock": -44,  # or still unseen
    "lifted_last": 1230,  # its twin is home
    "lifted_twin_in_wing": 142,
    "lifted_twin_in_waste": 662,
    "lifted_twin_in_waste_early": 1017,
    "next_in_wing": 172,  # the card that follows it
    "next_in_waste": -518,
    "uncovers": 484,  # a wanted card beneath it, divided by its depth
    "waste_size": 24,  # for each eight cards
    "hand_can_wait": 98,  # by the wait of the card that is about to cover it
    # The card of the right wing itself, and the first card after it that is not there too.
    "own_twin_in_left": 92,
    "own_twin_in_waste": -297,
    "own_last": -528,
    "run": 243,  # for each card of the wing between the two
    "opens_hand": 46,
    "opens_left": 137,
    "opens_waste": 338,
    "opens_waste_top": 173,
}
PILES = [*([pile] for pile in LEFT_WING), RIGHT_WING, [WASTE], [HAND]]  # by source


class RoyalCotillionPolicy(SamplingPolicy):
    """A move is its source times KINDS, plus the kind of its card."""

    def __init__(self, view: PlayerView) -> None:
        super().__init__(view)
        self.weights = WEIGHTS
        start = cython.cast(
            StatePtr, self.init_state(cython.sizeof(State), PLAYOUTS, TRIAL_NOISE, GRADING_NOISE)
        )
        read_position(self.position, start)

    def plans(self) -> list[Plan]:
        """The moves with the best scores, as trials rank them, and then the rest by score."""
        self.offered_count = 0
        self.offer_moves(self.start)
        scored = [
            (-self.offered[at].score, self.offered[at].move) for at in range(self.offered_count)
        ]
        drawback = {plan.moves[0]: plan.drawback for plan in SamplingPolicy.plans(self)}
        most = -min(scored)[0] if scored else 0
        untried = Drawback.FIRST_IS_SAFE if most == SAFE else Drawback.LOWER_SCORE
        for _, move in sorted(scored):
            drawback.setdefault(self.plan_for(move).moves[0], untried)
        ranked = list(drawback)
        return [Plan((m,), reason_for(self.view, m, ranked), drawback[m]) for m in ranked]

    def plan_for(self, move: int) -> Plan:
        source, kind = divmod(move, KINDS)
        if source == Source.TURN:
            return Plan((PUT_DOWN if self.position[HAND] else DEAL,))
        tops = {kind_of(card): pile for pile in PILES[source] if (card := self.position.top(pile))}
        foundation = FOUNDATIONS[foundation_for(cython.cast(StatePtr, self.start), kind)]
        return Plan((carry(tops[kind], foundation),))

    def shuffle_unseen(self, state: AnyState) -> None:
        now: StatePtr = cython.cast(StatePtr, state)
        self.shuffle(now.stock, now.stock_size)

    def offer_moves(self, state: AnyState) -> None:
        now: StatePtr = cython.cast(StatePtr, state)
        source: cython.int
        kind: cython.int
        for source in range(Source.TURN):
            if source == Source.FROM_WING:
                continue
            if source < Source.FROM_WING:
                kind = now.left[source][now.columns[source]]
            else:
                kind = now.hand if source == Source.FROM_HAND else now.waste[now.waste_size]
            if now.wanted >> kind & 1:
                self.offer(source * KINDS + kind, self.score_for(now, kind, source))
        ready: uint64_t = now.wanted & now.wing
        lift: cython.int = self.score_for_gap(now) if ready else 0
        while ready:
            kind = lowest_bit(ready)
            ready &= ready - 1
            self.offer(Source.FROM_WING * KINDS + kind, lift + self.score_for_wing_card(now, kind))
        if now.stock_size or now.hand != NO_CARD:
            self.offer(Source.TURN * KINDS, 0)

    def offer_first_moves(self, state: AnyState) -> None:
        at: cython.int
        self.offer_moves(state)
        count: cython.int = self.offered_count
        best: cython.int = 0
        for at in range(count):
            if self.offered[at].score > self.offered[best].score:
                best = at
        most: cython.int = self.offered[best].score
        self.offered_count = 0
        for at in range(count):
            if at == best or (most < SAFE and self.offered[at].score > most - CLOSE):
                self.offer(self.offered[at].move, self.offered[at].score)

    def score_for(self, now: ConstStatePtr, kind: cython.int, source: cython.int) -> cython.int:
        """For a card from anywhere but the right wing."""
        weights: WeightsPtr = cython.address(self.weights)
        if twin_is_home(now, kind):
            return SAFE
        if source < Source.FROM_WING:
            return weights.left + weights.left_depth * now.columns[source]
        twin: cython.int = (
            weights.twin_in_left + weights.twin_in_left_early * now.stock_size // EARLY_UNIT
        )
        return (
            weights.talon
            + weights.from_waste * (source == Source.FROM_WASTE)
            + twin * now.in_left[kind]
        )

    def score_for_gap(self, now: ConstStatePtr) -> cython.int:
        """For making a gap in the right wing, by the card that would fill it."""
        weights: WeightsPtr = cython.address(self.weights)
        holding: cython.bint = now.hand != NO_CARD
        hand_wait: cython.int = wait_for(now, now.hand) if holding else 0
        score: cython.int = weights.wing + weights.holding * holding
        score += weights.early * now.stock_size // EARLY_UNIT + weights.no_stock * (
            now.stock_size == 0
        )
        score += weights.choice * count_bits(now.wanted & now.wing)
        if not now.waste_size:
            return score + (
                weights.lifts_hand + weights.hand_wait * hand_wait
                if holding
                else weights.lifts_stock
            )

        top: cython.int = now.waste[now.waste_size]
        wait: cython.int = wait_for(now, top)
        buried_twin: cython.int = now.in_waste[top] - 1
        early: cython.int = (
            weights.wait_early * wait + weights.lifted_twin_in_waste_early * buried_twin
        )
        score += early * now.stock_size // EARLY_UNIT + weights.waste_size * now.waste_size // 8
        score += weights.wait * wait + weights.hand_can_wait * hand_wait
        score += (
            weights.lifted_last * twin_is_home(now, top)
            + weights.lifted_twin_in_waste * buried_twin
        )
        score += weights.lifted_twin_in_wing * now.in_wing[top]
        depth: cython.int
        for depth in range(1, min(4, now.waste_size)):
            if now.wanted >> now.waste[now.waste_size - depth] & 1:
                score += weights.uncovers // depth
        before: cython.int = top
        _: cython.int
        for _ in range(wait):
            before = previous_kind(before)
            if not now.in_wing[before] and not now.in_waste[before]:
                score += weights.wait_on_left if now.in_left[before] else weights.wait_on_stock
        if now.in_wing[next_kind(top)]:
            return score + weights.next_in_wing
        return score + weights.next_in_waste * (now.in_waste[next_kind(top)] > 0)

    def score_for_wing_card(self, now: ConstStatePtr, kind: cython.int) -> cython.int:
        """For playing this card of the right wing, by what could follow it home."""
        weights: WeightsPtr = cython.address(self.weights)
        score: cython.int = weights.own_last * twin_is_home(now, kind)
        score += weights.own_twin_in_left * now.in_left[kind]
        score += weights.own_twin_in_waste * now.in_waste[kind]
        if now.heights[foundation_for(now, kind)] == FULL - 1:
            return score
        following: cython.int = next_kind(kind)
        run: cython.int = 0
        while run < 3 and now.in_wing[following] and following != now.hand:
            following = next_kind(following)
            run += 1
        score += weights.run * run + weights.opens_hand * (following == now.hand)
        score += weights.opens_waste * now.in_waste[following]
        score += weights.opens_waste_top * (not run and following == now.waste[now.waste_size])
        column: cython.int
        for column in range(4):
            score += weights.opens_left * (following == now.left[column][now.columns[column]])
        return score

    def make_move(self, state: AnyState, move: int32_t) -> None:
        play(cython.cast(StatePtr, state), move // KINDS, move % KINDS)

    def final_value(self, state: AnyState) -> cython.int:
        home: cython.int = 0
        at: cython.int
        for at in range(8):
            home += cython.cast(StatePtr, state).heights[at]
        return WIN if home == 8 * FULL else EACH_CARD_HOME * home
