"""Scorpion positions that a slightly stronger pruning rule would get wrong."""

import pytest

from patiently.core.cards import Suit, pack, parse_card
from patiently.core.moves import DEAL, turn
from patiently.core.position import STOCK, Pile, face_up, stock_of
from patiently.engine.search import Budget, Verdict, reference, solve
from patiently.games.common.building import FOUNDATIONS
from patiently.games.scorpion.rules import COLUMNS, Scorpion

BY_COLOUR = Scorpion({"flip": "manual"})
IN_SUIT = Scorpion({"build": "suit", "flip": "manual"})
BUDGET = Budget(10**6, positions=100_000)


def position_with(columns, stock=""):
    """Columns are separated by slashes, ``<7H>`` lies face down, and every other card is home."""
    piles = {
        name: Pile(
            tuple(parse_card(card.strip("<>")) for card in text.split()),
            text.count("<"),
        )
        for name, text in zip(COLUMNS, columns.split("/"), strict=True)
    }
    piles[STOCK] = stock_of([*map(parse_card, stock.split())])
    home = [card for card in pack() if not any(card in pile.cards for pile in piles.values())]
    for suit in Suit:
        piles[FOUNDATIONS[suit]] = face_up(card for card in home if card.suit == suit)
    return BY_COLOUR.deal(0).with_piles(piles)


def test_a_card_that_could_go_home_stays_for_the_deal():
    position = position_with(
        "<KD> / <KC> JC TD KH / <KS> <TS> / / JD TC QS / JS / 9D 9S", stock="9C QC QD"
    )
    assert solve(IN_SUIT, position, BUDGET).verdict is Verdict.WINNABLE


def test_a_card_that_could_go_home_stays_to_be_built_on():
    position = position_with("/ <KS> / / / JH QH KH / KC /")
    assert solve(BY_COLOUR, position, BUDGET).verdict is Verdict.WINNABLE


def test_the_only_space_goes_to_the_right_king():
    position = position_with(
        "<QS> <8D> <JH> QH KC / <QC> <KS> KH / 9D / <QD> <TD> <8H> KD / TH JD / JS 9H /"
    )
    assert solve(BY_COLOUR, position, BUDGET).verdict is Verdict.WINNABLE


def test_a_card_that_the_deal_covered_is_turned_later():
    position = BY_COLOUR.after(position_with("<KS> / / / / / /", stock="QS KH KD"), DEAL)
    assert turn("t1") in solve(BY_COLOUR, position, BUDGET).line


@pytest.mark.parametrize(
    ("columns", "verdict"),
    [
        ("<9H> <KH> <QH> TH JH / / / / / /", Verdict.UNWINNABLE),
        ("<9H> <KH> TH JH / QH / / / / /", Verdict.WINNABLE),
    ],
)
def test_a_card_moves_onto_one_that_it_carried_only_once_they_part(columns, verdict):
    position = position_with(columns)
    assert reference.search(IN_SUIT, position, BUDGET).verdict is verdict
    assert solve(IN_SUIT, position, BUDGET).verdict is verdict


@pytest.mark.parametrize("deal", [150, 460])
def test_a_deal_with_a_million_positions_is_proved_lost_in_a_few(deal):
    found = solve(IN_SUIT, IN_SUIT.deal(deal), Budget(10**6, positions=1000))
    assert found.verdict is Verdict.UNWINNABLE


def test_a_deal_that_needs_an_unlikely_opening_is_won():
    assert solve(BY_COLOUR, BY_COLOUR.deal(622), BUDGET).verdict is Verdict.WINNABLE
