from functools import partial

import pytest
import tables
from tables import dealt, legal, pile, piles, play, stock

table = partial(tables.table, "golf")


def test_seven_columns_of_five_by_rows_and_then_the_foundation():
    game = dealt("golf")
    assert piles(game, "t1 t7 f1") == ["AC 8C 2D 9D 3H", "7C AD 8D 2H 9H", "TH"]
    assert (stock(game), game.score) == ((16, "JH"), 35)


def test_a_top_card_one_above_or_below_goes_in_any_suit():
    game = table(f1="7H", t1="6S", t2="8H", t3="7C", t4="8D 9D")
    assert legal(game) == {"t1-f1", "t2-f1"}


@pytest.mark.parametrize(
    ("kings", "on_a_king", "on_an_ace"),
    [("dead", "", "2"), ("queen", "Q", "2"), ("wrap", "AQ", "2K")],
)
def test_what_goes_on_kings_and_aces(kings, on_a_king, on_an_ace):
    def taken_by(top):
        fits = (r for r in tables.RANKS if legal(table({"kings": kings}, f1=top, t1=r + "S")))
        return "".join(fits)

    assert (taken_by("KH"), taken_by("AH"), taken_by("QH")) == (on_a_king, on_an_ace, "JK")


def test_the_stock_is_dealt_once_onto_the_foundation():
    game = play(table(f1="7H", t1="2S", stock="<9C> <JC>"), "deal deal")
    assert (pile(game, "f1"), game.status) == ("7H JC 9C", "stuck")


def test_strict_dealing_waits_for_playable_cards():
    cards = {"f1": "7H", "t1": "2S 6S", "stock": "<9C>"}
    assert legal(table(**cards)) == {"t1-f1", "deal"}
    game = table({"strict": "on"}, **cards)
    assert legal(game) == {"t1-f1"}
    assert legal(play(game, "t1-f1")) == {"deal"}


def test_won_when_the_columns_are_empty_whatever_the_stock_holds():
    game = table(f1="7H", t1="6S", stock="<9C>")
    assert game.score == 1
    assert (play(game, "t1-f1").status, game.score, legal(game)) == ("won", 0, set())


def test_counts_after_any_move_and_classic_undo_reaches_one():
    assert play(dealt("golf"), "deal").counted
    assert tables.classic_reach(play(dealt("golf"), "deal deal deal")) == 1
