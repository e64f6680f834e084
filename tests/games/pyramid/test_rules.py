from functools import partial

import pytest
import tables
from tables import dealt, legal, pile, piles, play, scores, stock, why_not

table = partial(tables.table, "pyramid")


def test_the_pyramid_is_dealt_from_its_apex():
    game = dealt("pyramid")
    assert piles(game, "p1 p2 p3 p22 p28") == ["AC", "2C", "3C", "9D", "2H"]
    assert stock(game) == (24, "3H")


@pytest.mark.parametrize(
    ("card", "covers"), [(1, {2, 3}), (3, {5, 6}), (8, {12, 13}), (16, {22, 23}), (21, {27, 28})]
)
def test_a_card_is_free_when_both_that_overlap_it_are_gone(card, covers):
    def blocks(other):
        game = table(**{"p1": "2C", f"p{card}": "KS", f"p{other}": "2S"})
        return why_not(game, f"p{card}-out") is not None

    assert set(filter(blocks, range(card + 1, 29))) == covers


def test_free_cards_and_the_top_of_the_waste_pair_to_thirteen():
    game = table(p1="9C", p2="9D", p22="AS", p23="QH", p24="JD", p25="3C", waste="TS 2H")
    assert legal(game) == {"p22+p23", "p24+waste"}


def test_a_free_king_goes_out_alone():
    assert legal(table(p1="KC", p2="KD", waste="KS KH")) == {"p2-out", "waste-out"}


def test_a_card_never_pairs_with_one_that_overlaps_it():
    assert table(p1="6C", p2="7D").status == "stuck"


def test_two_waste_cards_never_pair():
    assert table(p1="2C", waste="6C 7D").status == "stuck"


@pytest.mark.parametrize(("options", "passes"), [({}, 1), ({"passes": 2}, 2), ({"passes": 3}, 3)])
def test_the_waste_is_turned_back_while_passes_remain(options, passes):
    game = table(options, p1="2C", stock="<4S> <3S>")
    assert game.status == "playing"
    play(game, "deal " * (3 * passes - 1))
    assert (pile(game, "waste"), game.status) == ("3S 4S", "stuck")


def test_won_when_the_pyramid_is_empty_with_ten_for_each_card_out():
    game = table(p1="6C", p2="KD", waste="2S 7H", stock="<9C>")
    assert scores(game, "p2-out p1+waste") == [10, 30]
    assert (game.status, legal(game)) == ("won", set())


def test_counts_after_any_move_and_classic_undo_reaches_one():
    assert play(dealt("pyramid"), "deal").counted
    assert tables.classic_reach(play(dealt("pyramid"), "deal deal deal")) == 1
