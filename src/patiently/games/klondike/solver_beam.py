"""Looks for a short win of a Klondike position that is known to be winnable.

It is a narrow beam search over steps, ranked by the clicks made and an estimate of those to come.
It never takes a card back from a foundation, and may find nothing.
"""

import cython
from cython.cimports.libc.stdint import int32_t, int64_t, uint64_t
from cython.cimports.patiently.engine.search.beam import BeamSearch
from cython.cimports.patiently.engine.search.depth_first import AnyState, Outcome
from cython.cimports.patiently.engine.search.machine import count_bits, lowest_bit
from cython.cimports.patiently.games.klondike.solver_beam import Partway
from cython.cimports.patiently.games.klondike.solver_position import (
    DECK,
    HOME,
    SUITS,
    Cards,
    Deal,
    State,
    buildable,
    deals_to_reach,
    fitting,
    holders_of,
    key_for,
    next_home,
    play,
    playable_home,
    read_position,
    safe,
    suit_below,
    twins_of,
)
from cython.cimports.patiently.games.klondike.solver_shortening import count_clicks, shorten_steps

from patiently.core.position import Position
from patiently.engine.search.types import Budget
from patiently.games.klondike.rules import Klondike

DealIn = cython.typedef(cython.pointer[cython.const[Deal]])
StateIn = cython.typedef(cython.pointer[cython.const[State]])
PartwayIn = cython.typedef(cython.pointer[cython.const[Partway]])

ONE = cython.declare(Cards, 1)
CLICK = cython.declare(cython.int, 100)
WIDTH = cython.declare(cython.int, 200)

# In hundredths of a click, in draw 1 and draw 3. Found by an evolution strategy, and by trial.
WEIGHTS = {
    "in_a_column": (99, 100),
    "covers_a_card": (71, 50),
    "each_above": (-5, 0),
    "each_beneath": (12, 30),
    "over_its_suit": (70, 60),
    "column_rank": (-7, 0),
    "in_the_talon": (282, 120),
    "talon_rank": (-4, 0),
    "in_the_waste": (25, -20),
    "can_move": (-81, -40),
    "not_home": (123, 100),
}


class ShortLineSearch(BeamSearch):
    def __init__(self, rules: Klondike, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        self.weights = {name: both[rules.draw > 1] for name, both in WEIGHTS.items()}
        first = cython.cast(
            cython.pointer[Partway], self.start_state(cython.sizeof(Partway), 2, 2 * DECK)
        )
        read_position(rules, position, cython.address(self.deal), cython.address(first.state))
        weights = cython.address(self.weights)
        card: cython.int
        for card in range(DECK):
            rank: cython.int = card // SUITS - 6
            if first.state.talon >> card & 1:
                self.unmoved[card] += weights.in_the_talon + weights.talon_rank * rank
                continue
            beneath: Cards = 0
            below: Cards = self.deal.beneath[card]
            while below:
                self.unmoved[lowest_bit(below)] += weights.each_above
                beneath, below = beneath | below, self.deal.beneath[lowest_bit(below)]
            self.unmoved[card] += (
                weights.in_a_column
                + weights.column_rank * rank
                + weights.each_beneath * count_bits(beneath)
                + weights.covers_a_card * (beneath != 0)
                + weights.over_its_suit * (beneath & suit_below(card) != 0)
            )

    def steps_if_under(self, clicks: int64_t) -> list[int]:
        """The steps of a win that takes fewer clicks than this; none if it finds no such win."""
        deal: DealIn = cython.address(self.deal)
        start: State = cython.cast(StateIn, self.entry(0) + 1)[0]
        with cython.nogil:
            outcome: Outcome = self.beam_search(WIDTH)
        if self.meter.interruption is not None:
            raise self.meter.interruption
        room: int64_t = 2 * (self.line_length + DECK) * cython.sizeof(int32_t)
        if outcome != Outcome.WON or not self.grow_buffer(cython.address(self.line), room):
            return []
        line = cython.cast(cython.pointer[int32_t], self.line.items)
        count: int64_t = shorten_steps(deal, start, line, self.line_length)
        is_shorter = count_clicks(deal, start, line, count) < clicks
        return [line[at] for at in range(count)] if is_shorter else []

    def is_won(self, state: AnyState) -> cython.bint:
        return count_bits(cython.cast(StateIn, state).home) == DECK

    def key_of(self, state: AnyState, key: cython.pointer[uint64_t]) -> None:
        """With the cost, or a dear way to a position would shut out a cheap one."""
        now: PartwayIn = cython.cast(PartwayIn, state)
        key[0] = key_for(cython.address(self.deal), cython.address(now.state))
        key[1] = now.cost * 32 + now.state.waste

    def expand(self, state: AnyState) -> None:
        now: PartwayIn = cython.cast(PartwayIn, state)
        deal: DealIn = cython.address(self.deal)
        here: StateIn = cython.address(now.state)
        cards: Cards = playable_home(deal, here, ~here.home)
        at_once: Cards = cards & safe(here) & ~here.talon & ~now.covered
        if at_once:
            self.offer(now, HOME + lowest_bit(at_once))
            return
        while cards:
            self.offer(now, HOME + lowest_bit(cards))
            cards &= cards - 1
        cards = buildable(deal, here, ~here.home)
        while cards:
            self.offer(now, lowest_bit(cards))
            cards &= cards - 1

    def offer(self, now: PartwayIn, step: cython.int) -> None:
        deal: DealIn = cython.address(self.deal)
        child = cython.cast(cython.pointer[Partway], self.add_child(now, step, 0))
        state = cython.address(child.state)
        card: cython.int = step % HOME
        child.cost += CLICK - self.weights.not_home * (step >= HOME)
        if not state.built >> card & 1:
            child.cost -= self.unmoved[card]
        if state.talon >> card & 1:
            child.cost += CLICK * deals_to_reach(deal, state, card)
        holders: Cards = holders_of(ONE << card) & (state.anchors | state.built)
        if step < HOME and count_bits(holders) == 1:
            child.covered |= holders
        elif step >= HOME:
            if state.built >> card & 1:
                child.covered &= ~holders
            if child.covered >> card & 1:  # its run crosses to its twin
                child.covered ^= ONE << card | twins_of(ONE << card)
                child.cost += CLICK
        play(deal, state, step)
        movable: Cards = state.anchors & (fitting(state) | next_home(state))
        self.set_child_cost(
            child.cost
            + self.weights.in_the_waste * state.waste
            + self.weights.can_move * count_bits(movable)
        )
