"""TriPeaks' kernel, where its shortcuts could mislead it."""

import random
from collections import Counter

import pytest
import tables

from patiently.core.cards import pack
from patiently.core.position import STOCK, Pile, face_up, stock_of
from patiently.engine.search import Budget, Verdict, reference
from patiently.engine.search.solver import check_win
from patiently.games.tripeaks.rules import PEAKS, TriPeaks
from patiently.games.tripeaks.solver import TriPeaksSolver

RULES = TriPeaks({"open": "on"})


def verdict_of(position):
    found = TriPeaksSolver(RULES, position, Budget()).run()
    assert found.verdict is reference.search(RULES, position, Budget()).verdict, position
    if found.line:
        check_win(RULES, position, found.line)
    return found.verdict


@pytest.mark.parametrize(
    ("piles", "verdict"),
    [
        ({"f1": "AC", "p1": "AD", "p4": "KC"}, "winnable"),
        ({"f1": "4C", "stock": "<6C>", "p1": "5C", "p2": "5D"}, "winnable"),
        ({"f1": "4C", "stock": "<9C>", "p1": "5C", "p2": "5D"}, "unwinnable"),
        # The five must be saved for the second six.
        ({"f1": "4C", "stock": "<6C> <7C>", "p1": "4D", "p4": "8C", "p2": "5C"}, "winnable"),
    ],
)
def test_verdicts_on_small_positions(piles, verdict):
    assert verdict_of(tables.table("tripeaks", **piles).position) == verdict


def small_position(chance):
    """A few cards anywhere in the peaks, from a few ranks round the ace."""
    cards = [card for card in pack() if (card.rank + 2) % 13 < 6]
    chance.shuffle(cards)
    piles = dict.fromkeys(PEAKS, Pile())
    piles |= {pile: face_up([cards.pop()]) for pile in chance.sample(PEAKS, chance.randint(3, 8))}
    piles |= {"f1": face_up([cards.pop()]), STOCK: stock_of(cards[: chance.randint(0, 6)])}
    return RULES.deal(0).with_piles(piles)


def test_agrees_with_the_reference_search_on_small_positions():
    chance = random.Random(1)
    verdicts = Counter(verdict_of(small_position(chance)) for _ in range(150))
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) > 30
