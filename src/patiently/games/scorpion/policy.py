"""Scorpion's hints: playouts of sampled deals while cards are hidden, and then the solver.

Positions and moves are the solver's, and so are the words *loose*, *twin* and *shuttle*. A *route*
is a few moves from the player's position; `plans` lists them, and asks this policy about each.
"""

from math import inf

import cython
from cython.cimports.libc.stdint import int32_t, uint8_t, uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.patiently.engine.hints.sampling import WIN, AnyState, SamplingPolicy
from cython.cimports.patiently.engine.search.depth_first import Outcome
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.scorpion.policy import LONGEST_ROUTE, Weights
from cython.cimports.patiently.games.scorpion.solver import (
    CARDS,
    DEALT,
    SPACE,
    WIDTH,
    Tableau,
    column_of,
    lift,
    next_home,
    top_cards,
)
from cython.cimports.patiently.games.scorpion.solver import ScorpionSolver as Solver

from patiently.core.position import STOCK
from patiently.engine.hints.plan import Plan
from patiently.engine.hints.view import PlayerView
from patiently.engine.search.types import Budget, Verdict
from patiently.games.scorpion.plans import NextMoves, best_routes
from patiently.games.scorpion.rules import COLUMNS
from patiently.games.scorpion.solver import number

TableauPtr = cython.typedef(cython.pointer[Tableau])
ConstTableauPtr = cython.typedef(cython.pointer[cython.const[Tableau]])

RANK = cython.declare(cython.int, 4)  # from a card to the next of its suit
ONE = cython.declare(uint64_t, 1)

# The solver's moves, and one more: THEN_HOME plus a shuttle also sends home the card it bares.
DEALING = cython.declare(cython.int, -1)
THEN_HOME = cython.declare(cython.int, 1024)

SAMPLES = (24, 96)  # for each route: by colour, where few moves lose, and in suit
POSITIONS = 5000  # for the solver, after each route
TRIAL_NOISE = 30
GRADING_NOISE = 600  # with less, playouts win most deals by colour every time

# The value of a lost playout.
NOT_HOPELESS = cython.declare(cython.int, 3000)
EACH_CARD_SEEN = cython.declare(cython.int, 150)
EACH_CARD_HOME = cython.declare(cython.int, 20)

# By colour and in suit. Found by an evolution strategy, on the final values of playouts.
WEIGHTS = {
    "deals": (-80, -139),
    "goes_home": (-32, -33),
    "still_wanted": (-88, -30),
    "by_shuttle": (-25, -36),
    "turns_up": (138, 151),
    "each_face_down": (10, -2),
    "bares_a_holder": (63, 89),
    "bares_for_home": (38, 57),
    "makes_a_space": (15, 45),
    "fills_a_space": (-21, -31),
    "has_a_rival": (-10, 3),
    "each_rank": (-1, 1),
    "each_carried": (0, -2),
    "each_left_loose": (-3, -8),
    "each_covered_loose": (-4, -3),
    "each_covered_face_down": (-12, -9),
    "each_over_its_holder": (-7, -25),
    "each_under_its_holder": (-2, -33),
    "each_off_its_holder": (7, 15),
    "each_holder_lifted": (18, 29),
    "covers_next_home": (-8, 5),
    "leaves_next_home": (-5, 7),
}


