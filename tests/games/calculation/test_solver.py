"""The Calculation kernel's pruning."""

import random

import pytest

from patiently.analysis.hints import autoplay
from patiently.core.cards import Card, Suit
from patiently.core.position import HAND, STOCK, Pile, face_up, stock_of
from patiently.engine.hints import greedy
from patiently.engine.parts import load_part
from patiently.engine.search import Budget, Verdict, reference, solve
from patiently.engine.search.solver import check_win
from patiently.games.calculation.rules import SEQUENCES, WASTEPILES, Calculation
from patiently.games.common.building import FOUNDATIONS
from patiently.play.game import Game

BUDGET = Budget(10**6, positions=20_000)
BACKWARD = load_part("patiently.games.calculation.solver_backward:BackwardSearch")
compiled = pytest.mark.skipif(BACKWARD is None, reason="the kernels are not compiled")


def foundations_and_rest(heights):
    """The foundations at these heights, and the cards that they have yet to take."""
    piles, rest = {}, []
    for pile, suit, height in zip(FOUNDATIONS, Suit, heights, strict=True):
        cards = [Card(rank, suit) for rank in SEQUENCES[pile]]
        piles[pile] = face_up(cards[:height])
        rest += cards[height:]
    return piles, rest


def random_ending(rules, rng, longest=7, deepest=2):
    piles, rest = foundations_and_rest([13 - rng.randint(0, longest) for _ in FOUNDATIONS])
    rng.shuffle(rest)
    for pile in (*WASTEPILES, *rules.cells, HAND):
        count = rng.randint(1, deepest) if pile in WASTEPILES else rng.random() < 0.8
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


def backward_verdict(rules, position):
    found = BACKWARD(rules, position, BUDGET).run()
    if found.verdict is Verdict.WINNABLE:
        check_win(rules, position, found.line)
    return found.verdict


@compiled
@pytest.mark.parametrize("cells", ["0", "3"])
def test_the_backward_search_alone_agrees_with_the_reference_search(cells):
    rules, rng, agreed = Calculation({"cells": cells}), random.Random(2), []
    for _ in range(100):
        position = random_ending(rules, rng, longest=6, deepest=4)
        expected = reference.search(rules, position, Budget(10**6, positions=200)).verdict
        verdicts = {expected, backward_verdict(rules, position)}
        if Verdict.UNKNOWN not in verdicts:
            assert verdicts == {expected}
            agreed.append(expected)
    assert min(agreed.count(Verdict.WINNABLE), agreed.count(Verdict.UNWINNABLE)) >= 10


@compiled
@pytest.mark.parametrize("cells", ["0", "3"])
def test_the_backward_search_calls_no_position_of_a_won_game_lost(cells):
    rules = Calculation({"cells": cells})
    for deal in range(1, 4):
        position = rules.deal(deal)
        for number, move in enumerate(solve(rules, position, Budget(10**6)).line):
            if number >= 40 and number % 3 == 0:
                assert backward_verdict(rules, position) is not Verdict.UNWINNABLE
            position = rules.after(position, move)
        assert rules.won(position)


@compiled
def test_a_game_spoilt_with_most_of_the_stock_to_come_is_proved_lost():
    game = Game(Calculation(), 6)
    list(autoplay(game, greedy.plans))
    budget = Budget(10**6, positions=100_000)
    verdicts = [solve(game.rules, game.steps[at].position, budget).verdict for at in (33, 36)]
    assert verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]
