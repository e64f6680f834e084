from functools import partial

import tables
from tables import dealt, legal, pile, piles, play, stock, suit

table = partial(tables.table, "osmosis")


def test_four_reserves_by_rows_and_then_the_base():
    game = dealt("osmosis")
    assert piles(game, "r1 r4 f1") == ["<AC> <5C> <9C> KC", "<4C> <8C> <QC> 3D", "4D"]
    assert (stock(game), game.score) == ((35, "5D"), 1)


def test_peek_deals_the_reserves_face_up_but_frees_only_their_tops():
    assert pile(dealt("osmosis", {"peek": "on"}), "r1") == "AC 5C 9C KC"
    assert legal(table({"peek": "on"}, f1="4D", r1="9D 2S")) == set()


def test_the_first_foundation_takes_any_card_of_its_suit():
    assert legal(table(f1="4D", r1="KD", r2="KH", waste="9D")) == {"r1-f1", "waste-f1", "deal"}


def test_the_next_reserve_card_turns_up():
    assert pile(play(table(f1="4D", r1="<2S> <3S> KD"), "r1-f1"), "r1") == "<2S> 3S"


def test_a_base_card_starts_the_first_empty_foundation():
    game = table(f1="4D", r1="4S", r2="4C", r3="5H")
    assert legal(game) == {"r1-f2", "r2-f2"}
    assert legal(play(game, "r1-f2")) == {"r2-f3"}


def test_a_lower_foundation_needs_the_rank_directly_above():
    game = table(f1="4D 9D KD", f2="4S KS", f3="4C", r1="9C", r2="KC", r3="9S", r4="2S")
    assert legal(game) == {"r2-f3", "r3-f2"}


def test_the_stock_turns_in_threes_and_comes_round_without_limit():
    game = table(f1="4D", stock="<KS> <3S> <2S> <AS>")
    start = game.position
    assert pile(play(game, "deal"), "waste") == "AS 2S 3S"
    assert pile(play(game, "deal"), "waste") == "AS 2S 3S KS"
    assert play(game, "deal " * 31).position == start


def test_stuck_when_turning_the_stock_never_shows_a_card_to_play():
    game = table(f1="4D", stock="<3S> <9D> <AS>")
    assert (legal(game), game.status) == ({"deal"}, "stuck")
    assert table(f1="4D", stock="<9D> <3S> <AS>").status == "playing"


def test_won_with_every_card_on_the_foundations():
    game = table(f1=suit("S"), f2=suit("C"), f3=suit("H"), f4=suit("D", 12), r1="KD")
    assert (play(game, "r1-f4").status, game.score) == ("won", 52)


def test_counts_once_a_card_is_built():
    game = play(dealt("osmosis"), "deal")
    assert not game.counted
    assert play(game, "waste-f1").counted


def test_classic_undo_reaches_ten_moves():
    assert tables.classic_reach(play(dealt("osmosis"), "deal " * 12)) == 10
