from functools import partial

import pytest
import tables
from tables import dealt, legal, pile, piles, play, scores, stock, suit, why_not

from patiently.core.moves import parse_move
from patiently.core.traits import Allowance
from patiently.play.automatic import finishing_moves
from patiently.play.dead_ends import is_dead_end

table = partial(tables.table, "klondike")


def test_each_row_of_the_deal_starts_one_column_further_on():
    game = dealt("klondike")
    assert piles(game, "t1 t2 t7") == ["AC", "<2C> 8C", "<7C> <KC> <5D> <9D> <QD> <AH> 2H"]
    assert (stock(game), game.score) == ((24, "3H"), 0)


def test_columns_build_down_in_alternating_colours():
    assert legal(table(t1="6H", t2="7S", t3="7D", t4="9C")) == {"t1-t2"}


def test_sequences_do_not_wrap():
    assert why_not(table(t1="KH", t2="AS"), "t1-t2") == "KH is not one below AS"


def test_an_empty_column_takes_a_king_even_pointlessly():
    assert legal(table(t1="KH", t2="QD")) == {f"t1-t{at}" for at in range(3, 8)}


def test_any_face_up_card_moves_with_all_that_lies_on_it():
    game = table(t1="<2D> 9S 8H 7C", t2="9C", t3="TD", t4="3S")
    assert legal(game) == {"t1:2-t2", "t1:3-t3", "t2-t3"}
    assert piles(play(game, "t1:2-t2"), "t1 t2") == ["<2D> 9S", "9C 8H 7C"]


def test_only_the_top_of_the_waste_or_a_foundation_moves_to_a_column():
    game = table(waste="5S 5H", f1="AC 2C", t1="6S", t2="6H", t3="3D", t4="2H")
    assert legal(game) == {"waste-t1", "f1-t3", "deal"}


def test_each_suit_rises_from_its_ace_on_its_own_foundation():
    game = table(t1="AS", t2="2D", t3="3C", t4="2H AC", f2="AD", waste="AH")
    assert {move for move in legal(game) if "-f" in move} == {"t1-f4", "t2-f2", "t4-f1", "waste-f3"}


@pytest.mark.parametrize(("draw", "waste", "clicks"), [(1, "AS", 5), (3, "AS 2S 3S", 3)])
def test_the_stock_comes_round_without_limit(draw, waste, clicks):
    game = table({"draw": draw}, stock="<KS> <3S> <2S> <AS>")
    start = game.position
    assert pile(play(game, "deal"), "waste") == waste
    assert play(game, "deal " * (10 * clicks - 1)).position == start


def test_an_uncovered_card_turns_up_by_itself():
    assert pile(play(table(t1="<2D> <7S> AH"), "t1-f3"), "t1") == "<2D> 7S"


def test_with_manual_flips_nothing_is_built_on_a_card_until_it_is_turned():
    game = play(table({"flip": "manual"}, t1="<7S> AH", t2="6D"), "t1-f3")
    assert legal(game) == {"t1"}
    assert legal(play(game, "t1")) == {"t2-t1"}


def test_points_for_each_kind_of_move():
    game = table(waste="AC 2H", t1="3S", t2="<9C> AH", t3="3C", score=100)
    assert scores(game, "waste-t1 waste-f1 t2-f3 t1-t3 f1-t3") == [105, 115, 125, 125, 110]


@pytest.mark.parametrize(("draw", "left"), [(1, 50), (3, 130)])
def test_turning_the_waste_back_costs_points(draw, left):
    assert scores(table({"draw": draw}, stock="<9S>", score=150), "deal deal") == [150, left]


def test_the_score_stops_at_zero_after_each_move():
    assert scores(table(t1="AC", t2="2H"), "t1-f1 f1-t2 t2-f1") == [10, 0, 10]


def test_stuck_when_turning_the_stock_never_shows_a_card_to_play():
    cards = {"t1": "9H", "stock": "<3S> <AS> <5S>"}
    assert table({"draw": 3}, **cards).status == "stuck"
    assert table({"draw": 1}, **cards).status == "playing"


def test_a_pointless_move_is_enough_not_to_be_stuck():
    assert table(t1="KH").status == "playing"


def test_a_won_game_has_no_move_even_from_a_foundation():
    game = table(f1=suit("C"), f2=suit("D"), f3=suit("H"), f4=suit("S", 12), t1="KS")
    assert (play(game, "t1-f4").status, legal(game)) == ("won", set())


def test_counts_after_any_move_and_classic_undo_reaches_one():
    assert play(dealt("klondike"), "deal").counted
    assert tables.classic_reach(play(dealt("klondike"), "deal deal deal")) == 1


@pytest.mark.parametrize(("passes", "redeals"), [("3", 2), ("1", 0)])
def test_a_limit_of_passes_ends_the_game_only_when_no_move_is_left(passes, redeals):
    game = table({"passes": passes}, stock="<9C>", t1="5H")
    for left in range(redeals, 0, -1):
        assert game.rules.allowances(game.position) == {Allowance.REDEALS: left}
        assert play(game, "deal deal").status == "playing"
    assert why_not(play(game, "deal"), "deal") == "no passes are left"
    assert (game.status, game.rules.allowances(game.position)) == ("stuck", {Allowance.REDEALS: 0})


def test_the_passes_left_count_the_one_under_way():
    game = table({"passes": "3"}, stock="<9C>", t1="5H")
    shown = [game.rules.allowances_shown(game.position)]
    shown += [game.rules.allowances_shown(play(game, "deal").position) for _ in range(5)]
    assert shown == [{Allowance.PASSES: left} for left in (3, 2, 2, 1, 1, 0)]


def test_vegas_pays_for_the_cards_that_are_home_now():
    game = table({"scoring": "vegas"}, waste="9C", t1="AC", t2="2H")
    assert scores(game, "t1-f1 deal deal f1-t2") == [-47, -47, -47, -52]
    texts = [game.rules.format_score(score) for score in (-52, 0, 1208, -12.5)]
    assert texts == ["-$52", "$0", "$1,208", "-$12.50"]


@pytest.mark.parametrize(("passes", "safe"), [("unlimited", False), ("3", False), ("1", True)])
def test_in_threes_a_waste_card_is_safe_only_on_the_last_pass(passes, safe):
    game = table({"draw": "3", "passes": passes}, stock="<9C>", waste="AC")
    assert game.rules.is_safe(game.position, parse_move("waste-f1")) == safe


@pytest.mark.parametrize(("passes", "over"), [("3", False), ("1", True)])
def test_a_card_that_will_never_show_again_does_not_put_off_a_dead_end(passes, over):
    game = table({"passes": passes}, waste="AC 9C", t1="KH")
    assert is_dead_end(game) == over


@pytest.mark.parametrize(("passes", "offered"), [("3", True), ("1", False)])
def test_finish_turns_the_waste_back_only_while_it_may(passes, offered):
    homes = {"f1": suit("C", 11), "f2": suit("D"), "f3": suit("H"), "f4": suit("S")}
    game = table({"passes": passes, "scoring": "vegas"}, waste="QC KC", **homes)
    assert bool(finishing_moves(game)) == offered
