"""The solver and the hints where the passes through the stock are limited."""

import random
from collections import Counter
from dataclasses import replace
from itertools import count

import pytest
import tables
from tables import suit

from patiently.analysis.hints import autoplay
from patiently.core.cards import Suit, pack
from patiently.core.moves import DEAL
from patiently.core.position import STOCK, WASTE, Pile, face_up, stock_of
from patiently.engine.search import Budget, Verdict, reference, solve
from patiently.games.common.building import FOUNDATIONS
from patiently.games.klondike.rules import COLUMNS, Klondike

BUDGET = Budget(10**6, positions=100_000)
LIMITED = [Klondike({"draw": draw, "passes": passes}) for draw in "13" for passes in "31"]
every_limit = pytest.mark.parametrize("rules", LIMITED, ids=lambda rules: rules.variant_key)


def table(passes, draw=1, **piles):
    return tables.table("klondike", {"draw": draw, "passes": passes}, **piles)


def test_on_the_last_pass_a_waste_card_that_can_never_move_loses_at_once():
    """The jack lies on both queens that could hold it, and on the ten that it must follow home."""
    home = {"f1": suit("C", 11), "f2": suit("D"), "f3": suit("H", 9), "f4": suit("S", 11)}
    game = table(3, waste="QC QS TH JH", t1="KC QH", t2="KS", t3="KH", **home)
    assert solve(game.rules, replace(game.position, redeals=1), BUDGET).line
    found = solve(game.rules, replace(game.position, redeals=2), BUDGET)
    assert (found.verdict, found.positions) == (Verdict.UNWINNABLE, 1)


def small_position(rules, chance):
    """A few high cards, most of them in the talon."""
    heights = [chance.randint(7, 12) for _ in Suit]
    left = [card for card in pack() if card.rank > heights[card.suit]]
    piles = dict.fromkeys(COLUMNS, Pile())
    for each in Suit:
        home = (card for card in pack() if card.suit == each and card not in left)
        piles[FOUNDATIONS[each]] = face_up(home)
    chance.shuffle(left)
    dealt = tuple(left[: chance.randint(0, 3)])
    talon = left[len(dealt) :]
    turned = chance.randint(0, len(talon))
    piles["t1"] = Pile(dealt, max(0, len(dealt) - 1))
    piles |= {WASTE: face_up(talon[:turned]), STOCK: stock_of(talon[turned:])}
    return replace(rules.deal(0).with_piles(piles), redeals=chance.randint(0, rules.redeals))


def check_losses(rules, positions, reference_positions):
    """Wins are replayed, so only a loss can be wrong. The reference finds such short wins soon."""
    chance, verdicts = random.Random(1), Counter()
    for _ in range(positions):
        position = small_position(rules, chance)
        verdicts[verdict := solve(rules, position, BUDGET).verdict] += 1
        if verdict is Verdict.UNWINNABLE:
            assert not reference.search(rules, position, Budget(10**6, reference_positions)).line
    return verdicts


@every_limit
def test_the_reference_search_wins_no_position_that_is_called_lost(rules):
    verdicts = check_losses(rules, 20, reference_positions=200)
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@every_limit
def test_a_winning_line_stays_winnable(rules):
    solved = ((deal, solve(rules, rules.deal(deal), BUDGET).line) for deal in count(111))
    deal, line = next(each for each in solved if each[1])
    position = rules.deal(deal)
    for number, move in enumerate(line):
        if number % 8 == 0:
            assert solve(rules, position, BUDGET).verdict is not Verdict.UNWINNABLE
        position = rules.after(position, move)


def test_hints_pass_over_no_card_that_the_last_pass_needs():
    home = {"f1": suit("C", 10), "f2": suit("D"), "f3": suit("H", 11), "f4": suit("S")}
    game = table(1, stock="<KH> <JC> <QH> <QC> <KC>", **home)
    assert list(autoplay(game)).count(DEAL) == 5
    assert game.won
