"""The Royal Cotillion kernel's pruning, and its game of kept gaps."""

import random

import pytest

from patiently.core.cards import Card
from patiently.core.position import HAND, STOCK, WASTE, face_up, stock_of
from patiently.engine.search import Budget, Verdict, reference, solve
from patiently.games.royal_cotillion.rules import (
    FOUNDATIONS,
    LEFT_WING,
    RIGHT_WING,
    SEQUENCES,
    SUITS,
    RoyalCotillion,
)

RULES = RoyalCotillion()
BUDGET = Budget(10**6, positions=50_000)


def random_ending(rng, suits=2, highest=5):
    """A few suits barely begun, in any order, with the wing full of cards that are wanted late."""
    piles, later = {}, {}
    for at, pile in enumerate(FOUNDATIONS):
        cards = [Card(rank, SUITS[pile], at // 4) for rank in SEQUENCES[pile]]
        height = rng.randint(0, rng.choice((highest, 10))) if SUITS[pile] < suits else 13
        piles[pile] = face_up(cards[:height])
        later |= {card: wait + 12 * rng.random() for wait, card in enumerate(cards[height:])}
    rest = sorted(later, key=later.get, reverse=True)
    for pile in RIGHT_WING:
        piles[pile], rest = face_up(rest[:1]), rest[1:]
    rng.shuffle(rest)
    for pile, most in {**dict.fromkeys(LEFT_WING, 3), WASTE: 12, HAND: 1}.items():
        count = rng.randint(0, most)
        piles[pile], rest = face_up(rest[:count]), rest[count:]
    return RULES.deal(0).with_piles(piles | {STOCK: stock_of(rest)})


@pytest.mark.parametrize("seed", [3, 50, 112, 118, 234, 260, 264, 323, 381])
def test_agrees_with_the_reference_search_on_lost_endings(seed):
    position = random_ending(random.Random(seed))
    assert reference.search(RULES, position, BUDGET).verdict is Verdict.UNWINNABLE
    assert solve(RULES, position, BUDGET).verdict is Verdict.UNWINNABLE


def test_kept_gaps_become_legal_moves_from_any_ending():
    rng = random.Random(1)
    verdicts = [solve(RULES, random_ending(rng), BUDGET).verdict for _ in range(40)]
    assert verdicts.count(Verdict.WINNABLE) > 30  # and each line was replayed


@pytest.mark.parametrize("deal", [20, 34, 37])
def test_a_left_wing_that_locks_whichever_twin_goes_first_is_seen_at_once(deal):
    found = solve(RULES, RULES.deal(deal), Budget(10**6, positions=2000))
    assert found.verdict is Verdict.UNWINNABLE


def test_a_waste_that_is_blocked_however_the_gaps_are_spent_is_proved_lost():
    assert solve(RULES, RULES.deal(46), BUDGET).verdict is Verdict.UNWINNABLE


def test_no_position_on_the_way_to_a_narrow_win_is_called_lost():
    position = RULES.deal(49)
    line = solve(RULES, position, BUDGET).line
    assert line
    for at, move in enumerate(line):
        position = RULES.after(position, move)
        if at % 8 == 0:
            found = solve(RULES, position, Budget(10**6, positions=1000))
            assert found.verdict is not Verdict.UNWINNABLE
