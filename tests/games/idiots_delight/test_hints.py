"""Idiot's Delight's hints."""

from functools import partial

from examples import view_with

from patiently.analysis.hints import hints

GAME = "idiots-delight"
view_with_piles = partial(view_with, GAME)


def test_a_beaten_card_goes_first():
    first, *_ = hints(view_with_piles(t1="5H", t2="AH", t3="2C 3D", stock="4S 5S 6S 7S"))
    assert first.why == "Discard 5♥: A♥ beats it."


def test_easy_mode_names_the_card_beneath():
    (hint,) = hints(view_with_piles({"easy": "on"}, t1="KH 5H", t2="AC", t3="AD", t4="AS"))
    assert hint.why == "Discard 5♥: it lies on K♥, which beats it."


def test_the_space_goes_to_the_card_that_uncovers_most():
    first, second = hints(view_with_piles(t1="2H 3H 4H AS", t2="9D AH", t3="AC"))
    assert first.why.startswith("Move A♠ to the empty pile: that uncovers 4♥, which A♥ beats.")
    assert second.move.source == "t2"


def test_a_lone_card_is_not_shuttled():
    assert not hints(view_with_piles(t1="5H", t2="6C"))