class ScorpionPolicy(SamplingPolicy):
    def __init__(self, view: PlayerView) -> None:
        super().__init__(view)
        self.solver = Solver(self.rules, self.position, Budget(inf, POSITIONS))
        self.weights = {name: both[self.solver.in_suit] for name, both in WEIGHTS.items()}
        now: TableauPtr = cython.cast(
            TableauPtr, self.init_state(cython.sizeof(Tableau), 0, TRIAL_NOISE, GRADING_NOISE)
        )
        now[0] = cython.cast(ConstTableauPtr, self.solver.entry(0) + 1)[0]
        self.unseen = now.left & ~now.up
        self.heights = [len(self.position[name]) for name in COLUMNS]
        cards = [card for name in (*COLUMNS, STOCK) for card in self.position[name]]
        for at, card in enumerate(cards):
            self.cards[at] = number(card)
            if self.unseen >> self.cards[at] & 1:
                self.hidden[self.hidden_count] = self.cards[at]
                self.hidden_count += 1

    def plans(self) -> list[Plan]:
        return best_routes(self.view, self, self.solver.moves_for)

    # What is asked about a route.

    def follow(self, now: TableauPtr, route: tuple) -> None:  # type: ignore[type-arg]
        memcpy(now, self.start, self.state_size)
        for move in route:
            self.make_move(now, move)

    def next_moves(self, route: tuple[int, ...]) -> NextMoves:
        now = cython.declare(Tableau)
        here: TableauPtr = cython.address(now)
        card: cython.int
        target: cython.int
        self.follow(here, route)
        steps = {DEALING: self.weights.deals} if now.may_deal else {}
        shuttles, safe = [], []
        for target in range(WIDTH):
            card = now.tops[target]
            if next_home(now.left) >> card & 1:
                steps[home_move(card)] = self.score_for_home(here, card)
                if self.solver.unneeded(here) >> card & 1:
                    safe.append(home_move(card))
            cards: uint64_t = self.movable_to(here, target)
            while cards:
                card = lowest_bit(cards)
                cards &= cards - 1
                if now.loose >> card & 1:
                    steps[CARDS * target + card] = self.score_for_build(here, card, target)
                elif now.columns[target] or now.may_deal:
                    shuttles.append(CARDS * target + card)
        key = cython.cast(cython.p_char, now.under)[:CARDS]
        return NextMoves(key, steps, safe, shuttles)

    def verdict(self, route: tuple[int, ...]) -> Verdict:
        """With the cards as they lie in the view."""
        self.follow(cython.cast(TableauPtr, self.solver.entry(0) + 1), route)
        with cython.nogil:
            self.solver.seen.clear()
            self.solver.random_state = 1
            self.solver.meter.positions = self.solver.meter.next_check = 0
            self.solver.meter.exhausted = False
            outcome: Outcome = self.solver.search()
        if self.solver.meter.interruption is not None:
            raise self.solver.meter.interruption
        if outcome == Outcome.WON:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if outcome == Outcome.LOST else Verdict.UNKNOWN

    def mean_value(self, route: tuple[int, ...]) -> int:
        """A route's mean result over the samples, which depends only on where it ends."""
        moves = cython.declare(cython.int[LONGEST_ROUTE])
        count: cython.int = len(route)
        if count > LONGEST_ROUTE:
            raise OverflowError(f"{self.rules.id}: a route of {count} moves is too long")
        seed: uint64_t = self.view.seed << 32
        samples: cython.int = SAMPLES[self.solver.in_suit]
        total: cython.int = 0
        at: cython.int
        for at in range(count):
            moves[at] = route[at]
        with cython.nogil:
            for at in range(samples):
                self.reseed(seed + at)
                total += self.play_sample(moves, count)
        return total // samples

    def play_sample(self, moves: cython.p_int, count: cython.int) -> cython.int:
        now: Tableau = cython.cast(ConstTableauPtr, self.start)[0]
        at: cython.int
        self.shuffle_unseen(cython.address(now))
        for at in range(count):
            self.make_move(cython.address(now), moves[at])
        if self.hidden_count and self.solver.is_hopeless(cython.address(now)):
            return 0
        return self.play_out(cython.address(now), self.trial_noise)

    def shuffle_unseen(self, state: AnyState) -> None:
        now: TableauPtr = cython.cast(TableauPtr, state)
        hidden = cython.declare(uint8_t[CARDS])
        memcpy(hidden, self.hidden, CARDS)
        self.shuffle(hidden, self.hidden_count)
        now.loose = now.on_second = self.solver.stock_cards = 0
        placed: cython.int = 0
        used: cython.int = 0
        column: cython.int
        _: cython.int
        for column in range(WIDTH):
            now.tops[column], now.columns[column] = SPACE + column, 0
            for _ in range(self.heights[column]):
                card: cython.int = self.cards[placed]
                placed += 1
                if self.unseen >> card & 1:
                    card, used = hidden[used], used + 1
                self.put(now, card, column)
        for column in range(DEALT * now.may_deal):
            self.solver.stock[column] = hidden[used + column]
            self.solver.stock_cards |= ONE << hidden[used + column]

    # Playouts.

    def offer_moves(self, state: AnyState) -> None:
        now: ConstTableauPtr = cython.cast(ConstTableauPtr, state)
        ready: uint64_t = next_home(now.left) & top_cards(now)
        card: cython.int
        target: cython.int
        if ready & self.solver.unneeded(now):
            self.offer(home_move(lowest_bit(ready & self.solver.unneeded(now))), 0)
            return
        for target in range(WIDTH):
            card = now.tops[target]
            if ready >> card & 1:
                self.offer(home_move(card), self.score_for_home(now, card))
            cards: uint64_t = self.movable_to(now, target)
            while cards:
                card = lowest_bit(cards)
                cards &= cards - 1
                if now.loose >> card & 1:
                    self.offer(CARDS * target + card, self.score_for_build(now, card, target))
                elif next_home(now.left) >> now.under[card] & 1:
                    score: cython.int = self.score_for_home(now, now.under[card])
                    score += self.weights.by_shuttle
                    self.offer(THEN_HOME + CARDS * target + card, score)
        if now.may_deal:
            self.offer(DEALING, self.weights.deals)

    def movable_to(self, now: ConstTableauPtr, target: cython.int) -> uint64_t:
        cards: uint64_t = self.solver.fitting(ONE << now.tops[target])
        return cards & now.left & now.up & ~now.columns[target]

    def score_for_home(self, now: ConstTableauPtr, card: cython.int) -> cython.int:
        wanting: uint64_t = self.solver.fitting(ONE << card) & now.left & (now.loose | ~now.up)
        return (
            self.score_for_lift(now, card, column_of(now, card))
            + self.weights.goes_home
            + self.weights.still_wanted * count_bits(wanting)
        )

    def score_for_build(
        self, now: ConstTableauPtr, card: cython.int, target: cython.int
    ) -> cython.int:
        """A *holder* is a card that another fits on. It is little use in that card's own column."""
        weight: cython.pointer[Weights] = cython.address(self.weights)
        source: cython.int = column_of(now, card)
        at: cython.int = now.tops[source]
        carried: uint64_t = ONE << at
        while at != card:
            at = now.under[at]
            carried |= ONE << at
        loose: uint64_t = now.loose & now.up
        stay: uint64_t = now.columns[source] & now.up & ~carried
        covered: uint64_t = now.columns[target] & now.up
        loose_carried: uint64_t = carried & loose & ~(ONE << card)
        fit_on_load: uint64_t = self.solver.fitting(carried) & loose
        rivals: uint64_t = self.solver.fitting(ONE << now.tops[target]) & ~(ONE << card)
        return (
            self.score_for_lift(now, card, source)
            + weight.fills_a_space * (not now.columns[target])
            + weight.has_a_rival * count_bits(rivals & now.left & (loose | ~now.up))
            + weight.each_rank * (card // RANK)
            + weight.each_carried * count_bits(loose_carried)
            + weight.each_covered_loose * count_bits(covered & loose)
            + weight.each_covered_face_down * count_bits(now.columns[target] ^ covered)
            + weight.each_over_its_holder * count_bits(self.solver.fitting(covered) & loose_carried)
            + weight.each_under_its_holder * count_bits(fit_on_load & covered)
            + weight.each_off_its_holder * count_bits(self.solver.fitting(stay) & loose_carried)
            + weight.each_holder_lifted * count_bits(fit_on_load & stay)
            + weight.each_left_loose * count_bits(stay & loose)
            + weight.covers_next_home * count_bits(covered & next_home(now.left))
            + weight.leaves_next_home * count_bits(stay & next_home(now.left))
        )

    def score_for_lift(
        self, now: ConstTableauPtr, card: cython.int, source: cython.int
    ) -> cython.int:
        weight: cython.pointer[Weights] = cython.address(self.weights)
        if now.under[card] >= SPACE:
            return weight.makes_a_space
        bared: uint64_t = ONE << now.under[card]
        score: cython.int = weight.each_face_down * count_bits(now.columns[source] & ~now.up)
        if not bared & now.up:
            return score + weight.turns_up
        if self.solver.fitting(bared) & now.loose & now.up:
            score += weight.bares_a_holder
        if bared & next_home(now.left):
            score += weight.bares_for_home
        return score

    def make_move(self, state: AnyState, move: int32_t) -> None:
        now: TableauPtr = cython.cast(TableauPtr, state)
        target: cython.int
        if move == DEALING:
            for target in range(DEALT):
                self.put(now, self.solver.stock[target], target)
            now.up |= self.solver.stock_cards
            now.may_deal = False
            return
        card: cython.int = move % THEN_HOME % CARDS
        target = move % THEN_HOME // CARDS
        source: cython.int = column_of(now, card)
        top: cython.int = now.tops[source]
        carried: uint64_t = lift(now, card, source)
        if target >= WIDTH:
            now.left ^= carried
            return
        self.put(now, card, target)
        now.columns[target] |= carried
        now.tops[target] = top
        if move >= THEN_HOME:
            self.make_move(now, home_move(now.tops[source]))

    def put(self, now: TableauPtr, card: cython.int, column: cython.int) -> None:
        self.solver.lay(now, card, column)
        now.columns[column] |= ONE << card
        now.tops[column] = card

    def final_value(self, state: AnyState) -> cython.int:
        now: ConstTableauPtr = cython.cast(ConstTableauPtr, state)
        if not now.left:
            return WIN
        seen: cython.int = self.hidden_count - count_bits(now.left & ~now.up)
        sent: cython.int = CARDS - count_bits(now.left)
        return NOT_HOPELESS + EACH_CARD_SEEN * seen + EACH_CARD_HOME * sent


def home_move(card: cython.int) -> cython.int:
    return CARDS * (WIDTH + card % RANK) + card
