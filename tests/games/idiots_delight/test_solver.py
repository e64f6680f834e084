"""The kernel for Idiot's Delight, where its shortcuts could mislead it."""

import random

import pytest
from examples import cards

from patiently.core.cards import ACE, Suit, pack
from patiently.core.position import OUT, STOCK, face_up, stock_of
from patiently.engine.search import Budget, reference, solve
from patiently.games.idiots_delight.rules import PILES, IdiotsDelight
from patiently.games.idiots_delight.solver import cards_beating, idle_cards


def position_with(rules, piles, stock):
    """Every other card is out."""
    left = {card for pile in (*piles, stock) for card in pile}
    changes = {name: face_up(pile) for name, pile in zip(PILES, piles, strict=True)}
    changes |= {STOCK: stock_of(stock), OUT: face_up(c for c in pack() if c not in left)}
    return rules.deal(0).with_piles(changes)


def verdict_for(options, *texts):
    """Four piles from the bottom, and then the stock."""
    rules = IdiotsDelight(options)
    *piles, stock = map(cards, texts)
    return solve(rules, position_with(rules, piles, stock)).verdict


@pytest.mark.parametrize("deal", [4, 56])
def test_some_deals_are_won_only_by_holding_a_beaten_card(deal):
    lenient, strict = IdiotsDelight(), IdiotsDelight({"strict": "on"})
    assert solve(lenient, lenient.deal(deal)).verdict == "winnable"
    assert solve(strict, strict.deal(deal)).verdict == "unwinnable"


@pytest.mark.parametrize(("easy", "verdict"), [("off", "unwinnable"), ("on", "winnable")])
def test_in_easy_mode_a_card_is_beaten_from_beneath(easy, verdict):
    assert verdict_for({"easy": easy}, "AC 5C", "AD", "AH", "AS", "") == verdict


def test_a_loss_with_four_aces_on_top_does_not_stand_for_the_win():
    texts = ("AD KC", "", "KH AH", "AS", "3S TS AC 6D KD 4S 5H 9D")
    assert verdict_for({"easy": "on", "strict": "on"}, *texts) == "winnable"


@pytest.mark.parametrize(("easy", "verdict"), [("off", "unwinnable"), ("on", "winnable")])
def test_a_row_of_four_suits_is_not_the_end_if_one_can_lie_on_a_higher_card(easy, verdict):
    assert verdict_for({"easy": easy}, "", "AC", "", "", "2C AD AH AS") == verdict


@pytest.mark.parametrize(("strict", "verdict"), [("off", "winnable"), ("on", "unwinnable")])
def test_a_three_is_held_for_a_two_that_its_own_row_does_not_beat(strict, verdict):
    assert verdict_for({"strict": strict}, "AS 3H", "3C", "3D", "AH", "2C 2H AD AC") == verdict


def test_cards_are_idle_up_to_the_first_that_its_row_does_not_beat():
    dealt = cards("2C 9C 5D 7H  3C 4C 6D AH  5C 8D AD AC")
    idle = idle_cards(dealt, cards_beating(dealt), [range(4), range(4, 8), range(8, 12)])
    assert {card for at, card in enumerate(dealt) if idle >> at & 1} == set(cards("2C 3C 4C 5D 7H"))


@pytest.mark.parametrize("memory", [2_000, 20_000])
def test_verdicts_stand_when_there_is_no_room_to_store_losses(memory):
    rules, unlimited = IdiotsDelight({"strict": "on"}), Budget(10**6)
    small_memory = Budget(10**6, positions=20_000, memory=memory)
    pairs = [
        [solve(rules, rules.deal(deal), budget).verdict for budget in (small_memory, unlimited)]
        for deal in range(12)
    ]
    assert all(verdict in (right, "unknown") for verdict, right in pairs)
    assert {verdict for verdict, _ in pairs} >= {"winnable", "unwinnable"}


@pytest.mark.parametrize("easy", ["off", "on"])
@pytest.mark.parametrize("strict", ["off", "on"])
def test_endings_agree_with_the_reference_search(easy, strict):
    rules, rng = IdiotsDelight({"easy": easy, "strict": strict}), random.Random(1)
    aces = [card for card in pack() if card.rank == ACE]
    others = [card for card in pack() if card.rank != ACE and card.suit != Suit.SPADES]
    verdicts = set()
    for _ in range(25):
        dealt = rng.sample(aces + rng.sample(others, 9), 13)
        position = position_with(rules, [dealt[at:9:4] for at in range(4)], dealt[9:])
        verdict = solve(rules, position).verdict
        expected = reference.search(rules, position, Budget(10**6, positions=200)).verdict
        assert expected in (verdict, "unknown"), position
        verdicts.add(expected)
    assert verdicts >= {"winnable", "unwinnable"}
