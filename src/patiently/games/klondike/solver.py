"""Klondike. `solver_position` explains the position, and the words used for its parts.

One position is as good as another if it differs only in having cards home that the other has
built, since they can come back, the highest first; or in having cards in the reserve that the
other has built or sent home, since they can follow at any time. So the search sends built cards
home at once, and leaves the reserve and the foundations alone until a step needs them. A move is
one step, with the least that must be *fetched* from there to make a place for it. Whatever step a
winning line takes, some move here leads to a position as good, or none is needed.
"""

from math import inf

import cython
from cython.cimports.libc.stdint import int32_t, int64_t, uint64_t
from cython.cimports.patiently.engine.search.depth_first import (
    AnyState,
    DepthFirstSearch,
    Entry,
    Frame,
    Outcome,
)
from cython.cimports.patiently.engine.search.machine import count_bits, highest_bit, lowest_bit
from cython.cimports.patiently.games.klondike.solver import MAX_STEPS, Node
from cython.cimports.patiently.games.klondike.solver_beam import ShortLineSearch
from cython.cimports.patiently.games.klondike.solver_position import (
    COLUMN_COUNT,
    DECK,
    FIRST_KING,
    HOME,
    ONE_RANK,
    SUITS,
    Cards,
    Deal,
    State,
    deals_to_reach,
    fill_reserve,
    fitting,
    held_by,
    holders_of,
    key_for,
    next_home,
    open_twins,
    play,
    read_position,
    safe,
    spaces,
    suit_below,
    twins_of,
    uncovered_twins,
    within_reach,
)
from cython.cimports.patiently.games.klondike.solver_shortening import count_clicks, shorten_steps

from patiently.core.moves import Move
from patiently.core.position import Position
from patiently.engine.search import reference
from patiently.engine.search.types import Budget, Solution
from patiently.games.klondike.rules import Klondike
from patiently.games.klondike.solver_moves import CARDS, is_in_runs, real_moves

DealIn = cython.typedef(cython.pointer[cython.const[Deal]])
StateIn = cython.typedef(cython.pointer[cython.const[State]])
Steps = cython.typedef(cython.pointer[int32_t])

ONE = cython.declare(Cards, 1)
TWINS = cython.declare(Cards, 0b11)
KINGS = cython.declare(Cards, 0xF000000000000)

FIRST_LIMIT = cython.declare(int64_t, 64)  # positions before a restart
NOISE = cython.declare(cython.int, 100)
COUNT_DEALS_UNTIL = cython.declare(int64_t, 3000)  # it gives shorter lines, but fewer wins
USUAL_DEALS = cython.declare(cython.int, 2)
KEPT_STEP = cython.declare(cython.int, 3)  # from one easier game to the next
MAX_KEPT = cython.declare(cython.int, 15)  # with more, the easier game takes as long as the real

# What orders the moves: lower costs are tried first.
ANCHOR_HOME = cython.declare(cython.int, 26)
ANCHOR_BUILT = cython.declare(cython.int, 46)
TALON_HOME = cython.declare(cython.int, 32)
TALON_BUILT = cython.declare(cython.int, 42)
BUILT_HOME = cython.declare(cython.int, 50)
EACH_CARD_BENEATH = cython.declare(cython.int, -2)
EACH_CARD_FETCHED = cython.declare(cython.int, 3)
EACH_DEAL = cython.declare(cython.int, 10)
TURNS_NOTHING_UP = cython.declare(cython.int, 10)
IS_SAFE = cython.declare(cython.int, -10)
HOLDS_AN_ANCHOR = cython.declare(cython.int, -15)
HOLDS_A_BURIED_CARD = cython.declare(cython.int, -8)
TWIN_IS_IN_A_COLUMN = cython.declare(cython.int, 30)


