"""The kernel for Idiot's Delight, where its shortcuts could mislead it."""

import random

import pytest

from patiently.core.cards import ACE, Suit, pack, parse_card
from patiently.core.position import OUT, STOCK, face_up, stock_of
from patiently.engine.search import Budget, reference, solve
from patiently.games.idiots_delight.rules import PILES, IdiotsDelight
from patiently.games.idiots_delight.solver_moves import betters, idlers


def built(rules, piles, stock):
    """Every other card is out."""
    left = {card for pile in (*piles, stock) for card in pile}
    changes = {name: face_up(pile) for name, pile in zip(PILES, piles, strict=True)}
    changes |= {STOCK: stock_of(stock), OUT: face_up(c for c in pack() if c not in left)}
    return rules.deal(0).with_piles(changes)


def cards_of(text):
    return [parse_card(name) for name in text.split()]


def verdict_on(options, *texts):
    """Four piles from the bottom, and then the stock."""
    rules = IdiotsDelight(options)
    *piles, stock = map(cards_of, texts)
    return solve(rules, built(rules, piles, stock)).verdict


@pytest.mark.parametrize("deal", [4, 56])
def test_some_deals_are_won_only_by_holding_a_beaten_card(deal):
    lax, strict = IdiotsDelight(), IdiotsDelight({"strict": "on"})
    assert solve(lax, lax.deal(deal)).verdict == "winnable"
    assert solve(strict, strict.deal(deal)).verdict == "unwinnable"


@pytest.mark.parametrize(("easy", "verdict"), [("off", "unwinnable"), ("on", "winnable")])
def test_in_easy_mode_a_card_is_beaten_from_beneath(easy, verdict):
    assert verdict_on({"easy": easy}, "AC 5C", "AD", "AH", "AS", "") == verdict


def test_a_loss_with_four_aces_on_top_does_not_stand_for_the_win():
    texts = ("AD KC", "", "KH AH", "AS", "3S TS AC 6D KD 4S 5H 9D")
    assert verdict_on({"easy": "on", "strict": "on"}, *texts) == "winnable"


@pytest.mark.parametrize(("easy", "verdict"), [("off", "unwinnable"), ("on", "winnable")])
def test_a_row_of_four_suits_is_not_the_end_if_one_can_be_perched(easy, verdict):
    assert verdict_on({"easy": easy}, "", "AC", "", "", "2C AD AH AS") == verdict


@pytest.mark.parametrize(("strict", "verdict"), [("off", "winnable"), ("on", "unwinnable")])
def test_a_three_is_held_for_a_two_that_its_own_row_does_not_beat(strict, verdict):
    assert verdict_on({"strict": strict}, "AS 3H", "3C", "3D", "AH", "2C 2H AD AC") == verdict


def test_cards_are_idle_up_to_the_first_that_its_row_does_not_beat():
    cards = cards_of("2C 9C 5D 7H  3C 4C 6D AH  5C 8D AD AC")
    idle = idlers(cards, betters(cards), [range(4), range(4, 8), range(8, 12)])
    assert {card for at, card in enumerate(cards) if idle >> at & 1} == set(
        cards_of("2C 3C 4C 5D 7H")
    )


@pytest.mark.parametrize("memory", [2_000, 20_000])
def test_verdicts_stand_when_there_is_no_room_to_learn(memory):
    rules, ample = IdiotsDelight({"strict": "on"}), Budget(10**6)
    cramped = Budget(10**6, positions=20_000, memory=memory)
    pairs = [
        [solve(rules, rules.deal(deal), budget).verdict for budget in (cramped, ample)]
        for deal in range(12)
    ]
    assert all(verdict in (right, "unknown") for verdict, right in pairs)
    assert {verdict for verdict, _ in pairs} >= {"winnable", "unwinnable"}


@pytest.mark.parametrize("easy", ["off", "on"])
@pytest.mark.parametrize("strict", ["off", "on"])
def test_endings_agree_with_the_reference_search(easy, strict):
    rules, chance = IdiotsDelight({"easy": easy, "strict": strict}), random.Random(1)
    aces = [card for card in pack() if card.rank == ACE]
    others = [card for card in pack() if card.rank != ACE and card.suit != Suit.SPADES]
    verdicts = set()
    for _ in range(25):
        cards = chance.sample(aces + chance.sample(others, 9), 13)
        position = built(rules, [cards[at:9:4] for at in range(4)], cards[9:])
        verdict = solve(rules, position).verdict
        plain = reference.search(rules, position, Budget(10**6, positions=200)).verdict
        assert plain in (verdict, "unknown"), position
        verdicts.add(plain)
    assert verdicts >= {"winnable", "unwinnable"}
