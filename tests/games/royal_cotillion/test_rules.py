from functools import partial

import pytest
import tables
from tables import dealt, legal, pile, piles, play, stock, suit, why_not

table = partial(tables.table, "royal-cotillion")
FROM_ACE, FROM_TWO = "A3579JK2468TQ", "2468TQA3579JK"
FOUNDATIONS = {
    f"f{at}": (letter, FROM_ACE if at <= 4 else FROM_TWO) for at, letter in enumerate("CDHS" * 2, 1)
}


def test_two_wings_are_dealt_and_the_foundations_start_empty():
    game = dealt("royal-cotillion")
    assert piles(game, "l1 l4 r1 r16") == ["AC 5C 9C", "4C 8C QC", "KC", "2H"]
    assert (stock(game), game.score) == ((76, "3H"), 0)


@pytest.mark.parametrize("foundation", FOUNDATIONS)
def test_foundations_rise_in_suit_by_twos(foundation):
    letter, ranks = FOUNDATIONS[foundation]
    game = table(waste=suit(letter, ranks=ranks[::-1]), l1=ranks[0] + letter)
    assert legal(game) == {f"waste-{foundation}", f"l1-{foundation}"}
    assert play(game, f"waste-{foundation} " * 13).score == 13
    assert why_not(game, f"l1-{foundation}") == "that foundation is complete"


def test_which_cards_are_free():
    game = table(l1="2C AC", r7="AD", hand="AH", waste="2S AS")
    assert legal(game) == {"l1-f1", "r7-f2", "hand-f3", "waste-f4", "hand-waste"}


def test_one_card_is_turned_at_a_time_in_one_pass():
    game = play(table(stock="<9S> <9H>"), "deal")
    assert (pile(game, "hand"), legal(game)) == ("9H", {"hand-waste"})
    play(game, "hand-waste deal hand-waste")
    assert (pile(game, "waste"), game.status) == ("9H 9S", "stuck")


def test_a_click_on_the_stock_puts_down_and_turns():
    game = table(hand="9H", stock="<9S>")
    game.play(*game.rules.stock_click(game.position))
    assert piles(game, "waste hand") == ["9H", "9S"]


@pytest.mark.parametrize(
    ("supply", "filler"),
    [
        ({"waste": "8S 9S", "hand": "9H", "stock": "<9D>"}, "9S"),
        ({"hand": "9H", "stock": "<9D>"}, "9H"),
        ({"stock": "<8D> <9D>"}, "9D"),
        ({}, ""),
    ],
)
def test_a_gap_in_the_right_wing_is_filled_at_once(supply, filler):
    assert pile(play(table(r3="AC", **supply), "r3-f1"), "r3") == filler


def test_left_columns_are_never_refilled():
    game = play(table(l1="AC", waste="9S", hand="9H"), "l1-f1")
    assert (pile(game, "l1"), legal(game)) == ("", {"hand-waste"})


def test_won_with_both_decks_on_the_foundations():
    full = {name: suit(letter, ranks=ranks) for name, (letter, ranks) in FOUNDATIONS.items()}
    game = table(r1="KS", **full | {"f8": suit("S", 12, FROM_TWO)})
    assert (play(game, "r1-f8").status, game.score) == ("won", 104)


def test_counts_after_any_move_and_has_no_classic_undo():
    game = play(dealt("royal-cotillion"), "deal")
    assert game.counted
    assert not game.can_undo(classic=True)