class KlondikeSolver(DepthFirstSearch):
    def __init__(self, rules: Klondike, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        self.budget = budget
        read_position(rules, position, cython.address(self.deal), cython.address(self.start))
        self.real_kept = 0 if rules.draw == 1 and rules.redeals is None else DECK
        words = 1 + self.deal.limits_passes
        self.start_state(cython.sizeof(Node), words, 0)  # `offer` makes room for each child

    def run(self) -> Solution:
        if not is_in_runs(self.position):  # only a board written by hand
            return reference.search(self.rules, self.position, self.budget)
        return super().run()

    def decode_line(self, codes: list[int]) -> list[Move]:
        """The line found, or the beam's if that is shorter. The beam's work is small and fixed."""
        budget = Budget(inf, memory=self.budget.memory, stop=self.budget.stop)
        beam: ShortLineSearch = ShortLineSearch(self.rules, self.position, budget)
        line: Steps = cython.cast(Steps, self.line.items)
        clicks: int64_t = count_clicks(cython.address(self.deal), self.start, line, len(codes))
        codes = beam.steps_if_under(clicks) or codes
        steps = [(CARDS[code % HOME], code >= HOME) for code in codes]
        return real_moves(self.rules, self.position, steps)

    def search(self) -> Outcome:
        """Search the real game and, by turns, the easiest that is not known to be won.

        Where a card lies in the talon depends only on the cards before it. So with the end of the
        talon in the reserve, every real line can still be played, and a loss is a real loss.
        """
        kept: cython.int = 0
        outcome: Outcome = self.attempt(self.real_kept, FIRST_LIMIT, 0)
        while outcome == Outcome.PAUSED:
            limit: int64_t = FIRST_LIMIT + self.meter.positions // 16
            if kept < self.real_kept and kept <= MAX_KEPT:
                outcome = self.attempt(kept, limit, NOISE)
                if outcome == Outcome.WON:
                    kept, outcome = kept + KEPT_STEP, Outcome.PAUSED
            if outcome == Outcome.PAUSED:
                outcome = self.attempt(self.real_kept, limit, NOISE)
        # A child that found no room was never tried.
        return (
            Outcome.OUT_OF_BUDGET if outcome == Outcome.LOST and self.meter.exhausted else outcome
        )

    def attempt(self, kept: cython.int, limit: int64_t, noise: cython.int) -> Outcome:
        steps = cython.declare(int32_t[DECK])
        first: cython.pointer[State] = cython.cast(cython.pointer[State], self.entry(0) + 1)
        self.kept, first[0] = kept, self.start
        fill_reserve(cython.address(self.deal), first, kept)
        play_safe_cards(cython.address(self.deal), first, steps)
        return self.depth_first(limit, noise)

    def is_won(self, node: AnyState) -> cython.bint:
        """Built cards and the reserve can always go home, the lowest first."""
        state: StateIn = cython.cast(StateIn, node)
        return not state.anchors | state.talon

    def key_of(self, node: AnyState, key: cython.pointer[uint64_t]) -> None:
        key[0] = key_for(cython.address(self.deal), cython.cast(StateIn, node))
        if self.deal.limits_passes:
            key[1] = self.kept
        elif self.kept != self.real_kept:
            # The top byte is the size of the waste. Each easier game has its own span of it.
            key[0] += cython.cast(uint64_t, DECK + 8 * self.kept) << (DECK + SUITS)

    def expand(self, node: AnyState) -> None:
        copy: State = cython.cast(StateIn, node)[0]  # making room for a child may move the node
        state: StateIn = cython.address(copy)
        if is_blocked(cython.address(self.deal), state):
            return
        reached: Cards = worth_turning_to(cython.address(self.deal), state)
        spare: Cards = state.home | state.reserve
        card: cython.int

        # A card goes home after those of the reserve that come before it. If it holds a run and
        # its twin is not there to take it, the twin is fetched.
        cards: Cards = next_home(state)
        while cards & state.reserve:
            cards = cards & ~state.reserve | (cards & state.reserve) << SUITS
        free: Cards = reached | (state.anchors | state.built) & open_twins(state)
        cards &= free | (state.anchors | state.built) & twins_of(spare)
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            twin: Cards = twins_of(ONE << card & ~free)
            self.fetch(state, card + HOME, twin, twin)

        fits: Cards = fitting(state)
        cards = (state.anchors | reached) & (fits | held_by(spare))
        # With a column for every king, a card at the foot of one is as well off there as built.
        has_room: cython.bint = count_bits(state.anchors) + SUITS <= COLUMN_COUNT
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            if not has_room or reached >> card & 1 or self.deal.beneath[card]:
                self.fetch(state, card, 0, ONE << card & ~fits)

    def fetch(self, state: StateIn, step: cython.int, fetched: Cards, unplaced: Cards) -> None:
        """Offer a step once for each least way to make places for some cards of one rank."""
        if not unplaced or unplaced >> FIRST_KING:
            if not unplaced or count_bits(unplaced) <= spaces(state):
                self.offer(state, step, fetched)
            return
        # A card leaves its foundation only after the one above it.
        certain: Cards = (unplaced & state.home) << SUITS & state.home
        either: Cards = 0  # twins of which just one is needed
        other: Cards = 0  # likewise, in the other colour
        rest: Cards = unplaced
        while rest:
            twins: Cards = TWINS << (lowest_bit(rest) & ~1)
            rest &= ~twins
            holders: Cards = holders_of(twins)
            missing: cython.int = count_bits(twins & (state.built | unplaced))
            missing -= count_bits(holders & (state.anchors | state.built | certain))
            holders &= (state.home | state.reserve) & ~certain
            if missing > count_bits(holders):
                return
            if missing == count_bits(holders):
                certain |= holders
            elif missing > 0:
                either, other = holders, either
        way: cython.int
        for way in range(4 if other else 2 if either else 1):
            more: Cards = certain | either & (-either if way & 1 else either - 1)
            more |= other & (-other if way & 2 else other - 1)
            self.fetch(state, step, fetched | more, more)

    def offer(self, state: StateIn, step: cython.int, fetched: Cards) -> None:
        size: int64_t = (self.entry_count + 1) * (cython.sizeof(Entry) + cython.sizeof(Node))
        if not self.grow_buffer(cython.address(self.entries), size):
            self.meter.exhausted, self.meter.next_check = True, 0
            return
        steps = cython.declare(int32_t[MAX_STEPS])
        node: Node = Node(state[0], fetched)
        make_move(cython.address(self.deal), cython.address(node.state), step, fetched, steps)
        self.add_child(cython.address(node), step, self.cost(state, step, fetched))

    def cost(self, state: StateIn, step: cython.int, fetched: Cards) -> cython.int:
        number: cython.int = step % HOME
        card: Cards = ONE << number
        if step >= HOME:
            fetched |= state.reserve & suit_below(number)
        cost: cython.int = EACH_CARD_FETCHED * count_bits(fetched)
        if card & state.built:
            return cost + BUILT_HOME
        if card & state.anchors:
            cost += 0 if self.deal.beneath[number] else TURNS_NOTHING_UP
            while self.deal.beneath[number]:
                cost, number = cost + EACH_CARD_BENEATH, lowest_bit(self.deal.beneath[number])
            return cost + (ANCHOR_HOME if step >= HOME else ANCHOR_BUILT)
        if self.deal.limits_passes or self.meter.positions < COUNT_DEALS_UNTIL:
            deals: cython.int = deals_to_reach(cython.address(self.deal), state, number)
            cost += EACH_DEAL * (deals - USUAL_DEALS)
        if step >= HOME:
            return cost + TALON_HOME + (IS_SAFE if card & safe(state) else 0)
        cost += HOLDS_AN_ANCHOR if held_by(card) & state.anchors & ~fitting(state) else 0
        cost += HOLDS_A_BURIED_CARD if held_by(card) & state.buried else 0
        cost += TWIN_IS_IN_A_COLUMN if twins_of(card) & (state.buried | state.anchors) else 0
        return cost + TALON_BUILT

    def store_path(self, depth: int64_t) -> Outcome:
        """Store the winning moves as steps."""
        if self.kept != self.real_kept:
            return Outcome.WON
        deal: DealIn = cython.address(self.deal)
        frames: cython.pointer[Frame] = cython.cast(cython.pointer[Frame], self.frames.items)
        line: Steps = self.allocate_line(2 * (depth + 2) * MAX_STEPS)
        if not line:
            return Outcome.OUT_OF_BUDGET
        state: State = self.start
        fill_reserve(deal, cython.address(state), self.kept)
        count: int64_t = play_safe_cards(deal, cython.address(state), line)
        at: int64_t
        for at in range(1, depth + 1):
            entry: cython.pointer[Entry] = self.entry(frames[at].current)
            fetched: Cards = cython.cast(cython.pointer[Node], entry + 1).fetched
            count += make_move(deal, cython.address(state), entry.move, fetched, line + count)
        for at in range(DECK):
            if not state.home >> at & 1:
                line[count] = at + HOME
                count += 1
        self.line_length = shorten_steps(deal, self.start, line, count)
        return Outcome.WON


def make_move(
    deal: DealIn, state: cython.pointer[State], step: cython.int, fetched: Cards, steps: Steps
) -> cython.int:
    """Make a move. Writes the steps that it takes, and returns how many."""
    count: cython.int = 0
    while fetched:
        steps[count] = highest_bit(fetched)
        fetched ^= ONE << steps[count]
        count += 1
    below: Cards = state.reserve & suit_below(step - HOME) if step >= HOME else 0
    while below:
        steps[count] = lowest_bit(below) + HOME
        below &= below - 1
        count += 1
    steps[count] = step
    count += 1
    at: cython.int
    for at in range(count):
        play(deal, state, steps[at])
    return count + play_safe_cards(deal, state, steps + count)


def play_safe_cards(deal: DealIn, state: cython.pointer[State], steps: Steps) -> cython.int:
    """Send home whatever can do no harm there. Writes the steps, and returns how many.

    A built card can come back, and a safe anchor need not. A card of the reserve is as free on
    its foundation if those beneath it are safe, since it is never in their way. A card of the
    talon must wait, safe or not: taking it changes which others are within reach.
    """
    count: cython.int = 0
    while True:
        cards: Cards = next_home(state) & (state.built | state.anchors | state.reserve)
        if cards:
            unneeded: Cards = safe(state)
            in_columns: Cards = (state.built | state.anchors & unneeded) & open_twins(state)
            cards &= in_columns | state.reserve & (unneeded << SUITS | ONE_RANK)
        if not cards:
            return count
        steps[count] = lowest_bit(cards) + HOME
        play(deal, state, steps[count])
        count += 1


def worth_turning_to(deal: DealIn, state: StateIn) -> Cards:
    """The cards within reach, but for those beyond a safe one that may as well be taken first."""
    reached: Cards = within_reach(deal, state)
    if not deal.limits_passes or (deal.draw > 1 and state.redeals):
        return reached
    ready: Cards = reached & next_home(state) & safe(state)
    turned: Cards = 0  # the waste, but for its top card
    at: cython.int = 0
    while ready and count_bits(turned) + 1 < state.waste:
        turned |= state.talon & ONE << deal.row[at]
        at += 1
    ready &= ~turned
    while ready:
        card: cython.int = lowest_bit(ready)
        ready &= ready - 1
        reached &= deal.before[card] & ~turned | ONE << card
    return reached


def still_covered(deal: DealIn, talon: Cards, covered: Cards, gone: Cards) -> Cards:
    """On the last pass, a card that is out of reach waits for the next one in the talon to go."""
    above: Cards = 0
    at: cython.int
    for at in range(deal.row_length - 1, -1, -1):
        card: Cards = talon & ONE << deal.row[at]
        if card:
            covered &= ~card if above & gone else covered
            above = card
    return covered


def is_blocked(deal: DealIn, state: StateIn) -> cython.bint:
    """Whether cards wait for one another, so that some could never move. That is a loss.

    No move here stands in the way of another: the sets grow to hold every card that any line could
    show in the columns, or send home. Only a card that is built already takes up a place, and it
    keeps one until it can go home.
    """
    shown: Cards = state.anchors | state.built
    home: Cards = state.home
    waiting: Cards = state.anchors
    covered: Cards = 0 if state.redeals else state.talon & ~within_reach(deal, state)
    spare: Cards = state.talon & ~covered | state.reserve
    kings: Cards = KINGS if spaces(state) else 0
    while waiting | covered:
        before: Cards = shown
        uncovered: Cards = uncovered_twins(shown, state.built & ~home)
        fits: Cards = held_by(uncovered) | kings
        going: Cards = (home << SUITS | ONE_RANK) & ~home & (shown & uncovered | spare)
        home |= going
        shown |= fits & (spare | state.home)
        leaving: Cards = waiting & (fits | going)
        if not (going or leaving or shown != before):
            return True
        if covered:
            covered = still_covered(deal, state.talon, covered, shown | home)
            spare |= state.talon & ~covered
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
