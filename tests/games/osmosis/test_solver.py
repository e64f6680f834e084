"""Osmosis's kernel, where its shortcuts could mislead it."""

from itertools import permutations

import pytest
from examples import cards

from patiently.core.cards import Suit, pack
from patiently.core.position import STOCK, WASTE, face_up, stock_of
from patiently.engine.search import Budget, reference, solve
from patiently.games.common.building import FOUNDATIONS
from patiently.games.osmosis.rules import RESERVES, Osmosis

RULES = Osmosis()


def position_with(reserve, waste, stock):
    """Every other card is home, on aces, with clubs in the top row and spades in the bottom."""
    home = [card for card in pack() if card not in (*reserve, *waste, *stock)]
    piles = {name: face_up(()) for name in RESERVES}
    piles |= {FOUNDATIONS[suit]: face_up(c for c in home if c.suit == suit) for suit in Suit}
    piles |= {"r1": face_up(reserve), WASTE: face_up(waste), STOCK: stock_of(stock)}
    return RULES.deal(0).with_piles(piles)


@pytest.mark.parametrize(("reserve", "verdict"), [("5S 5H", "winnable"), ("5H 5S", "unwinnable")])
def test_a_reserve_card_may_cover_the_one_that_it_waits_for(reserve, verdict):
    assert solve(RULES, position_with(cards(reserve), [], [])).verdict == verdict


def test_every_order_of_a_short_talon_at_every_size_of_the_waste():
    verdicts = set()
    for talon in permutations(cards("5C 5D 5H 5S 9S")):
        for size in range(len(talon)):
            position = position_with([], talon[:size], talon[size:])
            verdict = solve(RULES, position).verdict
            assert verdict is reference.search(RULES, position, Budget()).verdict, position
            verdicts.add(verdict)
    assert verdicts == {"winnable", "unwinnable"}


@pytest.mark.parametrize("deal", [250, 286, 340])
def test_a_loss_at_the_front_of_the_talon_is_proved_without_trying_all_behind_it(deal):
    assert solve(RULES, RULES.deal(deal), Budget(10**6, positions=100_000)).verdict == "unwinnable"
