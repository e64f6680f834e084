"""Pyramid's kernel, where its shortcuts could mislead it."""

import pytest
from examples import cards

from patiently.core.position import STOCK, WASTE, face_up, stock_of
from patiently.engine.search import Budget, reference, solve
from patiently.games.pyramid.rules import PYRAMID, Pyramid


@pytest.mark.parametrize(
    ("passes", "peak", "waste", "stock", "verdict"),
    [
        # A card never meets one that overlaps it.
        (3, "6C 7C KC", "", "", "unwinnable"),
        (1, "KC 6C 7C", "", "", "winnable"),
        # A card with no partner buries the waste, but only in the last pass. A king never does.
        (1, "6C", "7C 2C", "", "unwinnable"),
        (2, "6C", "7C 2C", "", "winnable"),
        (1, "6C", "7C KC KD", "", "winnable"),
        # The waste can be dug back into.
        (1, "6C 5C KC", "7C", "8C", "winnable"),
        # One seven cannot serve two sixes.
        (3, "6C 6D KC", "", "7C", "unwinnable"),
        # Cards with a choice of partners.
        (1, "6C 6D 7C", "", "7D", "winnable"),
        (1, "KC 6D 7C", "6H 2C", "7D", "winnable"),
    ],
)
def test_verdicts_on_small_positions(passes, peak, waste, stock, verdict):
    rules = Pyramid({"passes": passes})
    piles = {name: face_up(cards(peak)[at : at + 1]) for at, name in enumerate(PYRAMID)}
    piles |= {WASTE: face_up(cards(waste)), STOCK: stock_of(cards(stock))}
    position = rules.deal(0).with_piles(piles)
    assert solve(rules, position).verdict == verdict
    assert reference.search(rules, position, Budget()).verdict == verdict
