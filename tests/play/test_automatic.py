from tables import dealt, play, suit, table

from patiently.core.moves import DEAL
from patiently.play.automatic import (
    fill_foundation,
    finishing_moves,
    next_auto_deal,
    next_auto_play,
)


def text(moves):
    return " ".join(map(str, moves))


def played_unasked(game):
    begin = len(game.steps)
    while move := next_auto_play(game):
        game.play_automatic(move)
    return text(game.moves[begin:])


def nearly_won(game, options=None, /, score=None, **piles):
    """With all but the queen and king of spades at home."""
    home = {"f1": suit("C"), "f2": suit("D"), "f3": suit("H"), "f4": suit("S", 11)}
    return table(game, options, score=score, **home, **piles)


def test_a_foundation_takes_from_the_wings_then_the_turned_card_then_the_waste():
    game = table("royal-cotillion", l1="AC", r1="AC", r2="3C", hand="5C", waste="5C 7C KD KH")
    line = fill_foundation(game.rules, game.position, "f1")
    assert text(line[:3]) == "l1-f1 r2-f1 hand-f1"


def test_filling_a_foundation_never_spends_the_draw():
    game = table("midnight-oil", t1="2C AC", t2="3C 9H")
    assert text(fill_foundation(game.rules, game.position, "f1")) == "t1-f1 t1-f1"


def test_safe_play_leaves_a_card_that_might_hold_another():
    game = table("klondike", t1="3H 2H AH", stock="<9C>")
    assert played_unasked(play(game, "deal")) == "t1-f3 t1-f3"


def test_safe_play_leaves_a_waste_turned_in_threes():
    game = table("klondike", {"draw": 3}, stock="<8C> <AC> <9C> <9D>", t1="9H")
    assert played_unasked(play(game, "deal")) == ""


def test_a_card_just_taken_back_stays_down():
    assert played_unasked(play(table("klondike", f3="AH 2H", t1="3S"), "f3-t1")) == ""


def test_auto_mode_waits_for_the_first_foundation_move():
    game = table("midnight-oil", t1="3C 2C AC", t2="AH", t3="8D", t4="9D", t5="4C KS")
    assert played_unasked(play(game, "t3-t4")) == ""
    assert played_unasked(play(game, "t1-f1")) == "t1-f1 t1-f1 t2-f3"


def test_automatic_dealing_never_puts_a_card_down():
    game = dealt("royal-cotillion")
    assert next_auto_deal(game) == DEAL
    assert next_auto_deal(play(game, "deal")) is None
    assert next_auto_deal(dealt("klondike")) is None


def test_a_finish_is_a_whole_win():
    assert text(finishing_moves(nearly_won("klondike", t1="KS QS"))) == "t1-f4 t1-f4"
    assert finishing_moves(nearly_won("scorpion", t1="QS KS")) == ()


def test_no_finish_is_offered_while_a_card_is_unknown():
    assert finishing_moves(nearly_won("klondike", t1="<KS> QS")) == ()
    game = nearly_won("klondike", t1="KS", stock="<QS>")
    assert finishing_moves(game) == ()
    assert text(finishing_moves(play(game, "deal"))) == "waste-f4 t1-f4"


def test_a_finish_never_costs_points():
    assert finishing_moves(nearly_won("klondike", score=0, waste="QS KS"))
    assert finishing_moves(nearly_won("klondike", score=500, waste="QS KS")) == ()
