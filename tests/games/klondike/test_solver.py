"""Klondike positions that a slightly stronger pruning rule would get wrong."""

from statistics import median

import pytest

from patiently.core.cards import Suit, pack, parse_card
from patiently.core.moves import DEAL, turn
from patiently.core.position import STOCK, WASTE, Pile, face_up, stock_of
from patiently.engine.search import Budget, Verdict, solve
from patiently.games.common.building import FOUNDATIONS
from patiently.games.klondike.rules import COLUMNS, Klondike

DRAW_1 = Klondike({"draw": "1", "flip": "manual"})
DRAW_3 = Klondike({"draw": "3", "flip": "manual"})
BUDGET = Budget(10**6, positions=100_000)


def position_with(columns, stock="", waste=""):
    """Columns are separated by slashes, ``<7H>`` lies face down, and every other card is home."""
    piles = dict.fromkeys(COLUMNS, Pile()) | {
        name: Pile(
            tuple(parse_card(card.strip("<>")) for card in text.split()),
            text.count("<"),
        )
        for name, text in zip(COLUMNS, columns.split("/"), strict=False)
    }
    piles[STOCK] = stock_of([*map(parse_card, stock.split())])
    piles[WASTE] = face_up(map(parse_card, waste.split()))
    home = [card for card in pack() if not any(card in pile.cards for pile in piles.values())]
    for suit in Suit:
        piles[FOUNDATIONS[suit]] = face_up(card for card in home if card.suit == suit)
    return DRAW_1.deal(0).with_piles(piles)


def test_a_card_comes_back_to_be_built_on():
    line = solve(DRAW_1, position_with("<KH> <JH> QH"), BUDGET).line
    assert sum(move.source in FOUNDATIONS for move in line) == 1


def test_cards_come_back_with_all_that_must_hold_them():
    position = position_with("<KH> <QH> <JH> <TH> <9H> <8H> <7H> <6H> <5H> <3H> 4H")
    line = solve(DRAW_3, position, BUDGET).line
    assert sum(move.source in FOUNDATIONS for move in line) >= 17


def test_a_card_that_covers_both_holders_and_its_own_suit_loses_at_once():
    found = solve(DRAW_1, position_with("<KH> <JH> <KC> <KS> QH"), BUDGET)
    assert (found.verdict, found.positions) == (Verdict.UNWINNABLE, 1)


@pytest.mark.parametrize(
    ("rules", "waste", "stock", "verdict"),
    [
        (DRAW_1, "", "KS KD QD", Verdict.WINNABLE),
        (DRAW_3, "", "KS KD QD", Verdict.UNWINNABLE),
        (DRAW_3, "KS", "KD QD", Verdict.WINNABLE),
        (DRAW_3, "KS KD", "QD", Verdict.WINNABLE),
        (DRAW_3, "KS KD QD", "", Verdict.UNWINNABLE),
    ],
)
def test_the_size_of_the_waste_decides_what_can_be_reached(rules, waste, stock, verdict):
    position = position_with("<KH> <JH> <JD> <KC> QH", stock, waste)
    assert solve(rules, position, BUDGET).verdict is verdict


def test_an_unturned_card_is_turned_first():
    assert solve(DRAW_1, position_with("<KH> <QH>"), BUDGET).line[0] == turn("t1")


def test_a_board_whose_columns_are_not_runs_is_played_as_it_lies():
    assert solve(DRAW_1, position_with("KH QH JH"), BUDGET).verdict is Verdict.WINNABLE


def test_cards_are_played_as_the_stock_shows_them():
    line = solve(DRAW_1, position_with("", stock="JH QC QH KC KH"), BUDGET).line
    assert line.count(DEAL) == 5


@pytest.mark.parametrize("deal", [29, 94, 124])
def test_the_front_of_the_talon_proves_a_loss_that_takes_millions_of_positions(deal):
    assert solve(DRAW_1, DRAW_1.deal(deal), BUDGET).verdict is Verdict.WINNABLE
    assert solve(DRAW_3, DRAW_3.deal(deal), BUDGET).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("rules", [DRAW_1, DRAW_3], ids=["draw-1", "draw-3"])
def test_a_winning_line_stays_winnable(rules):
    position = rules.deal(82)
    line = solve(rules, position, Budget(10**6, positions=1_000_000)).line
    assert line
    for number, move in enumerate(line):
        if number % 10 == 0:
            assert solve(rules, position, BUDGET).verdict is not Verdict.UNWINNABLE
        position = rules.after(position, move)


@pytest.mark.parametrize(("draw", "most"), [("1", 124), ("3", 112)])
def test_winning_lines_are_short(draw, most):
    rules = Klondike({"draw": draw, "flip": "auto"})
    lines = (solve(rules, rules.deal(deal), BUDGET).line for deal in range(1, 26))
    assert median(len(line) for line in lines if line) <= most
