from functools import partial

import pytest
import tables
from tables import all_but, dealt, legal, pile, piles, play, stock, suit, why_not

table = partial(tables.table, "calculation")
BASES = {"f1": "AC", "f2": "2C", "f3": "3C", "f4": "4C"}
WASTEPILES = {"hand-t1", "hand-t2", "hand-t3", "hand-t4"}


def test_the_first_ace_two_three_and_four_start_the_foundations():
    front = ["9H", "4S", "4D", "2H", "AS", "3D"]
    game = dealt("calculation", deck=" ".join([*front, all_but(*front)]))
    assert piles(game, "f1 f2 f3 f4") == ["AS", "2H", "3D", "4S"]
    assert stock(game) == (48, "9H")
    assert game.score == 4


def test_one_card_is_turned_at_a_time():
    game = play(dealt("calculation"), "deal")
    assert pile(game, "hand") == "5C"
    assert legal(game) == WASTEPILES


@pytest.mark.parametrize("cells", [0, 3, 4])
def test_easy_mode_adds_cells(cells):
    game = table({"cells": cells}, hand="KH", **BASES)
    assert legal(game) == WASTEPILES | {f"hand-c{at + 1}" for at in range(cells)}


def test_a_cell_holds_one_card_and_a_wastepile_any():
    game = table({"cells": 3}, hand="KH", c1="9S", t1="9D", **BASES)
    assert legal(game) == WASTEPILES | {"hand-c2", "hand-c3"}


def test_a_card_put_down_goes_only_to_a_foundation_but_at_any_time():
    game = table({"cells": 3}, hand="KH", t1="4D 2H", c1="6S", **BASES)
    assert {move for move in legal(game) if "hand" not in move} == {"t1-f1", "c1-f3"}


@pytest.mark.parametrize(
    ("foundation", "ranks"),
    [
        ("f1", "A23456789TJQK"),
        ("f2", "2468TQA3579JK"),
        ("f3", "369Q258JA47TK"),
        ("f4", "48Q37J26TA59K"),
    ],
)
def test_foundations_rise_by_their_step_in_any_suit_to_the_king(foundation, ranks):
    game = table(t1=suit("H", 12, ranks[::-1]), t2=ranks[0] + "S", **BASES)
    play(game, f"t1-{foundation} " * 12)
    assert game.score == 16
    assert why_not(game, f"t2-{foundation}") == "that foundation is complete"


def test_won_with_every_card_on_the_foundations():
    game = table(f1=suit("C", 12), f2=suit("D"), f3=suit("H"), f4=suit("S"), hand="KC")
    assert game.status == "playing"
    assert (play(game, "hand-f1").status, game.score) == ("won", 52)


def test_stuck_when_the_stock_is_spent_and_nothing_fits():
    assert table(t1="2H KH", **BASES).status == "stuck"


def test_counts_once_a_card_is_built():
    game = play(dealt("calculation"), "deal hand-t1 deal")
    assert not game.counted
    assert play(game, "hand-f3").counted


def test_classic_undo_reaches_ten_moves():
    assert tables.classic_reach(play(dealt("calculation"), "deal hand-t1 " * 7)) == 10
