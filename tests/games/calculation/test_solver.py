"""The Calculation kernel's pruning."""

import random

import pytest

from patiently.core.cards import Card, Suit
from patiently.core.position import HAND, STOCK, Pile, face_up, stock_of
from patiently.engine.search import Budget, Verdict, reference, solve
from patiently.games.calculation.rules import SEQUENCES, WASTEPILES, Calculation
from patiently.games.common.building import FOUNDATIONS

BUDGET = Budget(10**6, positions=20_000)


def foundations_and_rest(heights):
    """The foundations at these heights, and the cards that they have yet to take."""
    piles, rest = {}, []
    for pile, suit, height in zip(FOUNDATIONS, Suit, heights, strict=True):
        cards = [Card(rank, suit) for rank in SEQUENCES[pile]]
        piles[pile] = face_up(cards[:height])
        rest += cards[height:]
    return piles, rest


def random_ending(rules, rng, longest=7):
    piles, rest = foundations_and_rest([13 - rng.randint(0, longest) for _ in FOUNDATIONS])
    rng.shuffle(rest)
    for pile in (*WASTEPILES, *rules.cells, HAND):
        count = rng.randint(1, 2) if pile in WASTEPILES else rng.random() < 0.8
        piles[pile], rest = face_up(rest[:count]), rest[count:]
    return rules.deal(0).with_piles(piles | {STOCK: stock_of(rest)})


@pytest.mark.parametrize("cells", ["0", "3"])
def test_agrees_with_the_reference_search_on_shuffled_endings(cells):
    rules, rng, verdicts = Calculation({"cells": cells}), random.Random(1), set()
    for _ in range(25):
        position = random_ending(rules, rng, longest=5)
        expected = reference.search(rules, position, Budget(10**6, positions=400)).verdict
        assert expected in (Verdict.UNKNOWN, solve(rules, position, BUDGET).verdict)
        verdicts.add(expected)
    assert verdicts >= {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.parametrize(("cells", "verdict"), [("0", "unwinnable"), ("3", "winnable")])
def test_five_cards_in_rising_order_need_five_places(cells, verdict):
    rules = Calculation({"cells": cells})
    piles, rest = foundations_and_rest([7, 13, 13, 13])
    position = rules.deal(0).with_piles(piles | {STOCK: stock_of(rest[1:] + rest[:1])})
    assert solve(rules, position, BUDGET).verdict == verdict


def test_a_wastepile_that_can_never_be_cleared_is_seen_with_the_stock_still_to_come():
    rules = Calculation()
    piles, rest = foundations_and_rest([1, 1, 1, 1])
    buried = [card for card in rest if card.rank == 5] + [Card(13, Suit.CLUBS)]
    stock = stock_of([card for card in rest if card not in buried])
    position = rules.deal(0).with_piles(piles | {"t1": Pile(tuple(buried)), STOCK: stock})
    assert solve(rules, position, BUDGET).verdict is Verdict.UNWINNABLE
