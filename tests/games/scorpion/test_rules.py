from functools import partial

import tables
from tables import dealt, legal, pile, piles, play, stock, suit

table = partial(tables.table, "scorpion")


def test_seven_columns_of_seven_with_three_down_in_the_first_four():
    game = dealt("scorpion")
    assert piles(game, "t4 t5") == ["<4C> <JC> <5D> QD 6H KH 7S", "5C QC 6D KD 7H AS 8S"]
    assert stock(game) == (3, "JS")


def test_any_face_up_card_moves_with_all_on_it_in_whatever_order():
    game = table(t1="<6D> 6H QS 2D", t2="7S", t3="7H")
    assert legal(game) == {"t1:3-t2"}
    assert piles(play(game, "t1:3-t2"), "t1 t2") == ["6D", "7S 6H QS 2D"]


def test_building_in_suit():
    assert legal(table({"build": "suit"}, t1="6H 2D", t2="7S", t3="7H", t4="7D")) == {"t1:2-t3"}


def test_a_card_never_moves_within_its_own_column():
    assert table(t1="6H 7S").status == "stuck"


def test_only_a_king_moves_to_an_empty_column():
    assert legal(table(t1="2C KH 9D")) == {f"t1:2-t{at}" for at in range(2, 8)}


def test_only_a_top_card_goes_to_its_foundation_and_it_stays():
    game = table(t1="AC 9D", t2="AH", t3="2S")
    assert legal(game) == {"t2-f3", "t2-t3"}
    assert (legal(play(game, "t2-f3")), game.score) == (set(), 10)


def test_the_stock_is_dealt_once_at_any_time():
    game = table(t1="6H", t2="7S", stock="<4C> <3C> <2C>")
    assert legal(game) == {"t1-t2", "deal"}
    assert piles(play(game, "deal"), "t1 t2 t3") == ["6H 2C", "7S 3C", "4C"]
    assert "deal" not in legal(game)


def test_with_manual_flips_a_deal_may_cover_an_unturned_card():
    game = table({"flip": "manual"}, t1="<7S> AH", t4="6D", stock="<9C> <JC> <2H>")
    assert legal(play(game, "t1-f3")) == {"t1", "deal"}
    assert pile(play(game, "deal"), "t1") == "<7S> 2H"
    assert pile(play(game, "t1-f3"), "t1") == "<7S>"
    assert pile(play(game, "t1"), "t1") == "7S"


def test_won_with_ten_for_each_card_on_the_foundations():
    game = table(f1=suit("C"), f2=suit("D"), f3=suit("H"), f4=suit("S", 12), t1="KS")
    assert (play(game, "t1-f4").status, game.score) == ("won", 520)


def test_counts_after_any_move_and_classic_undo_reaches_one():
    game = table(t1="2C AC", stock="<4D> <3D> <2D>")
    assert play(game, "t1-f1").counted
    assert tables.classic_reach(play(game, "t1-f1 deal")) == 1
