from functools import partial

import pytest
import tables
from tables import all_but, dealt, legal, pile, piles, play, stock, why_not

table = partial(tables.table, "monte-carlo")


def test_twenty_five_cards_are_dealt_in_reading_order():
    game = dealt("monte-carlo")
    assert piles(game, "g1 g5 g6 g25") == ["AC", "5C", "6C", "QD"]
    assert stock(game) == (27, "KD")


def test_a_fresh_deal_may_have_no_move():
    assert dealt("monte-carlo").status == "stuck"


@pytest.mark.parametrize(
    ("cell", "neighbours"),
    [(13, {7, 8, 9, 12, 14, 17, 18, 19}), (5, {4, 9, 10}), (6, {1, 2, 7, 11, 12})],
)
def test_cells_touch_by_a_side_or_a_corner_but_not_round_an_edge_or_over_a_gap(cell, neighbours):
    def pairs_with(other):
        game = table(**{f"g{cell}": "7H", f"g{other}": "7S"})
        return why_not(game, f"g{cell}+g{other}") is None

    assert set(filter(pairs_with, range(1, 26))) == neighbours


def test_a_pair_is_of_one_rank():
    assert legal(table(g1="7H", g2="7S", g3="8S")) == {"g1+g2"}


def test_a_deal_closes_the_gaps_in_order_and_fills_while_the_stock_lasts():
    game = play(table(g2="KH", g9="3S", g25="9D", stock="<2C> <AC>"), "deal")
    assert piles(game, "g1 g2 g3 g4 g5 g6 g9 g25") == ["KH", "3S", "9D", "AC", "2C", "", "", ""]


def test_a_deal_must_move_or_add_a_card():
    assert legal(table(g1="KH", g3="3S")) == {"deal"}
    assert legal(table(g1="KH", g2="3S", stock="<AC>")) == {"deal"}
    assert table(g1="KH", g2="3S").status == "stuck"


def test_strict_dealing_waits_for_pairs():
    cards = {"g1": "7H", "g2": "7S", "g9": "2C"}
    assert legal(table(**cards)) == {"g1+g2", "deal"}
    game = table({"strict": "on"}, **cards)
    assert legal(game) == {"g1+g2"}
    assert legal(play(game, "g1+g2")) == {"deal"}


def test_won_with_every_card_out_and_undo_takes_two_off():
    game = play(table(g1="7H", g2="7S", out=all_but("7H", "7S")), "g1+g2")
    assert (game.status, game.score) == ("won", 52)
    game.undo()
    assert game.score == 50


def test_counts_once_a_pair_is_out():
    game = play(table(g1="7H", g9="7S"), "deal")
    assert not game.counted
    assert play(game, "g1+g2").counted


def test_classic_undo_reaches_back_to_the_last_deal():
    game = table(g1="7H", g2="7S", g3="8H", g4="8S", g5="9H", g6="9S")
    assert tables.classic_reach(play(game, "g1+g2 deal g1+g2 g3+g4")) == 2
    assert pile(game, "g1") == "8H"
