from functools import partial

import tables
from tables import all_but, dealt, legal, piles, play, stock, why_not

table = partial(tables.table, "idiots-delight")
OTHERS = {"t3": "2D", "t4": "2S"}


def test_a_deal_puts_one_card_on_each_pile():
    game = dealt("idiots-delight")
    assert stock(game) == (48, "5C")
    assert piles(play(game, "deal"), "t1 t2 t3 t4") == ["AC 5C", "2C 6C", "3C 7C", "4C 8C"]


def test_a_higher_top_of_its_suit_discards_a_card():
    assert legal(table(t1="5H", t2="9H", **OTHERS)) == {"t1-out"}


def test_aces_are_high():
    assert legal(table(t1="AH", t2="KH", **OTHERS)) == {"t2-out"}


def test_a_buried_card_beats_nothing():
    assert table(t1="9H 5H", t2="KH 3C", **OTHERS).status == "stuck"


def test_in_easy_mode_the_card_directly_beneath_beats_it():
    assert legal(table({"easy": "on"}, t1="9H 5H", t2="KC 4S 3C", **OTHERS)) == {"t1-out"}
    assert legal(table({"easy": "on"}, t1="5H 9H", t2="KS 3C", **OTHERS)) == set()


def test_any_top_card_moves_to_an_empty_pile():
    assert legal(table(t1="9C 5H", **OTHERS)) == {"t1-t2", "t3-t2", "t4-t2"}


def test_strict_dealing_waits_for_discards_but_not_for_empty_piles():
    cards = {"t1": "5H", "t2": "9H", "stock": "<3C> <4C> <5C> <6C>", **OTHERS}
    assert "deal" in legal(table(**cards))
    game = table({"strict": "on"}, **cards)
    assert why_not(game, "deal") == "a card can still be discarded"
    assert "deal" in legal(play(game, "t1-out"))


def test_strict_dealing_waits_for_easy_discards_too():
    game = table({"strict": "on", "easy": "on"}, t1="9H 5H", t2="2C", stock="<3C>", **OTHERS)
    assert legal(game) == {"t1-out"}


def test_won_with_only_the_aces_left():
    rest = all_but("AC", "AD", "AH", "AS", "KS")
    game = table(t1="AC", t2="AD", t3="AH KS", t4="AS", out=rest)
    assert (game.status, game.score) == ("playing", 47)
    assert (play(game, "t3-out").status, game.score) == ("won", 48)


def test_counts_after_any_move():
    assert play(dealt("idiots-delight"), "deal").counted


def test_classic_undo_reaches_ten_moves():
    assert tables.classic_reach(play(dealt("idiots-delight"), "deal " * 12)) == 10
